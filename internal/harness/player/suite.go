package player

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cucumber/godog"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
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
	// FirstSteps allows scenarios that have no steps yet, and suggests steps to start from in a Gherkin language.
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
	top, _ := fs.Sub(root, "features") // the name is valid
	features, files, mistakes := s.load(top, folder)
	lang := screen.LangOf(features, top)
	if len(mistakes) > 0 {
		return lang.Say("RED 피처 파일을 이대로는 실행할 수 없습니다.\n%v\n",
			"RED The feature files cannot be run as they are.\n%v\n", mistakes.Err(lang)), errMistakes
	}
	r := &run{Suite: s, usesSubtests: options.TestingT != nil, lang: lang, outcomes: map[feature.Place]outcome{}}
	options.FS = files
	chosen, err := r.choose(&options, folder)
	if err != nil {
		return "", err
	}
	// The count of rules without an example needs a whole run, and so does a report for the documentation.
	needsEveryRule := s.FirstSteps != nil || strings.Contains(options.Format, "cucumber")
	options.StopOnFailure = options.StopOnFailure || s.OneAtATime && !needsEveryRule
	isLearners := s.OneAtATime || s.FirstSteps != nil
	if isLearners && isBrief(options.Format) { // another format may be for a program to read
		fmt.Fprint(cmp.Or[io.Writer](options.Output, os.Stdout), warnOfExits(root, lang))
	}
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
func (s Suite) load(top fs.FS, folder string) ([]feature.Feature, fstest.MapFS, feature.Mistakes) {
	features, mistakes := feature.Load(top, "features")
	files := fstest.MapFS{}
	for _, f := range features {
		files["features/"+f.Path] = &fstest.MapFile{Data: []byte(f.Text)}
	}
	features = slices.DeleteFunc(features, func(f feature.Feature) bool { return !isIn(folder, "features/"+f.Path) })
	mistakes = slices.DeleteFunc(mistakes, func(m feature.Mistake) bool { return !isIn(folder, m.Place.File) })
	if s.FirstSteps == nil && len(mistakes) == 0 {
		mistakes = feature.Unwritten(features)
	}
	if s.Lint != nil {
		mistakes = append(mistakes, s.Lint(features)...)
	}
	return features, files, mistakes
}
