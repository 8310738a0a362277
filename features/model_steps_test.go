package features_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/cucumber/godog"

	"dari/internal/chance"
	"dari/internal/checker/steps"
	"dari/internal/checker/suite"
	"dari/internal/ladder"
	"dari/internal/lineup"
)

// model serves the few rules that no console shows.
type model struct {
	ladder  ladder.Ladder
	players lineup.Players
	err     error
}

func defineModelSteps(scene *suite.Scene) {
	m := &model{}
	scene.Step(`the model is asked for a ladder of (\d+) poles and (\d+) rows`, func(poles, rows int) {
		m.make(poles, rows, ladder.New)
	})
	scene.Step(`the model scatters rungs over (\d+) poles and (\d+) rows, and chance chooses (\d+)`, func(poles, rows, rungs int) {
		m.make(poles, rows, func(p ladder.Poles, h ladder.Height) ladder.Ladder {
			return ladder.NewScattered(p, h, firstDraw(rungs-1))
		})
	})
	scene.Step(`the model makes a row of (\d+) poles in which only the second gap is joined`, func(poles int) {
		m.make(poles, 1, func(p ladder.Poles, h ladder.Height) ladder.Ladder { return ladder.NewFlipped(p, h, firstDraw(0b10)) })
	})
	scene.Step(`the model is given the names (".*")`, func(list string) error {
		names, err := steps.Unquote(list)
		m.players, m.err = lineup.NewPlayers(names)
		return err
	})

	scene.Step(`it answers with a number error about (\d+), and no ladder`, m.refusedNumber)
	scene.Step(`the directions of its rows are:`, m.hasDirections)
	scene.Step(`it has laid (\d+) rungs`, m.hasRungs)
	scene.Step(`it has (\d+) players`, func(count int) error { return errors.Join(m.err, suite.Equal(count, m.players.Count())) })
}

func (m *model) make(poleCount, rows int, maker func(ladder.Poles, ladder.Height) ladder.Ladder) {
	poles, polesErr := ladder.NewPoles(poleCount)
	height, heightErr := ladder.NewHeight(rows)
	if m.err = errors.Join(polesErr, heightErr); m.err == nil {
		m.ladder = maker(poles, height)
	}
}

func (m *model) refusedNumber(value int) error {
	refusal, ok := errors.AsType[*ladder.NumberError](m.err)
	if !ok {
		return &suite.Mismatch{Expected: "a number error", Actual: fmt.Sprint(m.err)}
	}
	return suite.Equal(value, refusal.Value)
}

func (m *model) hasDirections(expected *godog.DocString) error {
	var rows []string
	for y := range m.ladder.Height() {
		var directions []string
		for pole := range ladder.Position(m.ladder.Poles()) {
			directions = append(directions, strconv.Itoa(int(m.ladder.Row(y).DirectionAt(pole))))
		}
		rows = append(rows, strings.Join(directions, " "))
	}
	return suite.Equal(expected.Content, strings.Join(rows, "\n"))
}

func (m *model) hasRungs(expected int) error {
	count := 0
	for y := range m.ladder.Height() {
		count += len(slices.Collect(m.ladder.Row(y).Rungs()))
	}
	return suite.Equal(expected, count)
}

// loaded is randomness whose first draw is known.
type loaded struct {
	first []int
	rest  *rand.Rand
}

func firstDraw(value int) *loaded { return &loaded{[]int{value}, chance.New("model")} }

func (l *loaded) IntN(n int) int {
	if first := l.first; first != nil {
		l.first = nil
		return first[0]
	}
	return l.rest.IntN(n)
}
