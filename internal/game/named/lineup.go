package named

import (
	"slices"

	"dari/internal/game/ladder"
	"dari/internal/text/label"
)

// The limits of a lineup are inclusive.
const (
	MinPlayers = ladder.MinPoles
	MaxPlayers = 100
	MaxLength  = 5
)

// Everyone asks for all results at once, so nobody can have it as a name.
const Everyone = "all"

// Players are valid names, in the order typed, with a pole for each.
type Players struct {
	names []string
	poles ladder.Poles
}

// NewPlayers cleans and validates names.
func NewPlayers(typed []string) (Players, error) {
	if len(typed) > MaxPlayers {
		return Players{}, &PlayerCountError{len(typed)}
	}
	names, err := cleanAll(typed)
	if err != nil {
		return Players{}, err
	}
	for i, name := range names {
		switch {
		case name == "":
			return Players{}, ErrEmptyName
		case name == Everyone:
			return Players{}, &LabelError{name, ErrReserved}
		case slices.Contains(names[:i], name):
			return Players{}, &LabelError{name, ErrTwice}
		}
	}
	poles, err := ladder.LadderCreator{}.ValidatePoles(len(names))
	if err != nil {
		return Players{}, &PlayerCountError{len(names)}
	}
	return Players{names, poles}, nil
}

// Count is the number of players.
func (p Players) Count() int { return len(p.names) }

// Lineup is the players together with an equal number of results.
type Lineup struct {
	players Players
	results []string
}

// PlayFor cleans and validates the results, which may be blank.
func (p Players) PlayFor(typed []string) (Lineup, error) {
	results, err := cleanAll(typed)
	if err != nil {
		return Lineup{}, err
	}
	if len(results) != p.Count() {
		return Lineup{}, &ResultCountError{Players: p.Count(), Results: len(results)}
	}
	if isAllAlike(results) {
		return Lineup{}, ErrAllAlike
	}
	return Lineup{p, results}, nil
}

// Poles is the width of this lineup's ladder.
func (l Lineup) Poles() ladder.Poles { return l.players.poles }

// Names returns the labels that appear above the ladder.
func (l Lineup) Names() []string { return slices.Clone(l.players.names) }

// Results returns the labels that appear below the ladder.
func (l Lineup) Results() []string { return slices.Clone(l.results) }

// FindStartByName returns the pole of the player with a clean name.
func (l Lineup) FindStartByName(name string) (ladder.Position, error) {
	start := slices.Index(l.players.names, name)
	if start < 0 {
		return 0, &LabelError{name, ErrUnknown}
	}
	return ladder.Position(start), nil
}

func cleanAll(typed []string) ([]string, error) {
	var labels []string
	for _, text := range typed {
		cleaned, err := label.Clean(text)
		if err != nil {
			return nil, err
		}
		if label.Length(cleaned) > MaxLength {
			return nil, &LabelError{cleaned, ErrTooLong}
		}
		labels = append(labels, cleaned)
	}
	return labels, nil
}

func isAllAlike(results []string) bool { return slices.Min(results) == slices.Max(results) }
