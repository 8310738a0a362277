package kata_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runInit(args ...string) (said string, status int) {
	out, complaint, status := runKata(append([]string{"init"}, args...)...)
	return out + complaint, status
}

func TestInitNamesTheFolderAfterTheKata(t *testing.T) {
	t.Chdir(t.TempDir())

	said, status := runInit("ladder")

	assert.Zero(t, status, said)
	assert.FileExists(t, filepath.Join("ladder", "game", "game.go"))
}

func TestInitFromAListSaysInItsLanguageWhatItMadeAndWhatItLeftOut(t *testing.T) {
	const diagram = "```mermaid\na\nb\n```\n---\n"
	for text, want := range map[string][]string{
		"## 입력\n- 이름\n  - 빈 이름\n  - 긴 이름\n- ~~횟수~~\n" + diagram: {
			"race 폴더에 규칙 1개와 시나리오 2개를 만들었습니다.\n",
			"list.md에서 5줄은 옮기지 않았습니다.\n  5행 (취소선): - ~~횟수~~\n  6-9행 (코드): ```mermaid\n",
		},
		"## Input\n- Name\n  - Empty\n  - Long\n- ~~Rounds~~\n": {
			"Wrote 1 rule and 2 scenarios into race\n",
			"Left out 1 line of list.md:\n  line 5 (struck out): - ~~Rounds~~\n",
		},
	} {
		t.Chdir(t.TempDir())
		require.NoError(t, os.WriteFile("list.md", []byte(text), 0o666))

		said, status := runInit("--from", "list.md", "race")

		assert.Zero(t, status, said)
		assert.True(t, strings.HasPrefix(said, want[0]), said)
		assert.True(t, strings.HasSuffix(said, want[1]), said)
		assert.FileExists(t, filepath.Join("race", "features", "README.md"))
	}
}

func TestABlankKataCanBeInKorean(t *testing.T) {
	t.Chdir(t.TempDir())

	said, status := runInit("--blank", "--lang", "ko", "racing")

	assert.Zero(t, status, said)
	loaded, err := check.CourseKata("racing", os.DirFS("racing/features"), "features", true, phrase.English)
	require.NoError(t, err)
	assert.Equal(t, "이름을 받아 인사한다", loaded.Rules[0].Title)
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
