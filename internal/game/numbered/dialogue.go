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
	Built  struct{ Ladder *ladder.Ladder }
	Ridden struct {
		Ladder *ladder.Ladder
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
	built, err := creator.Create(poles, height)
	if err != nil {
		return err
	}
	c.Out.Show(Built{built})
	return ride(c, built)
}

// ride asks for a start until every pole has been ridden or the player quits.
func ride(c console.Console, on *ladder.Ladder) error {
	runner := ladder.NewRunner(on)
	ridden := map[ladder.Position]bool{}
	for len(ridden) < on.Poles() {
		choice, err := console.Ask(c, AskStart, startOrQuit(on))
		if err != nil {
			return console.LeaveAtEnd(err, len(ridden) > 0)
		}
		if choice.isQuit {
			break
		}
		c.Out.Show(Ridden{on, runner.Run(choice.start)})
		ridden[choice.start] = true
	}
	return nil
}

type rideChoice struct {
	start  ladder.Position
	isQuit bool
}

// startOrQuit reads Q, or else the number of a pole. A mistyped Q keeps its own error, with its hint.
func startOrQuit(on *ladder.Ladder) func(string) (rideChoice, error) {
	readQuit := console.Key(map[string]rideChoice{"Q": {isQuit: true}})
	readStart := console.Number(on.FindPoleByNumber)
	return func(line string) (rideChoice, error) {
		choice, err := readQuit(line)
		if errors.Is(err, console.ErrNotAKey) {
			choice.start, err = readStart(line)
		}
		return choice, err
	}
}
