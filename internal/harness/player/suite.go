package player

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cucumber/godog"

	"dari/internal/harness/feature"
)

// Suite is the feature files in the folder of the calling test, with their steps.
type Suite struct {
	Steps func(*godog.ScenarioContext, *Game)
	// OneAtATime shows only the first thing to do.
	OneAtATime bool
	// Without lists the tags of scenarios that cannot run here.
	Without []string
	// Lint finds further mistakes before anything is played.
	Lint func([]feature.Feature) feature.Mistakes
	// FirstSteps allows scenarios that have no steps yet, and suggests steps to start from in a given Gherkin language.
	FirstSteps func(language string) string
}

// Run plays the scenarios that the -godog.* flags choose.
func (s Suite) Run(t *testing.T) {
	root, folder, err := findFeatures()
	if err != nil {
		t.Fatal(err)
	}
	options := s.options(t, folder)
	report, err := s.play(root, folder, options)
	if isBrief(options.Format) || errors.Is(err, errMistakes) {
		fmt.Print(report)
	}
	switch {
	case errors.Is(err, errElsewhere):
		t.Skip(err)
	case errors.Is(err, errRed), errors.Is(err, errMistakes):
		t.Fail()
	case err != nil:
		t.Fatal(err)
	}
}

var (
	errRed       = errors.New("not every rule is green")
	errMistakes  = errors.New("a feature file has a mistake")
	errElsewhere = errors.New("none of the chosen scenarios runs in this folder")
)

// play checks what godog does not: godog passes even with no scenario to run, or with a mistyped keyword.
func (s Suite) play(root fs.FS, folder string, options godog.Options) (report string, err error) {
	features, files, mistakes := s.load(root, folder)
	if len(mistakes) > 0 {
		language := ""
		if len(features) > 0 {
			language = features[0].Syntax.Language
		}
		return fmt.Sprintf("RED The feature files cannot be run as they are.\n%v\n", mistakes.Err(language)), errMistakes
	}
	options.FS = files
	chosen, err := s.choose(&options, folder)
	if err != nil {
		return "", err
	}
	// The count of rules without an example needs a whole run, and so does a report for the documentation.
	needsEveryRule := s.FirstSteps != nil || strings.Contains(options.Format, "cucumber")
	options.StopOnFailure = options.StopOnFailure || s.OneAtATime && !needsEveryRule
	r := &run{Suite: s, usesSubtests: options.TestingT != nil, outcomes: map[feature.Place]outcome{}}
	status := godog.TestSuite{ScenarioInitializer: r.initialize, Options: &options}.Run()

	rules := r.judge(features, chosen)
	report = r.report(rules)
	// godog also fails a scenario without steps, which a rule tagged @no-console may have.
	if count(rules, red)+count(rules, noExample) > 0 || status > 1 || status == 1 && s.FirstSteps == nil {
		return report, errRed
	}
	return report, nil
}

// load returns the folder's features, and every feature file in the clean form that godog can parse.
func (s Suite) load(root fs.FS, folder string) (features []feature.Feature, files fstest.MapFS, mistakes feature.Mistakes) {
	top, _ := fs.Sub(root, "features") // the name is valid
	all, found := feature.Load(top, "features")
	isHere := func(file string) bool { return strings.HasPrefix(file+"/", folder+"/") }
	for _, mistake := range found {
		if isHere(mistake.Place.File) {
			mistakes = append(mistakes, mistake)
		}
	}
	files = fstest.MapFS{}
	for _, f := range all {
		if files["features/"+f.Path] = (&fstest.MapFile{Data: []byte(f.Text)}); isHere("features/" + f.Path) {
			features = append(features, f)
		}
	}
	if s.FirstSteps == nil && len(mistakes) == 0 {
		mistakes = feature.Unwritten(features)
	}
	if s.Lint != nil {
		mistakes = append(mistakes, s.Lint(features)...)
	}
	return features, files, mistakes
}
