package scripted_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/harness/scripted"
)

func withScript(t *testing.T, script string) *scripted.Chance {
	t.Setenv("KATA_DRAWS", script)
	chance := scripted.FromEnvironment()
	chance.Halt = func(line string) { panic(line) }
	return chance
}

func TestScriptedDrawsComeInOrderAndMayBeEitherBound(t *testing.T) {
	chance := withScript(t, "0, 9,-2,7")

	assert.Equal(t, []int{0, 9, -2}, []int{chance.Between(0, 9), chance.Between(0, 9), chance.Between(-3, 3)})
}

func TestADrawThatCannotBeServedHalts(t *testing.T) {
	for script, fault := range map[string]string{
		"": "needs draw 1, but none is left", "10": "cannot return 10, which is out of its range",
		"-1": "cannot return -1, which is out of its range", "4.0": "cannot return 4.0, which is out of its range",
	} {
		assert.PanicsWithValue(t, "KATA_DRAWS: Between(0, 9) "+fault, func() { withScript(t, script).Between(0, 9) })
	}
}

func TestWithoutAScriptBothBoundsComeUpAndNothingElse(t *testing.T) {
	chance, seen := scripted.Chance{Random: rand.New(rand.NewPCG(1, 2))}, map[int]bool{}
	for range 100 {
		seen[chance.Between(3, 5)] = true
	}

	assert.Equal(t, map[int]bool{3: true, 4: true, 5: true}, seen)
}
