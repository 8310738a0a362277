package game

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// These are the reasons for refusing a list of names.
var (
	ErrNameLength = errors.New("[ERROR] 이름은 1자 이상 5자 이하여야 합니다")
	ErrSameName   = errors.New("[ERROR] 같은 이름을 두 번 쓸 수 없습니다")
)

const (
	longestName   = 5
	leastThatMove = 4
)

type car struct {
	name     string
	position int
}

// Race is the cars, in the order in which they entered.
type Race struct{ cars []car }

// NewRace puts a car for each name on the starting line.
func NewRace(names []string) (*Race, error) {
	race := &Race{}
	for i, name := range names {
		if name == "" || utf8.RuneCountInString(name) > longestName {
			return nil, ErrNameLength
		}
		if slices.Contains(names[:i], name) {
			return nil, ErrSameName
		}
		race.cars = append(race.cars, car{name: name})
	}
	return race, nil
}

// RunRound draws a number for each car.
func (r *Race) RunRound(chance Chance) {
	for i := range r.cars {
		if chance.Between(0, 9) >= leastThatMove {
			r.cars[i].position++
		}
	}
}

// FindWinners names the cars that have gone farthest.
func (r *Race) FindWinners() (names []string) {
	farthest := 0
	for _, c := range r.cars {
		farthest = max(farthest, c.position)
	}
	for _, c := range r.cars {
		if c.position == farthest {
			names = append(names, c.name)
		}
	}
	return names
}

// String returns a line for each car.
func (r *Race) String() string {
	var lines []string
	for _, c := range r.cars {
		lines = append(lines, c.name+" : "+strings.Repeat("-", c.position))
	}
	return strings.Join(lines, "\n")
}
