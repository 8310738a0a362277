// Package numbered is the numbered ladder kata: its dialogue, its viewer and its wording. The
// objects that it shares with the named ladder are in package ladder.
package numbered

import (
	"dari/internal/game/chance"
	"dari/internal/game/console"
	"dari/internal/game/ladder"
)

// Game is the kata as a command.
var Game = console.Game{
	Name:    "numbered",
	Summary: "Ride a ladder of numbered poles, and watch the path",
	Help: `Choose the number of players and the height, then ride from any pole. Q quits.

The rungs are scattered at random, and such a ladder is not fair: a rider tends to
come out near the start. To decide something, use 'dari draw'.`,
	Play: func(c console.Console, random chance.Random) error {
		return Play(c, ladder.BridgeCreator{Random: random})
	},
	Wording:   Wording,
	Steps:     &StepsWording,
	StepsHelp: "show a ride as each row's directions, before and after the move",
}
