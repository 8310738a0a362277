package numbered

import (
	"errors"

	"dari/internal/game/console"
	"dari/internal/game/ladder"
)

// These are the questions that the game asks.
const (
	AskPlayers console.Question = "players"
	AskHeight  console.Question = "height"
	AskStart   console.Question = "start"
)

// These are the messages that the game shows.
type (
	Opened struct{}
	Built  struct{ Ladder ladder.Ladder }
	Ridden struct {
		Ladder ladder.Ladder
		Path   ladder.Path
	}
)

func (Opened) IsMessage() {}
func (Built) IsMessage()  {}
func (Ridden) IsMessage() {}

// Play runs the dialogue: it asks the questions in order, and shows what follows from each answer.
func Play(c console.Console, layer ladder.RungLayer) error {
	c.Out.Show(Opened{})
	creator := ladder.LadderCreator{Layer: layer}
	poles, err := console.Ask(c, AskPlayers, console.Number(creator.ValidatePoles))
	if err != nil {
		return err
	}
	height, err := console.Ask(c, AskHeight, console.Number(creator.ValidateHeight))
	if err != nil {
		return err
	}
	built := creator.Create(poles, height)
	c.Out.Show(Built{built})
	return ride(c, built)
}

// ride asks for a start until every pole has been ridden or the player quits.
func ride(c console.Console, on ladder.Ladder) error {
	ridden := map[ladder.Position]bool{}
	for len(ridden) < on.Poles() {
		choice, err := console.Ask(c, AskStart, startOrQuit(on))
		if err != nil || choice.quits {
			return console.LeaveAtEnd(err, len(ridden) > 0)
		}
		c.Out.Show(Ridden{on, ladder.NewRunner(on).Run(choice.start)})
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
		quits, err := console.Key(map[string]bool{"Q": true})(line)
		if !errors.Is(err, console.ErrNotAKey) {
			return rideChoice{quits: quits}, err
		}
		start, err := console.Number(on.FindPoleByNumber)(line)
		return rideChoice{start: start}, err
	}
}
