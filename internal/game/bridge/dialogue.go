package bridge

import (
	"dari/internal/game/chance"
	"dari/internal/game/console"
)

// These are the questions that the game asks.
const (
	AskLength console.Question = "length"
	AskMove   console.Question = "move"
	AskRetry  console.Question = "retry"
)

// These are the messages that the game shows.
type (
	Opened struct{}
	Built  struct{ Status GameStatus }
	Moved  struct{ Status GameStatus }
	Ended  struct{ Status GameStatus }
)

func (Opened) IsMessage() {}
func (Built) IsMessage()  {}
func (Moved) IsMessage()  {}
func (Ended) IsMessage()  {}

// afterFall is what a player who has fallen chooses to do.
type afterFall int

const (
	retry afterFall = iota
	quit
)

var choicesByKey = map[string]afterFall{"R": retry, "Q": quit}

// Play runs the dialogue: it asks the questions in order, and shows what follows from each answer.
func Play(c console.Console, random chance.Random) error {
	c.Out.Show(Opened{})
	maker := Maker{Random: random}
	bridge, err := console.Ask(c, AskLength, console.Number(maker.Make))
	if err != nil {
		return err
	}
	start := NewGameStatus(bridge)
	c.Out.Show(Built{start})
	end, err := cross(c, start)
	if err != nil {
		return err
	}
	c.Out.Show(Ended{end})
	return nil
}

// cross asks for moves until the player is across or gives up.
func cross(c console.Console, status GameStatus) (GameStatus, error) {
	for !status.HasCrossed() {
		direction, err := console.Ask(c, AskMove, FindDirectionByKey)
		if err != nil {
			return status, err
		}
		status = status.Move(direction)
		c.Out.Show(Moved{status})
		if !status.HasFallen() {
			continue
		}
		choice, err := console.Ask(c, AskRetry, console.Key(choicesByKey))
		if err != nil {
			return status, err
		}
		if choice == quit {
			break
		}
		status = status.Retry()
	}
	return status, nil
}
