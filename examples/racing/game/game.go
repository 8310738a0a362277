// Package game is a car race, grown from the rules in the features folder.
package game

import (
	"errors"
	"strconv"
	"strings"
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
