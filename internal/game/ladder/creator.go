package ladder

// The limits of a ladder are inclusive.
const (
	MinPoles  = 2
	MaxPoles  = 1_000
	MinHeight = 1
	MaxHeight = 10_000
)

// LadderCreator checks the numbers that the player gives, and creates a ladder from them.
type LadderCreator struct{ Layer RungLayer }

// ValidatePoles checks a number of players: each has a pole.
func (LadderCreator) ValidatePoles(count int) (ValidNumber, error) {
	return newValidNumber(count, MinPoles, MaxPoles)
}

// ValidateHeight checks a number of rows.
func (LadderCreator) ValidateHeight(rows int) (ValidNumber, error) {
	return newValidNumber(rows, MinHeight, MaxHeight)
}

// Create makes an empty ladder, and has its rungs laid.
func (c LadderCreator) Create(poles, height ValidNumber) Ladder {
	ladder := New(poles, height)
	c.Layer.LayRungs(ladder)
	return ladder
}
