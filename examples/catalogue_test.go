package examples_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/examples"
	"dari/internal/harness/feature"
	"dari/internal/tool/checker/probes"
)

func TestEveryKataLoadsStrictlyWithNoMistakeOrDoubt(t *testing.T) {
	for _, kata := range examples.Katas {
		rules, mistakes, doubts := probes.OfCourse(kata.Features(), kata.Name, true)

		assert.NotEmpty(t, rules, kata.Name)
		assert.Empty(t, mistakes, kata.Name)
		assert.Empty(t, doubts, kata.Name)
	}
}

func TestNoExampleHasAPattern(t *testing.T) {
	features, _ := feature.Load(os.DirFS("."), "examples")
	require.NotEmpty(t, features)
	for _, f := range features {
		assert.NotRegexp(t, "정규식|text matching", f.Text, f.Path)
	}
}

func TestAKataIsFoundByItsName(t *testing.T) {
	lotto, found := examples.Find("lotto")
	assert.True(t, found)
	assert.Equal(t, "로또", lotto.Title)

	_, found = examples.Find("adding")
	assert.False(t, found)
}
