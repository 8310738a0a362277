package view

import (
	"errors"
	"slices"
	"strconv"

	"dari/internal/game"
	"dari/internal/ladder"
	"dari/internal/port"
)

// Numbered is the wording of the numbered ladder.
var Numbered = numberedWording("Ride a ladder of numbered poles, and watch the path", (*Printer).markedLadder)

// NumberedSteps shows a ride as directions instead of a drawing.
var NumberedSteps = numberedWording("show a ride as each row's directions, before and after the move", (*Printer).directions)

var allowedHeight = Phrase{"높이는 %d부터 %s까지의 숫자여야 합니다.", "The height is a number from %d to %s."}.
	With(ladder.MinHeight, grouped(ladder.MaxHeight))

func numberedWording(summary string, showRide func(*Printer, game.Ridden)) Wording {
	return Wording{
		Summary: summary,
		Help: `Choose the number of players and the height, then ride from any pole. Q quits.

The rungs are scattered at random, and such a ladder is not fair: a rider tends to
come out near the start. To decide something, use 'dari draw'.`,
		Questions: map[port.Question]Question{
			game.AskPlayers: {
				Prompt: Phrase{"참여자 수를 입력해주세요.", "Enter the number of players."},
				Allowed: Phrase{"참여자 수는 %d부터 %s까지의 숫자여야 합니다.", "The number of players is from %d to %s."}.
					With(ladder.MinPoles, grouped(ladder.MaxPoles)),
				Apart: true,
			},
			game.AskHeight: {Phrase{"사다리 높이를 입력해주세요.", "Enter the height of the ladder."}, allowedHeight, true},
			game.AskStart: {
				Prompt:  Phrase{"몇 번째 사다리를 탈지 입력해주세요. (종료: Q)", "Which pole will you ride? (quit: Q)"},
				Allowed: Phrase{"사다리 위에 적힌 번호나 Q를 입력해주세요.", "Enter a number from the top of the ladder, or Q."},
				Apart:   true,
			},
		},
		Cause: numberCause,
		Show: func(p *Printer, message port.Message) {
			switch m := message.(type) {
			case game.NumberedOpened:
				p.say(Phrase{"사다리 타기 게임을 시작합니다.", "Welcome to the ladder game."})
			case game.NumberedBuilt:
				p.line("")
				numberedDrawing(m.Ladder).write(p.out, nil)
			case game.Ridden:
				p.line("")
				showRide(p, m)
				p.line("")
				p.say(Phrase{"도착한 사다리: %d", "Arrived at pole: %d"}.With(m.Path.Arrival() + 1))
			}
		},
	}
}

func numberCause(err error) Phrase {
	if _, ok := errors.AsType[*ladder.NumberError](err); ok {
		return outOfRange
	}
	return Phrase{}
}

func numberedDrawing(drawn ladder.Ladder) Drawing {
	numbers := make([]string, drawn.Poles())
	for pole := range numbers {
		numbers[pole] = strconv.Itoa(pole + 1)
	}
	return NewDrawing(drawn, numbers, numbers)
}

func (p *Printer) markedLadder(ride game.Ridden) {
	drawing, rider := numberedDrawing(ride.Ladder), []byte("*")
	if p.Decor.isOn() {
		rider = []byte(p.Decor.PaintPlayer(int(ride.Path[0]), "*"))
	}
	drawing.write(p.out, func(row []byte, y int) []byte {
		cell := drawing.Cell(ride.Path[y+1])
		return slices.Replace(row, cell, cell+1, rider...)
	})
}

func (p *Printer) directions(ride game.Ridden) {
	var line []byte
	appendRow := func(y int, rider ladder.Position) {
		for pole := range ladder.Position(ride.Ladder.Poles()) {
			line = strconv.AppendInt(append(line, ' '), int64(ride.Ladder.Row(y).DirectionAt(pole)), 10)
			if pole == rider {
				line = append(line, '*')
			}
		}
	}
	for y := range ride.Ladder.Height() {
		line = append(strconv.AppendInt(line[:0], int64(y+1), 10), ':')
		appendRow(y, ride.Path[y])
		line = append(line, " ->"...)
		appendRow(y, ride.Path[y+1])
		p.out.Write(append(line, '\n'))
	}
}
