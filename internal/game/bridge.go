package game

import (
	"dari/internal/bridge"
	"dari/internal/port"
)

// The bridge's questions.
const (
	AskLength port.Question = "length"
	AskMove   port.Question = "move"
	AskRetry  port.Question = "retry"
)

// The bridge's messages.
type (
	BridgeOpened struct{}
	BridgeBuilt  struct{ bridge.Crossing }
	Moved        struct{ bridge.Crossing }
	BridgeEnded  struct{ bridge.Crossing }
)

func (BridgeOpened) IsMessage() {}
func (BridgeBuilt) IsMessage()  {}
func (Moved) IsMessage()        {}
func (BridgeEnded) IsMessage()  {}

// Bridge is the dialogue of the bridge crossing game.
func Bridge(c Console) error {
	c.Out.Show(BridgeOpened{})
	built, err := ask(c, AskLength, number(func(length int) (bridge.Bridge, error) { return bridge.New(length, c.Random) }))
	if err != nil {
		return err
	}
	crossing := bridge.NewCrossing(built)
	c.Out.Show(BridgeBuilt{crossing})
	if crossing, err = cross(c, crossing); err != nil {
		return err
	}
	c.Out.Show(BridgeEnded{crossing})
	return nil
}

// cross goes on until the player is across or gives up.
func cross(c Console, crossing bridge.Crossing) (bridge.Crossing, error) {
	for !crossing.HasCrossed() {
		tile, err := ask(c, AskMove, key(map[string]bridge.Tile{"U": bridge.Upper, "D": bridge.Lower}))
		if err != nil {
			return crossing, err
		}
		crossing = crossing.Step(tile)
		c.Out.Show(Moved{crossing})
		if !crossing.HasFallen() {
			continue
		}
		retries, err := ask(c, AskRetry, key(map[string]bool{"R": true, "Q": false}))
		if err != nil || !retries {
			return crossing, err
		}
		crossing = crossing.Retry()
	}
	return crossing, nil
}
