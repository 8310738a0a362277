package spec_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/livingdoc/spec"
)

func loadBook(t *testing.T) spec.Book {
	book, err := spec.Load(features.Files)
	require.NoError(t, err)
	return book
}

func TestTheFeaturesHaveNotRotted(t *testing.T) {
	assert.Empty(t, loadBook(t).Lint())
}

var stepDefinition = regexp.MustCompile("\\.Step\\(`([^`]+)`")

func findStepsIn(t *testing.T, globs ...string) (patterns []*regexp.Regexp) {
	for _, glob := range globs {
		paths, err := filepath.Glob("../../../" + glob)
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

func TestEachFolderHasItsStepsBesideItAndUsesThemAll(t *testing.T) {
	book := loadBook(t)
	for folder := range slices.Chunk(book, 1) {
		assert.Empty(t, folder.FindUnused(findStepsIn(t, "features/"+folder[0].Folder+"/*_test.go")), folder[0].Folder)
	}
	assert.Empty(t, book.FindUnused(findStepsIn(t, "internal/acceptance/ladders.go", "internal/acceptance/shell/*.go")))
}
