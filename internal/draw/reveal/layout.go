package reveal

import (
	"dari/internal/game/ladder"
)

// layout is how the ladder fits the window.
type layout struct {
	ladder.Drawing
	poles      int // in the window at once
	stride     int // lines per row: 2 leaves a blank line between the rungs
	lines      int
	shownLines int
}

// These lines hold the title, the pointer, the names, the results, the news and the keys, and one is blank.
const linesAroundLadder = 7

func (r *reveal) layout() layout {
	const narrow, roomy, widest = 6, 10, 14
	all, rows := r.drawing.Ladder.Poles(), r.drawing.Ladder.Height()
	// Give the labels what they need within reason, and more when the window has it to spare.
	share := (r.width-2)/all - 1
	column := max(min(r.drawing.Column, max(widest, share)), min(roomy, share), narrow)
	l := layout{Drawing: r.drawing.WithColumn(max(2, min(column, r.width-3))), stride: 1}
	l.poles = max(1, min(all, (r.width-2)/(l.Column+1)))
	room := max(1, r.height-linesAroundLadder)
	if 2*rows+1 <= room {
		l.stride = 2
	}
	l.lines = l.stride*(rows-1) + 3
	l.shownLines = min(l.lines, room)
	return l
}

func (l layout) clampTop(top int) int { return max(0, min(top, l.lines-l.shownLines)) }

// leftEdge is the first cell of the stretch that has a pole in its middle.
func (l layout) leftEdge(pole int) int { return l.Cell(ladder.Position(pole)) - l.Column/2 }

// rowAt returns which row of the ladder a line shows. The first and the last line show none.
func (l layout) rowAt(line int) (y int, isRow bool) {
	return (line - 1) / l.stride, line > 0 && line < l.lines-1 && (line-1)%l.stride == 0
}

// spot is a cell of the whole drawing.
type spot struct{ x, line int }

// trail lists the cells of a player's path, up to a fraction of its length.
func (l layout) trail(player int, progress float64) []spot {
	path := ladder.NewRunner(l.Ladder).Run(ladder.Position(player))
	var spots []spot
	x := l.Cell(path[0])
	for line := range l.lines {
		spots = append(spots, spot{x, line})
		if y, isRow := l.rowAt(line); isRow {
			for goal := l.Cell(path[y+1]); x != goal; {
				x += int(path[y+1] - path[y])
				spots = append(spots, spot{x, line})
			}
		}
	}
	return spots[:1+int(progress*float64(len(spots)-1))]
}
