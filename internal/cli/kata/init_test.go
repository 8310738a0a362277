package kata_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/cli/kata"
	"dari/internal/tool/checker/probes"
)

func runInit(args ...string) (said string, status int) {
	var out strings.Builder
	status = kata.Run(append([]string{"init"}, args...), kata.System{Features: features.Files, Stdout: &out, Stderr: &out})
	return out.String(), status
}

func TestInitNamesTheFolderAfterTheKata(t *testing.T) {
	t.Chdir(t.TempDir())

	said, status := runInit("ladder")

	assert.Zero(t, status, said)
	assert.FileExists(t, filepath.Join("ladder", "game", "game.go"))
}

func TestInitFromAListCountsWhatItMadeAndListsWhatItLeftOut(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("목록.md", []byte("## 입력\n- 이름\n  - 빈 이름\n  - 긴 이름\n- ~~횟수~~\n"), 0o666))

	said, status := runInit("--from", "목록.md", "자동차")

	assert.Zero(t, status, said)
	assert.Contains(t, said, "Wrote 1 rule and 2 scenarios into 자동차\n")
	assert.Contains(t, said, "Left out 1 line of 목록.md:\n  line 5 (struck out): - ~~횟수~~\n")
	assert.FileExists(t, filepath.Join("자동차", "features", "01-입력.feature"))
}

func TestABlankKataCanBeInKorean(t *testing.T) {
	t.Chdir(t.TempDir())

	said, status := runInit("--blank", "--lang", "ko", "racing")

	assert.Zero(t, status, said)
	rules, mistakes := probes.OfCourse("racing/features", true)
	assert.Empty(t, mistakes)
	assert.Equal(t, "이름을 받아 인사한다", rules[0].Title)
}

func TestInitRefusesBadInputAndTouchesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("Makefile", []byte("mine"), 0o666))
	for cause, args := range map[string][]string{
		"the folder . is not empty":             {"bridge", "."},
		"Makefile":                              {"bridge", "Makefile"},
		"name is empty":                         {"bridge", ""},
		"bridge, numbered, ladder":              {"tetris"},
		"name a kata first":                     {},
		"name one folder":                       {"--blank"},
		"Makefile: the file has no requirement": {"--from", "Makefile", "racing"},
		"--from: open none.md":                  {"--from", "none.md", "racing"},
		"none of the others":                    {"--from", "Makefile", "--blank", "racing"},
		"is not empty; name a new one":          {"--blank", "."},
	} {
		said, status := runInit(args...)
		assert.Equal(t, 2, status)
		assert.Contains(t, said, cause)
	}
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, entries, 1)
	mine, err := os.ReadFile("Makefile")
	require.NoError(t, err)
	assert.Equal(t, "mine", string(mine))
}
