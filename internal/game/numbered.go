package game

import (
	"errors"

	"dari/internal/ladder"
	"dari/internal/port"
)

// The numbered ladder's questions. The named ladder asks for the height too.
const (
	AskPlayers port.Question = "players"
	AskHeight  port.Question = "height"
	AskStart   port.Question = "start"
)

// The numbered ladder's messages.
type (
	NumberedOpened struct{}
	NumberedBuilt  struct{ Ladder ladder.Ladder }
	Ridden         struct {
		Ladder ladder.Ladder
		Path   ladder.Path
	}
)

func (NumberedOpened) IsMessage() {}
func (NumberedBuilt) IsMessage()  {}
func (Ridden) IsMessage()         {}

// Numbered is the dialogue of the numbered ladder.
func Numbered(c Console) error {
	c.Out.Show(NumberedOpened{})
	poles, err := ask(c, AskPlayers, number(ladder.NewPoles))
	if err != nil {
		return err
	}
	height, err := ask(c, AskHeight, number(ladder.NewHeight))
	if err != nil {
		return err
	}
	built := ladder.NewScattered(poles, height, c.Random)
	c.Out.Show(NumberedBuilt{built})

	for ridden := map[ladder.Position]bool{}; len(ridden) < built.Poles(); {
		choice, err := ask(c, AskStart, startOrQuit(built))
		if err != nil || choice.quits {
			return leaveAtEnd(err, len(ridden) > 0)
		}
		c.Out.Show(Ridden{built, built.Ride(choice.start)})
		ridden[choice.start] = true
	}
	return nil
}

type rideChoice struct {
	start ladder.Position
	quits bool
}

func startOrQuit(on ladder.Ladder) func(string) (rideChoice, error) {
	return func(line string) (rideChoice, error) {
		quits, err := key(map[string]bool{"Q": true})(line)
		if !errors.Is(err, ErrNotAKey) {
			return rideChoice{quits: quits}, err
		}
		start, err := number(on.FindPoleByNumber)(line)
		return rideChoice{start: start}, err
	}
}
