package bridge

import "dari/internal/game/console"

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

// Play runs the dialogue: it asks the questions in order, and shows what follows from each answer.
func Play(c console.Console, random console.Random) error {
	c.Out.Show(Opened{})
	bridge, err := console.Ask(c, AskLength, console.Number(Maker{random}.Make))
	if err != nil {
		return err
	}
	status := NewGameStatus(bridge)
	c.Out.Show(Built{status})
	if status, err = cross(c, status); err != nil {
		return err
	}
	c.Out.Show(Ended{status})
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
		retries, err := console.Ask(c, AskRetry, console.Key(map[string]bool{"R": true, "Q": false}))
		if err != nil || !retries {
			return status, err
		}
		status = status.Retry()
	}
	return status, nil
}
