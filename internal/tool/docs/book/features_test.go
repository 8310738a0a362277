package book_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/docs"
	"dari/features"
	"dari/internal/harness/feature"
	"dari/internal/tool/docs/book"
)

func readDari(t *testing.T) book.Book {
	b, err := book.NewDari(features.Files, docs.Requirements, fstest.MapFS{})
	require.NoError(t, err)
	return b
}

func TestDarisFeaturesAndRequirementListsKeepTheHouseConventions(t *testing.T) {
	b := readDari(t)
	assert.Empty(t, b.Problems)
	for _, kata := range b.Chapters[:3] {
		assert.NotEmpty(t, kata.Requirements, kata.Folder)
	}
}

var stepDefinition = regexp.MustCompile("\\.Step\\(`([^`]+)`")

func findStepsIn(t *testing.T, globs ...string) (patterns []*regexp.Regexp) {
	for _, glob := range globs {
		paths, err := filepath.Glob("../../../../" + glob)
		require.NoError(t, err)
		require.NotEmpty(t, paths, glob)
		for _, path := range paths {
			source, err := os.ReadFile(path)
			require.NoError(t, err)
			for _, definition := range stepDefinition.FindAllStringSubmatch(string(source), -1) {
				patterns = append(patterns, regexp.MustCompile(definition[1]))
			}
		}
	}
	return patterns
}

func unusedBy(rules []feature.Rule, patterns []*regexp.Regexp) (unused []string) {
	for _, rule := range rules {
		for _, c := range rule.Cases() {
			for _, step := range c.Steps {
				isUsed := func(pattern *regexp.Regexp) bool { return pattern.MatchString(step.Text) }
				patterns = slices.DeleteFunc(patterns, isUsed)
			}
		}
	}
	for _, pattern := range patterns {
		unused = append(unused, pattern.String())
	}
	return unused
}

func TestEachFolderHasItsStepsBesideItAndUsesThemAll(t *testing.T) {
	b := readDari(t)
	for _, chapter := range b.Chapters {
		own := findStepsIn(t, "features/"+chapter.Folder+"/*_test.go")
		assert.Empty(t, unusedBy(feature.Rules(chapter.Features), own), chapter.Folder)
	}
	shared := findStepsIn(t, "internal/testkit/acceptance/ladders.go", "internal/testkit/acceptance/shell/*.go")
	assert.Empty(t, unusedBy(b.Rules(), shared))
}
