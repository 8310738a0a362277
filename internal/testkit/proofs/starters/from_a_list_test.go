//go:build slow

package starters_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Each text block is what go test prints after the blocks above it.
func TestThePageAboutListsGoesToGreenAsItSays(t *testing.T) {
	for _, page := range []string{"from-a-list.md", "from-a-list.ko.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			var w workspace
			for _, block := range blocksOf(t, page) {
				switch block[1] {
				case "markdown":
					list := workspace{T: t, dir: t.TempDir()}
					list.write("list.md", block[2])
					w = newWorkspace(t, "--from="+filepath.Join(list.dir, "list.md"))
				case "gherkin":
					files, err := filepath.Glob(filepath.Join(w.dir, "features", "01-*.feature"))
					require.NoError(t, err)
					withSteps := strings.Replace(read(t, files[0]), "\n  @R-02", block[2]+"\n  @R-02", 1)
					w.write("features/"+filepath.Base(files[0]), withSteps)
				case "go":
					w.write("game/game.go", block[2])
				case "text":
					w.assertShows([]string{"go", "test", "./features"}, block[2])
				}
			}
		})
	}
}
