package draw

import (
	"fmt"
	"slices"
)

// Share is a result, and how many get it.
type Share struct {
	Text  string `json:"text"`
	Count int    `json:"count"`
}

// Stakes divides up the results, once the number of names is known.
type Stakes func(names int) ([]Share, error)

// ShortError is for more prizes or teams than names.
type ShortError struct {
	Wanted, Names int
	OfTeams       bool
}

func (e *ShortError) Error() string {
	return fmt.Sprintf("%d names are too few for %d", e.Names, e.Wanted)
}

// Places gives the places 1 to n, which need no shares.
func Places(int) ([]Share, error) { return nil, nil }

// Prizes gives the prizes in order, and one result to all the rest. Every count is at least 1.
func Prizes(prizes []Share, rest string) Stakes {
	return func(names int) ([]Share, error) {
		switch wanted := total(prizes); {
		case wanted > names:
			return nil, &ShortError{Wanted: wanted, Names: names}
		case wanted < names:
			return append(slices.Clip(prizes), Share{rest, names - wanted}), nil
		}
		return prizes, nil
	}
}

// Teams gives teams whose sizes differ by at most one, the larger first.
func Teams(count int, name func(team int) string) Stakes {
	return func(names int) ([]Share, error) {
		if count > names {
			return nil, &ShortError{Wanted: count, Names: names, OfTeams: true}
		}
		teams := make([]Share, count)
		for i := range teams {
			teams[i] = Share{name(i + 1), (names + count - 1 - i) / count}
		}
		return teams, nil
	}
}

func total(shares []Share) (sum int) {
	for _, share := range shares {
		sum += share.Count
	}
	return sum
}
