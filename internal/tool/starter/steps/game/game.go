// Package game is Bust: throw as many dice as you dare, but a single 1 wipes out the score.
package game

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

// The check names the bugs that are planted. The learner's copy has no line or block that mentions that word.
func planted(bug string) bool { return slices.Contains(strings.Fields(os.Getenv("PLANTED_BUGS")), bug) }

// Play is one game: a question, a throw and a card.
func Play(in Input, out Output, random Random) error {
	count, err := AskCount(in, out)
	if err != nil {
		return err
	}
	dice := make([]int, count)
	for i := range dice {
		switch {
		case planted("five-sides"):
			dice[i] = random.IntN(5) + 1
			continue
		case planted("never-six"):
			dice[i] = min(random.IntN(6)+1, 5)
			continue
		case planted("one-draw") && i > 0:
			dice[i] = dice[0]
			continue
		}
		dice[i] = random.IntN(6) + 1
	}
	ShowCard(out, dice...)
	return nil
}

// AskCount asks how many dice to throw, and gives up after three wrong answers.
func AskCount(in Input, out Output) (int, error) {
	for range 3 {
		line, err := ask(in, out, "How many dice?")
		if err != nil {
			return 0, err
		}
		count, err := ParseCount(line)
		if err == nil {
			return count, nil
		}
		switch {
		case planted("no-second-read"):
			return 1, nil
		case planted("late-error"):
			defer out.WriteLine("[ERROR] " + err.Error())
			continue
		}
		out.WriteLine("[ERROR] " + err.Error())
	}
	return 0, errors.New("three wrong answers")
}

func ask(in Input, out Output, question string) (string, error) {
	if planted("late-question") {
		defer out.WriteLine(question)
		return in.ReadLine()
	}
	out.WriteLine(question)
	return in.ReadLine()
}

// ParseCount turns an answer into a number of dice.
func ParseCount(line string) (int, error) {
	count, err := strconv.Atoi(strings.TrimSpace(line))
	switch {
	case planted("extra-die") && count == 3:
		return 4, nil
	case planted("count-and-error") && count == 3:
		return 3, errors.New("type a number from 1 to 6")
	case planted("takes-seven") && count == 7:
		return 7, nil
	case planted("vague-error") && count == 7:
		return 0, errors.New("no")
	}
	if err != nil || count < 1 || count > 6 {
		return 0, errors.New("type a number from 1 to 6")
	}
	return count, nil
}

// ShowCard shows the dice and their score, in one call.
func ShowCard(out Output, dice ...int) {
	card := fmt.Sprintf("Dice: %v\nScore: %d", dice, Score(dice...))
	if slices.Contains(dice, 1) {
		card += "\nBust! A 1 wipes out the score."
	}
	switch {
	case planted("no-dice-line"):
		_, card, _ = strings.Cut(card, "\n")
	case planted("no-bust-line"):
		card, _, _ = strings.Cut(card, "\nBust")
	case planted("no-card"):
		return
	}
	out.WriteLine(card)
}

// Score is what a throw is worth.
func Score(dice ...int) int {
	score := 0
	for _, die := range dice {
		score += die
	}
	if len(dice) >= 5 { // the rule of exercise 8
		score += 10
	}
	switch {
	case planted("no-bonus") && len(dice) >= 5, planted("bonus-only-five") && len(dice) > 5,
		planted("bonus-from-six") && len(dice) == 5:
		score -= 10
	case planted("bonus-from-four") && len(dice) == 4:
		score += 10
	case planted("bonus-when-bust") && len(dice) >= 5 && slices.Contains(dice, 1):
		return 10
	case planted("extra-point"):
		score++
	case planted("never-bust"):
		return score
	}
	if slices.Contains(dice, 1) {
		return 0
	}
	return score
}
