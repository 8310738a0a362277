package kata_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/livingdoc/spec"
)

func TestDocsWritesTheSiteAndFailsWhenAScenarioFailed(t *testing.T) {
	book, err := spec.Load(features.Files)
	require.NoError(t, err)
	// The format as first released: a scenario once for each driver, and no stamp.
	recorded := fmt.Appendf(nil, `[{"key": %q, "driver": "mocks", "transcript": [{"source": "typed", "text": "3"}]},
		{"key": %[1]q, "driver": "binary", "failure": {"step": 0, "message": "no", "mismatch": {"expected": "a", "actual": "b"}}}]`,
		book[0].Features[0].Rules[0].Cases()[0].Key)
	dir := t.TempDir()
	file := filepath.Join(dir, "results.json")
	require.NoError(t, os.WriteFile(file, recorded, 0o666))

	out, complaint, status := runKata("docs", "--results", file, "--out", dir)
	assert.Regexp(t, `^features/1-bridge/\S+\.feature:\d+: `, complaint)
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

func TestDocsWithoutResultsShowsEverythingAsNotRunEvenOutsideACheckout(t *testing.T) {
	t.Chdir(t.TempDir())
	out, complaint, status := runKata("docs")
	assert.Contains(t, out, "0 passed, 0 failed")
	assert.Empty(t, complaint)
	assert.Zero(t, status)
	page, err := os.ReadFile("site/index.html")
	require.NoError(t, err)
	assert.Contains(t, string(page), "No scenario ran")
	assert.Contains(t, string(page), `href="3-ladder.html#L-06">이름 중복 금지`)
}
