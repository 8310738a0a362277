package player

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/harness/feature"
)

var flags = godog.Options{Format: brief, Strict: true}

func init() {
	registerFormats()
	stdout, err := os.Stdout.Stat()
	flags.NoColors = os.Getenv("NO_COLOR") != "" || err != nil || stdout.Mode()&os.ModeCharDevice == 0
	godog.BindFlags("godog.", flag.CommandLine, &flags)
}

// findFeatures returns the folder that holds "features", and the path from there to the calling test.
// Paths start there, so that a failure names a file that can be opened from the project's root.
func findFeatures() (root fs.FS, folder string, err error) {
	here, err := os.Getwd()
	for dir := here; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		folder = path.Join(filepath.Base(dir), folder)
		if filepath.Base(dir) == "features" {
			return os.DirFS(filepath.Dir(dir)), folder, nil
		}
	}
	return nil, "", errors.Join(err, errors.New("the test must be in a folder named features, or below one"))
}

func isIn(folder, file string) bool { return strings.HasPrefix(file+"/", folder+"/") }

func (s Suite) options(t *testing.T, folder string) godog.Options {
	options := flags
	options.Paths = nil
	for _, given := range slices.Concat(flags.Paths, flag.Args()) {
		given = path.Clean(filepath.ToSlash(given))
		if !isIn("features", given) {
			given = path.Join(folder, given)
		}
		options.Paths = append(options.Paths, given)
	}
	// With subtests, go test prints every failed scenario. So the brief format has them only for -run Test/Name.
	if !isBrief(options.Format) || strings.Contains(flag.Lookup("test.run").Value.String(), "/") {
		options.TestingT = t
	}
	return options
}

// choose narrows the options to what runs in this folder, and returns those cases. Matching
// nothing is an error, unless another folder has what was chosen.
func (r *run) choose(options *godog.Options, folder string) (map[feature.Place]bool, error) {
	asked := *options
	if len(asked.Paths) == 0 || slices.Contains(asked.Paths, "features") {
		asked.Paths, options.Paths = []string{"features"}, []string{folder}
	}
	options.Tags = r.narrow(options.Tags)
	options.Paths = slices.DeleteFunc(slices.Clone(options.Paths), func(p string) bool { return !isIn(folder, p) })
	chosen, err := casesOf(*options)
	if err != nil || len(chosen) > 0 {
		return chosen, err
	}
	if elsewhere, _ := casesOf(asked); len(elsewhere) > 0 {
		return nil, errElsewhere
	}
	return nil, errors.New(r.lang.Say("%[2]v에 태그 %[1]q에 맞는 시나리오가 없습니다",
		"no scenario matches the tags %q in %v", asked.Tags, asked.Paths))
}

// narrow adds to each alternative of a tag expression separately, since a comma binds more loosely than &&.
func (s Suite) narrow(tags string) string {
	alternatives := strings.Split(tags, ",")
	for i := range alternatives {
		for _, tag := range s.Without {
			alternatives[i] = strings.TrimPrefix(alternatives[i]+" && ~"+tag, " && ")
		}
	}
	return strings.Join(alternatives, ",")
}

func casesOf(options godog.Options) (map[feature.Place]bool, error) {
	if len(options.Paths) == 0 {
		return nil, nil
	}
	found, err := godog.TestSuite{Options: &options}.RetrieveFeatures()
	cases := map[feature.Place]bool{}
	for _, f := range found {
		for _, scenario := range f.Pickles {
			cases[placeOf(scenario)] = true
		}
	}
	return cases, err
}

// godog adds the line to the name of a file that was chosen as FILE:LINE.
func placeOf(scenario *godog.Scenario) feature.Place {
	file := scenario.Uri[:strings.LastIndex(scenario.Uri, ".feature")] + ".feature"
	return feature.Place{File: file, Line: int(scenario.Location.Line)}
}
