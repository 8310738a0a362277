package examples_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/examples"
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

func TestAKataIsFoundByItsName(t *testing.T) {
	lotto, found := examples.Find("lotto")
	assert.True(t, found)
	assert.Equal(t, "로또", lotto.Title)

	_, found = examples.Find("adding")
	assert.False(t, found)
}
