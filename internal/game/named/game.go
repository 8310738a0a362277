// Package named is the named ladder kata: its players and results, its dialogue and its wording.
// The ladder itself is in package ladder.
package named

import (
	"dari/internal/game/chance"
	"dari/internal/game/console"
	"dari/internal/game/fair"
)

// Game is the kata as a command.
var Game = console.Game{
	Name:    "ladder",
	Summary: "Send named players down a ladder to their results",
	Help: `Enter 2 to 100 names and as many results, each of up to 5 characters, and a height.
Then ask for one player's result, or for all.

With at least as many rows as players, every outcome is equally likely.
For longer names and lists, use 'dari draw'.`,
	Play: func(c console.Console, random chance.Random) error {
		return Play(c, fair.Layer{Random: random})
	},
	Wording: Wording,
}
