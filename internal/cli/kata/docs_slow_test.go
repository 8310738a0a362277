//go:build slow && unix

package kata_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit"
)

func TestAStartersMakeDocsIsGreenOnlyWhileItsModuleCompilesAndPasses(t *testing.T) {
	t.Setenv("PATH", filepath.Dir(testkit.Build(t, "dari/cmd/kata"))+":"+os.Getenv("PATH"))
	t.Setenv("GOFLAGS", "-trimpath -buildvcs=false -vet=off")
	t.Setenv("GOWORK", "off")
	solution := map[string]string{}
	for _, name := range []string{"numbered.go", "shared.go"} {
		text, err := os.ReadFile("../../tool/starter/testdata/" + name)
		require.NoError(t, err)
		solution[name] = string(text)
	}
	t.Chdir(t.TempDir())
	_, complaint, status := runKata("init", "numbered", "mine")
	require.Zero(t, status, complaint)
	t.Chdir("mine")
	makeDocs := func() error { return exec.Command("make", "docs").Run() }

	require.Error(t, makeDocs())
	assert.Regexp(t, `passed, \d\d failed, 0 not run`, firstPage(t), "every rule runs, not only the first")

	saveForDocs(t, "game/game.go", solution["numbered.go"])
	saveForDocs(t, "game/shared.go", solution["shared.go"])
	for _, file := range []string{"broken.go", "game/broken.go", "features/broken_test.go"} {
		require.NoError(t, makeDocs())
		assert.Contains(t, firstPage(t), "Every scenario passed")
		page, err := os.ReadFile("site/features.html")
		require.NoError(t, err)
		assert.Contains(t, string(page), `<span class="typed">`)
		assert.Contains(t, string(page), `href="features-steps_test.go.html#L`)

		saveForDocs(t, file, "nonsense")
		require.Error(t, makeDocs(), file)
		assert.Contains(t, firstPage(t), "The tests did not compile", file)
		require.NoError(t, os.Remove(file))
	}
}
