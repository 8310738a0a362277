package examples_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/examples"
	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
)

func TestEveryKataLoadsStrictlyWithNoMistakeOrDoubt(t *testing.T) {
	for _, kata := range examples.Katas {
		loaded, err := check.CourseKata(kata.Name, kata.Features(), kata.Name, true, phrase.English)

		assert.NotEmpty(t, loaded.Rules, kata.Name)
		assert.NoError(t, err, kata.Name)
		assert.Empty(t, loaded.Doubts, kata.Name)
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
