package starter_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/harness/feature"
	"dari/internal/tool/starter"
)

func read(t *testing.T, path ...string) string {
	text, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(text)
}

func TestAStarterHasTheKatasRulesAndNothingOfOurs(t *testing.T) {
	for _, kata := range starter.Katas {
		files, err := kata.Files(features.Files)
		require.NoError(t, err)
		var rules string
		for name, text := range files {
			if strings.HasSuffix(name, ".feature") {
				rules += text
			}
		}
		assert.Contains(t, rules, "@kata")
		assert.NotRegexp(t, `@house|@domain`, rules)
		whole := strings.Join(slices.Collect(maps.Values(files)), "\n")
		assert.NotRegexp(t, `"dari/|(?m:^replace )|\{\{(kata|title|rules)|go:build`, whole)
		assert.Contains(t, files, ".github/workflows/test.yml")
	}
}

func TestAStarterDefinesEveryStepOfItsRules(t *testing.T) {
	for _, kata := range starter.Katas {
		files, err := kata.Files(features.Files)
		require.NoError(t, err)
		var patterns []string
		for name, text := range files {
			for _, found := range regexp.MustCompile("sc.Step\\(`([^`]+)`").FindAllStringSubmatch(text, -1) {
				if strings.HasPrefix(name, "features/") {
					patterns = append(patterns, found[1])
				}
			}
		}
		defined := regexp.MustCompile(strings.Join(patterns, "|"))
		for name, text := range files {
			if strings.HasSuffix(name, ".feature") {
				written, _ := feature.Parse(name, []byte(text))
				for _, c := range feature.Cases([]feature.Feature{written}) {
					for _, step := range c.Steps {
						assert.True(t, defined.MatchString(step.Text),
							"a learner gets this rule, so define the step %q in internal/tool/starter/layers/%s/features/steps_test.go",
							step.Text, kata.Name)
					}
				}
			}
		}
	}
}

func TestAStarterGetsOurPlayerWithOtherImportsAndNothingElseChanged(t *testing.T) {
	files, err := starter.Katas[0].Files(features.Files)
	require.NoError(t, err)

	copied := strings.ReplaceAll(files["internal/harness/player/formats.go"], `"bridge/`, `"dari/`)
	assert.Equal(t, read(t, "../../harness/player/formats.go"), copied)
	assert.Contains(t, files["internal/harness/player/game.go"], `"bridge/internal/harness/phrase"`)
	assert.NotContains(t, files, "internal/harness/player/player_test.go")
}

func TestAStarterAsksForTheModulesThatWeTestWith(t *testing.T) {
	ours := read(t, "../../../go.mod")
	for line := range strings.Lines(read(t, "layers/all/go.mod.tmpl")) {
		module, isRequired := strings.CutPrefix(line, "\t")
		if isRequired && !strings.HasPrefix(module, "./") && !strings.HasPrefix(module, "golang.org/x/") {
			assert.Contains(t, ours, strings.TrimSpace(strings.TrimSuffix(module, "// indirect\n")))
		}
	}
}
