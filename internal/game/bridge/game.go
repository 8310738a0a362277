package bridge

import "dari/internal/game/console"

// Game is the kata as a command.
var Game = console.Game{
	Name:    "bridge",
	Summary: "Cross a glass bridge, one guess at a time",
	Help: `Each step of the bridge has an upper and a lower tile, and only one of them holds.
Answer U or D to move. After a fall, R retries the same bridge and Q quits.`,
	Play:    Play,
	Wording: Wording,
}
