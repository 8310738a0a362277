package scripted_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dari/internal/harness/scripted"
)

func withVariables(variables map[string]string) *scripted.Chance {
	chance := scripted.New(func(name string) (string, bool) {
		value, isSet := variables[name]
		return value, isSet
	})
	chance.Halt = func(line string) { panic(line) }
	return chance
}

func withScript(script string) *scripted.Chance {
	return withVariables(map[string]string{"KATA_DRAWS": script})
}

func TestScriptedDrawsComeInOrderAndMayBeEitherBound(t *testing.T) {
	chance := withScript("0, 9,-2,7")

	assert.Equal(t, []int{0, 9, -2}, []int{chance.Between(0, 9), chance.Between(0, 9), chance.Between(-3, 3)})
}

func TestADrawThatCannotBeServedHalts(t *testing.T) {
	for script, fault := range map[string]string{
		"": "needs draw 1, but none is left", "10": "cannot return 10, which is out of its range",
		"-1": "cannot return -1, which is out of its range", "4.0": "cannot return 4.0, which is out of its range",
	} {
		assert.PanicsWithValue(t, "KATA_DRAWS: Between(0, 9) "+fault, func() { withScript(script).Between(0, 9) })
	}
}

func TestWithoutAScriptBothBoundsComeUpAndNothingElse(t *testing.T) {
	chance, seen := withVariables(nil), map[int]bool{}
	chance.Random = rand.New(rand.NewPCG(1, 2))
	for range 100 {
		seen[chance.Between(3, 5)] = true
	}

	assert.Equal(t, map[int]bool{3: true, 4: true, 5: true}, seen)
}

func TestAPickIsTheDrawItselfAndMustBeInTheList(t *testing.T) {
	chance, coins := withScript("50,20"), []int{100, 50, 10}
	assert.Equal(t, 50, chance.Pick(coins))
	assert.PanicsWithValue(t, "KATA_DRAWS: Pick([100 50 10]) cannot return 20, which is not in its list", func() { chance.Pick(coins) })
	assert.Equal(t, 10, withVariables(map[string]string{"KATA_SEED": "2"}).Pick(coins), "2 * 48271 % 3 is 2")
}

func TestShufflesHaveAQueueOfTheirOwn(t *testing.T) {
	chance := withVariables(map[string]string{"KATA_DRAWS": "5", "KATA_SHUFFLES": "c;d,b"})
	items := []string{"a", "b", "c", "d"}

	assert.Equal(t, []string{"c", "a", "b", "d"}, chance.Shuffle(items))
	assert.Equal(t, 5, chance.Between(0, 9))
	assert.Equal(t, []string{"d", "b", "a", "c"}, chance.Shuffle(items))
	assert.PanicsWithValue(t, "KATA_DRAWS: Shuffle needs shuffle 3, but none is left", func() { chance.Shuffle(items) })
}

func TestAShuffleMayNameItemsByTheirPlacesInTheGivenList(t *testing.T) {
	chance := withVariables(map[string]string{"KATA_SHUFFLES": "#2,#3;#4"})
	items := []string{"c", "b", "a"}

	assert.Equal(t, []string{"b", "a", "c"}, chance.Shuffle(items))
	assert.Panics(t, func() { chance.Shuffle(items) })
}

func TestWithoutThatQueueAShuffleTakesItsOrderFromTheDraws(t *testing.T) {
	assert.Equal(t, []string{"b", "a"}, withScript("b,a").Shuffle([]string{"a", "b"}))
}

func TestLaterDrawsAreThoseOfEveryStandIn(t *testing.T) {
	chance := withVariables(map[string]string{"KATA_DRAWS": "7", "KATA_SEED": "1"})

	assert.Equal(t, []int{7, 1, 94}, []int{chance.Between(0, 9), chance.Between(0, 9), chance.Between(0, 99)})
}

func TestTheClockStandsAtTheScenariosLocalTime(t *testing.T) {
	t.Setenv("KATA_NOW", "2024-12-13T08:05:00")

	assert.Equal(t, time.Date(2024, 12, 13, 8, 5, 0, 0, time.Local), scripted.Clock{}.Now())
}
