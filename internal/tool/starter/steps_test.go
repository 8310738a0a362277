package starter_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/text/phrase"
	"dari/internal/tool/starter"
)

func TestTheStepsModuleIsWholeInBothLanguages(t *testing.T) {
	english, err := starter.Steps(phrase.English)
	require.NoError(t, err)
	korean, err := starter.Steps(phrase.Korean)
	require.NoError(t, err)

	const text = "features/testdata/text.txt"
	parts := regexp.MustCompile(`define ".*?"`)
	assert.Equal(t, parts.FindAllString(english[text], -1), parts.FindAllString(korean[text], -1))
	bugs := regexp.MustCompile(`planted\("(.*?)"`).FindAllStringSubmatch(english["features/testdata/game.go"], -1)
	require.NotEmpty(t, bugs)
	for _, bug := range bugs {
		assert.Contains(t, english[text], `define "`+bug[1]+`"`)
		assert.Contains(t, english["features/check_test.go"], bug[1])
	}
	assert.NotRegexp(t, `planted|>= 5`, english["game/game.go"])
	for _, module := range regexp.MustCompile(`\S+ v\d\S+`).FindAllString(english["go.mod"], -1) {
		assert.Contains(t, read(t, "layers/all/go.mod.tmpl"), module, "every starter asks for the same versions")
	}
	for name, content := range english {
		assert.NotRegexp(t, `\p{Hangul}|"dari/`, content, name)
	}
}
