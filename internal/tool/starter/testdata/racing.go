package game

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// ErrRounds refuses a number of rounds.
var ErrRounds = errors.New("[ERROR] 시도할 횟수는 자연수여야 합니다")

// Play plays one game to its end. An error ends the program with status 1, and is printed on standard error.
func Play(in Input, out Output, chance Chance) error {
	out.WriteLine("경주할 자동차 이름을 입력하세요.(이름은 쉼표(,) 기준으로 구분)")
	names, err := in.ReadLine()
	if err != nil {
		return err
	}
	race, err := NewRace(strings.Split(names, ","))
	if err != nil {
		return err
	}
	rounds, err := askRounds(in, out)
	if err != nil {
		return err
	}
	out.WriteLine("\n실행 결과")
	for range rounds {
		race.RunRound(chance)
		out.WriteLine(race.String() + "\n")
	}
	out.WriteLine("최종 우승자 : " + strings.Join(race.FindWinners(), ", "))
	return nil
}

func askRounds(in Input, out Output) (int, error) {
	out.WriteLine("시도할 횟수는 몇 회인가요?")
	line, err := in.ReadLine()
	if err != nil {
		return 0, err
	}
	rounds, err := strconv.Atoi(line)
	if err != nil || rounds < 1 {
		return 0, ErrRounds
	}
	return rounds, nil
}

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
		if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > longestName {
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
