//go:build slow && unix

package starters_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// redSite runs make docs, which must fail, and returns the first page without its markup.
func (w workspace) redSite() string {
	output, err := w.run("make", "docs")
	require.Error(w, err, output)
	return regexp.MustCompile(`(?s)<style>.*?</style>|<[^>]*>`).ReplaceAllString(read(w.T, w.dir, "site", "index.html"), "")
}

func TestAStartersMakeDocsIsGreenOnlyWhileItsModuleCompilesAndPasses(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, "numbered")
	assert.Regexp(t, `passed, \d\d failed, 0 not run`, w.redSite(), "every rule runs, not only the first")

	w.write("game/game.go", read(t, solutions, "numbered.go"))
	w.write("game/shared.go", read(t, solutions, "shared.go"))
	for _, file := range []string{"broken.go", "game/broken.go", "game/broken_test.go", "features/broken_test.go"} {
		w.mustRun("make", "docs")
		page := read(t, w.dir, "site", "features.html")
		assert.Contains(t, page, "Every scenario passed")
		assert.Contains(t, page, `<span class="typed">`)
		assert.Contains(t, page, `href="features-steps_test.go.html#L`)

		w.write(file, "nonsense")
		assert.Contains(t, w.redSite(), file+":1:1: expected")
		require.NoError(t, os.Remove(filepath.Join(w.dir, file)))
	}

	w.mustRun("make", "docs")
	w.write("site/notes.html", "mine")
	w.write("Makefile", strings.Replace(read(t, w.dir, "Makefile"), "\tkata docs", "\tno-such-kata docs", 1))
	_, err := w.run("make", "docs")
	require.Error(t, err)
	left, _ := filepath.Glob(filepath.Join(w.dir, "site", "[^.]*"))
	assert.Equal(t, []string{filepath.Join(w.dir, "site", "notes.html")}, left, "without kata, no green page is left")
}

func TestAKoreanModulesSiteNamesTheCauseWithItsLine(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, "--blank", "--lang=ko")
	const feature = "features/01-인사.feature"
	written := read(t, w.dir, feature)
	w.write(feature, strings.Replace(written, "입력한다", "입렵한다", 1))
	assert.Regexp(t, `입렵한다\s+`+feature+`:9`, w.redSite())

	w.write(feature, written)
	const play = "package game\nimport \"os\"\n" +
		"func Play(Input, Output, Chance) error {\n\tos.Exit(1)\n\treturn nil\n}\n"
	w.write("game/game.go", play)
	assert.Contains(t, w.redSite(), "game/game.go:4: os.Exit")
}
