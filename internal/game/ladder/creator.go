package ladder

// LadderCreator checks the numbers that the player gives, and creates a ladder from them.
type LadderCreator struct{ Layer RungLayer }

// ValidatePoles checks a number of players: each has a pole.
func (LadderCreator) ValidatePoles(count int) (Poles, error) {
	valid, err := newValidNumber(count, MinPoles, MaxPoles)
	return Poles{valid}, err
}

// ValidateHeight checks a number of rows.
func (LadderCreator) ValidateHeight(rows int) (Height, error) {
	valid, err := newValidNumber(rows, MinHeight, MaxHeight)
	return Height{valid}, err
}

// Create makes an empty ladder, and has its rungs laid.
func (c LadderCreator) Create(poles Poles, height Height) (*Ladder, error) {
	ladder := New(poles, height)
	if err := c.Layer.LayRungs(ladder); err != nil {
		return nil, err
	}
	return ladder, nil
}
