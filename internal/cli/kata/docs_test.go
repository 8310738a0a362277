package kata_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/livingdoc/results"
	"dari/internal/livingdoc/spec"
)

func TestDocsWritesTheSiteAndFailsWhenAScenarioFailed(t *testing.T) {
	book, err := spec.Load(features.Files)
	require.NoError(t, err)
	recorded, err := json.Marshal([]results.Outcome{{Key: book[0].Features[0].Rules[0].Cases()[0].Key, Failure: &results.Failure{Message: "no"}}})
	require.NoError(t, err)
	dir := t.TempDir()
	file := filepath.Join(dir, "results.json")
	require.NoError(t, os.WriteFile(file, recorded, 0o666))

	out, _, status := runKata("docs", "--results", file, "--out", dir)
	assert.Contains(t, out, "0 passed, 1 failed")
	assert.FileExists(t, filepath.Join(dir, "index.html"))
	assert.Equal(t, 1, status)
}

func TestDocsNamesResultsThatItCannotOpen(t *testing.T) {
	out, complaint, status := runKata("docs", "--results", "no-such-file")
	assert.Contains(t, complaint, "no-such-file")
	assert.Empty(t, out)
	assert.Equal(t, 2, status)
}
