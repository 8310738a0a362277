package draw

import (
	"slices"

	"dari/internal/text/phrase"
)

// Share is a result, and how many get it.
type Share struct {
	Text  string `json:"text"`
	Count int    `json:"count"`
}

// Stakes divides up the results, once the number of names is known.
type Stakes func(names int) ([]Share, error)

// Places gives the places 1 to n, which need no shares.
func Places(int) ([]Share, error) { return nil, nil }

// Prizes gives the prizes in order, and one result to all the rest. Every count is at least 1.
func Prizes(prizes []Share, rest string) Stakes {
	return func(names int) ([]Share, error) {
		switch wanted := total(prizes); {
		case wanted > names:
			return nil, phrase.Errorf("참가자는 %d명인데 상품은 %d개입니다.", "There are %d names but %d prizes.", names, wanted)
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
			return nil, phrase.Errorf("%d명으로는 %d팀을 만들 수 없습니다.", "%d names cannot make %d teams.", names, count)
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
