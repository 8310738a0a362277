package numbered

import (
	"slices"
	"strconv"

	"dari/internal/game/console"
	"dari/internal/game/ladder"
)

// Viewer prints a ladder, and a rider's position on it.
type Viewer struct {
	Printer *console.Printer
	Ladder  *ladder.Ladder
}

// ShowLadder draws the ladder between its numbers.
func (v Viewer) ShowLadder() { v.drawing().Draw(v.Printer.Bytes) }

// ShowPath draws the ladder with a star where the rider is after each row.
func (v Viewer) ShowPath(path ladder.Path) {
	drawing, star := v.drawing(), "*"
	if decor := v.Printer.Decor; decor.IsOn() {
		star = decor.PaintPlayer(int(path[0]), star)
	}
	drawing.DrawMarked(v.Printer.Bytes, func(row []byte, y int) []byte {
		cell := drawing.Cell(path[y+1])
		return slices.Replace(row, cell, cell+1, []byte(star)...)
	})
}

// ShowDirections prints each row as numbers, with a star at the rider, before and after the move.
func (v Viewer) ShowDirections(path ladder.Path) {
	var line []byte
	for y := range v.Ladder.Height() {
		line = append(line[:0], strconv.Itoa(y+1)+":"...)
		line = v.appendDirections(line, y, path[y])
		line = append(line, " ->"...)
		line = v.appendDirections(line, y, path[y+1])
		v.Printer.Bytes(line)
	}
}

func (v Viewer) appendDirections(line []byte, y int, rider ladder.Position) []byte {
	for pole := range ladder.Position(v.Ladder.Poles()) {
		direction := v.Ladder.Row(y).DirectionAt(pole)
		line = append(line, ' ')
		line = strconv.AppendInt(line, int64(direction), 10)
		if pole == rider {
			line = append(line, '*')
		}
	}
	return line
}

func (v Viewer) drawing() ladder.Drawing {
	numbers := make([]string, v.Ladder.Poles())
	for pole := range numbers {
		numbers[pole] = strconv.Itoa(pole + 1)
	}
	return ladder.NewDrawing(v.Ladder, numbers, numbers)
}
