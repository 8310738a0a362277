package named

import (
	"slices"

	"dari/internal/text/label"
)

// The limits of a lineup are inclusive.
const (
	MinPlayers = 2
	MaxPlayers = 100
	MaxLength  = 5
)

// Everyone asks for all results at once, so nobody can have it as a name.
const Everyone = "all"

// Players are valid names, in the order typed.
type Players struct{ names []string }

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
	if len(names) < MinPlayers {
		return Players{}, &PlayerCountError{len(names)}
	}
	return Players{names}, nil
}

// Count is the number of players.
func (p Players) Count() int { return len(p.names) }

// Lineup is the players together with an equal number of results.
type Lineup struct{ names, results []string }

// PlayFor cleans and validates the results, which may be blank.
func (p Players) PlayFor(typed []string) (Lineup, error) {
	results, err := cleanAll(typed)
	switch {
	case err != nil:
		return Lineup{}, err
	case len(results) != p.Count():
		return Lineup{}, &ResultCountError{p.Count(), len(results)}
	case !slices.ContainsFunc(results, func(result string) bool { return result != results[0] }):
		return Lineup{}, ErrAllAlike
	}
	return Lineup{p.names, results}, nil
}

// Names returns the labels that appear above the ladder.
func (l Lineup) Names() []string { return slices.Clone(l.names) }

// Results returns the labels that appear below the ladder.
func (l Lineup) Results() []string { return slices.Clone(l.results) }

func cleanAll(typed []string) ([]string, error) {
	cleaned := make([]string, len(typed))
	for i, text := range typed {
		var err error
		if cleaned[i], err = label.Clean(text); err != nil {
			return nil, err
		}
		if label.Length(cleaned[i]) > MaxLength {
			return nil, &LabelError{cleaned[i], ErrTooLong}
		}
	}
	return cleaned, nil
}
