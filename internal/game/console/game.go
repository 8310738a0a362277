package console

import "dari/internal/game/chance"

// Game is all that the command line knows of a kata.
type Game struct {
	Name          string // of its command
	Summary, Help string // in English
	Play          func(Console, chance.Random) error
	Wording       Wording
	// Steps is the wording to use with --steps, or nil if the game has no such flag. StepsHelp describes the flag.
	Steps     *Wording
	StepsHelp string
}
