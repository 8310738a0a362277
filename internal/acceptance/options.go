// Package acceptance is the little that the step files in features share: godog's options, and a
// game that can be played one answer at a time. No program links it.
package acceptance

import (
	"flag"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"
	"golang.org/x/term"
)

// Paths start at the repository's root, so that a failure names a file that can be opened from there.
var flags = godog.Options{
	FS: os.DirFS("../.."), Format: "progress", Strict: true,
	NoColors: os.Getenv("NO_COLOR") != "" || !term.IsTerminal(int(os.Stdout.Fd())),
}

func init() { godog.BindFlags("godog.", flag.CommandLine, &flags) }

// Options runs the features beside the calling test, as the -godog.* flags say. godog itself would
// pass with no scenario to run; here that skips the test if another folder has some, and else fails.
func Options(t *testing.T) *godog.Options {
	here, err := os.Getwd()
	require.NoError(t, err)
	folder := "features/" + filepath.Base(here)
	chosen := fromRoot(slices.Concat(flags.Paths, flag.Args()), folder)

	options := flags
	options.TestingT, options.Tags, options.Paths = t, runnable(flags.Tags), within(folder, chosen)
	if !hasScenarios(t, options.Tags, options.Paths) {
		require.True(t, hasScenarios(t, flags.Tags, chosen), "no scenario matches the tags %q in %v", flags.Tags, chosen)
		t.Skip("none of the chosen scenarios runs in " + folder)
	}
	return &options
}

// fromRoot takes a file from the root or from its own folder. With none, everything is chosen.
func fromRoot(paths []string, folder string) []string {
	if len(paths) == 0 {
		return []string{"features"}
	}
	for i, given := range paths {
		if paths[i] = path.Clean(filepath.ToSlash(given)); !strings.HasPrefix(paths[i], "features") {
			paths[i] = path.Join(folder, paths[i])
		}
	}
	return paths
}

func within(folder string, paths []string) []string {
	if slices.Contains(paths, "features") {
		return []string{folder}
	}
	return slices.DeleteFunc(slices.Clone(paths), func(p string) bool { return !strings.HasPrefix(p, folder) })
}

// runnable narrows each alternative by itself, since a comma binds more loosely than &&.
func runnable(tags string) string {
	var narrower []string
	if testing.Short() {
		narrower = append(narrower, "~@process")
	}
	if runtime.GOOS == "windows" {
		narrower = append(narrower, "~@unix")
	}
	if tags == "" {
		return strings.Join(narrower, " && ")
	}
	alternatives := strings.Split(tags, ",")
	for i, alternative := range alternatives {
		alternatives[i] = strings.Join(append([]string{alternative}, narrower...), " && ")
	}
	return strings.Join(alternatives, ",")
}

func hasScenarios(t *testing.T, tags string, paths []string) bool {
	if len(paths) == 0 {
		return false
	}
	found, err := godog.TestSuite{Options: &godog.Options{FS: flags.FS, Tags: tags, Paths: paths}}.RetrieveFeatures()
	require.NoError(t, err)
	return len(found) > 0
}
