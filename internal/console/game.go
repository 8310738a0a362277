package console

// Game is all that the command line knows of a kata.
type Game struct {
	Name          string // of its command
	Summary, Help string // in English
	Play          func(Console, Random) error
	Wording       Wording
	// Steps, if the game has it, is the wording under --steps, which StepsHelp describes.
	Steps     *Wording
	StepsHelp string
}
