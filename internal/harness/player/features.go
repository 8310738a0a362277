package player

import (
	"flag"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

// Features are the feature files beside a test, as far as its flags choose them.
type Features struct {
	Lang     phrase.Lang
	Examples []*Example

	root           fs.FS  // has the folder "features"; paths start here, so that a failure names a file that can be opened
	folder         string // of the test
	options        godog.Options
	stopsAtFailure bool
}

// Example is a scenario, or one row of an outline.
type Example struct {
	feature.Case
	Rule      *feature.Rule
	hasPassed bool
}

// Heading names the example's rule.
func (e *Example) Heading() string {
	return strings.TrimSpace(e.Rule.ID + "  " + screen.Show(e.Rule.Title, 0) + "\n" + screen.Show(e.Rule.Description, 0))
}

// Load checks what godog does not: godog passes even with a mistyped keyword, or with no scenario to run.
func Load(t *testing.T, lint func([]feature.Feature) feature.Mistakes) *Features {
	t.Helper()
	f := &Features{options: flags}
	f.root, f.folder = findFeatures(t)
	top, _ := fs.Sub(f.root, "features") // the name is valid
	all, mistakes := feature.Load(top, "features")
	own := slices.DeleteFunc(slices.Clone(all), func(one feature.Feature) bool { return !f.has("features/" + one.Path) })
	mistakes = slices.DeleteFunc(mistakes, func(m feature.Mistake) bool { return !f.has(m.Place.File) })
	f.Lang = feature.LangOf(own, top)
	if mistakes = append(mistakes, lint(own)...); len(mistakes) > 0 {
		t.Fatal(f.Lang.Say("피처 파일을 이대로는 실행할 수 없습니다.\n%v",
			"The feature files cannot be run as they are.\n%v", mistakes.Err(f.Lang)))
	}
	f.choose(t, all)
	f.options.TestingT, f.options.FS = t, filesOf(own, withoutEmptyScenarios)
	return f
}

func findFeatures(t *testing.T) (root fs.FS, folder string) {
	dir, err := os.Getwd()
	require.NoError(t, err)
	for ; filepath.Base(dir) != "features"; dir = filepath.Dir(dir) {
		require.NotEqual(t, dir, filepath.Dir(dir), "the test must be in a folder named features, or below one")
		folder = path.Join(filepath.Base(dir), folder)
	}
	return os.DirFS(filepath.Dir(dir)), path.Join("features", folder)
}

func isIn(folder, file string) bool { return strings.HasPrefix(file+"/", folder+"/") }

func (f *Features) has(file string) bool { return isIn(f.folder, file) }

// choose finds the examples that the tags and paths pick. To pick none is an error, unless another folder has some.
func (f *Features) choose(t *testing.T, all []feature.Feature) {
	t.Helper()
	asked := godog.Options{Tags: flags.Tags, FS: filesOf(all, func(one feature.Feature) string { return one.Text })}
	for _, given := range slices.Concat(flags.Paths, flag.Args()) {
		if given = path.Clean(filepath.ToSlash(given)); !isIn("features", given) {
			given = path.Join(f.folder, given)
		}
		asked.Paths = append(asked.Paths, given)
	}
	found, err := godog.TestSuite{Options: &asked}.RetrieveFeatures() // without paths, it takes "features"
	require.NoError(t, err)
	isChosen := map[feature.Place]bool{}
	for _, file := range found {
		for _, scenario := range file.Pickles {
			isChosen[placeOf(scenario)] = true
		}
	}
	for _, rule := range feature.Rules(all) {
		for _, c := range rule.Cases() {
			if isChosen[c.Place] && f.has(c.Place.File) {
				f.Examples = append(f.Examples, &Example{Case: c, Rule: &rule})
			}
		}
	}
	if len(isChosen) == 0 {
		t.Fatal(f.Lang.Say("태그 %q에 맞는 시나리오가 없습니다(찾은 곳: %v)",
			"no scenario matches the tags %q in %v", asked.Tags, asked.Paths))
	} else if len(f.Examples) == 0 {
		t.Skip("none of the chosen scenarios runs in this folder")
	}
	f.options.Paths = slices.DeleteFunc(asked.Paths, func(given string) bool { return given != "features" && !f.has(given) })
	if len(flags.Paths)+flag.NArg() == 0 {
		f.options.Paths = f.filesWithSamplesLast()
	}
}

func (f *Features) filesWithSamplesLast() []string {
	var files, samples []string
	for _, example := range f.Examples {
		if example.HasTag(feature.Sample) {
			samples = append(samples, example.Place.File)
		}
		files = append(files, example.Place.File)
	}
	files = slices.DeleteFunc(files, func(file string) bool { return slices.Contains(samples, file) })
	return slices.Compact(append(files, samples...))
}

// godog adds the line to the name of a file that was chosen as FILE:LINE.
func placeOf(scenario *godog.Scenario) feature.Place {
	file := strings.TrimRight(scenario.Uri, ":0123456789")
	return feature.Place{File: file, Line: int(scenario.Location.Line)}
}

// filesOf gives godog clean texts, since it cannot parse a file with a byte order mark.
func filesOf(features []feature.Feature, textOf func(feature.Feature) string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, one := range features {
		files["features/"+one.Path] = &fstest.MapFile{Data: []byte(textOf(one))}
	}
	return files
}

// godog fails a scenario that has no steps yet, and says nothing of it. So its lines are left blank.
func withoutEmptyScenarios(one feature.Feature) string {
	lines := strings.Split(one.Text, "\n")
	for _, rule := range one.Rules {
		for _, scenario := range rule.Scenarios {
			if cases := scenario.Cases; len(scenario.Syntax.Steps) == 0 {
				clear(lines[feature.FirstLine(scenario.Syntax.Tags, scenario.Syntax.Location)-1 : cases[len(cases)-1].Place.Line])
			}
		}
	}
	return strings.Join(lines, "\n")
}
