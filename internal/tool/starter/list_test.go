package starter_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
	"dari/internal/tool/list"
	"dari/internal/tool/starter"
)

const racing = "../../../examples/racing"

func namesIn(features []feature.Feature) (names []string) {
	for _, rule := range feature.Rules(features) {
		for _, scenario := range rule.Scenarios {
			names = append(names, rule.Place.File+" "+rule.ID+" "+rule.Title+": "+scenario.Syntax.Name)
		}
	}
	return names
}

func TestTheRacingExampleIsWhatItsListGivesWithExamplesAdded(t *testing.T) {
	made, err := list.Read(strings.NewReader(read(t, racing, "기능목록.md")))
	require.NoError(t, err)
	files, err := starter.ForFeatures(made.Files(), made.Title, made.Lang)
	require.NoError(t, err)
	module := fstest.MapFS{}
	for name, text := range files {
		module[name] = &fstest.MapFile{Data: []byte(text)}
	}

	fresh, _ := feature.Load(module, "")
	finished, _ := feature.Load(os.DirFS(racing), "")
	assert.Equal(t, namesIn(fresh), namesIn(finished))
	afterImports := func(code string) string { _, rest, _ := strings.Cut(code, "\n)\n"); return rest }
	same := []string{"main.go", "features/steps_test.go", "features/own_steps_test.go", "game/mock/ports.go"}
	for _, name := range same {
		require.NotEmpty(t, afterImports(files[name]), name)
		assert.Equal(t, afterImports(files[name]), afterImports(read(t, racing, name)), name)
	}
}

func TestAModuleSpeaksItsLanguageAndBearsItsTitle(t *testing.T) {
	korean, err := starter.ForFeatures(nil, "로또 {{kata}}", phrase.Korean)
	require.NoError(t, err)
	assert.Equal(t, "# 로또 {{kata}}\n", korean["features/README.md"])
	assert.Regexp(t, `^# 로또 \{\{kata\}\}\n\n규칙은 .*\[English\]\(README.en.md\)`, korean["README.md"])
	assert.Contains(t, korean["README.en.md"], "[한국어](README.md)")
	assert.Contains(t, korean["Makefile"], "kata check --features features --lang ko $(FLAGS)")

	english, err := starter.Blank(phrase.English)
	require.NoError(t, err)
	assert.Contains(t, english["README.md"], "[한국어](README.ko.md)")
	assert.Contains(t, english["Makefile"], "kata check --features features $(FLAGS)")
}
