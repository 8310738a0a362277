package site_test

import (
	_ "embed"
	"encoding/json"
	"encoding/xml"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/screen"
	"dari/internal/tool/docs/book"
	"dari/internal/tool/docs/results"
	"dari/internal/tool/docs/site"
	"dari/internal/tool/junit"
)

var tea = os.DirFS("testdata/tea")

var (
	//go:embed testdata/tea/requirements.md
	teaList string
	//go:embed testdata/tea/1-tea/a.feature
	teaFeature string
)

var teaCode = fstest.MapFS{
	"features/1-tea/steps_test.go": {Data: []byte("package tea\n\nfunc itIs(warmth string) {}\n" +
		"func define(sc *godog.ScenarioContext) { sc.Step(`it is`, itIs) }\n")},
	"notes/private.go": {Data: []byte("package notes\n")},
}

func readTea(t testing.TB, files fs.FS, list string) book.Book {
	b, err := book.NewDari(files, list, teaCode)
	require.NoError(t, err)
	return b
}

const notCold = "Not equal: \nexpected: \"cold\"\nactual  : \"hot\""

// runTea records a run of the tea features, but for those tagged @later. The tea is always hot.
func runTea(t testing.TB) (b book.Book, outcomes []results.Outcome) {
	b = readTea(t, tea, teaList)
	ran := time.Date(2030, 1, 2, 3, 4, 0, 0, time.UTC)
	for _, rule := range b.Rules() {
		for _, c := range rule.Cases() {
			outcome := results.Outcome{
				Key: results.Key(c.Pickle), Driver: results.InProcess,
				Code:  []string{"features/1-tea/steps_test.go:3", "notes/private.go:1"},
				Stamp: results.Stamp{Commit: "c0ffee1", IsDirty: true, Only: "~@later", Time: ran},
			}
			outcome.Transcript.Add(screen.Typed, "pour")
			outcome.Transcript.Add(screen.Stdout, "<b>\n물을\n따릅니다.\n"+strings.Repeat("drip\n", 500))
			if strings.Contains(c.Pickle.Steps[0].Text, "cold") {
				outcome.Failure = &results.Failure{Message: notCold}
			}
			if !c.HasTag("@later") {
				outcomes = append(outcomes, outcome)
			}
		}
	}
	return b, outcomes
}

func writeTea(t *testing.T, more ...results.Outcome) (pages *site.Site, dir string) {
	b, outcomes := runTea(t)
	pages, dir = site.New(b, append(outcomes, more...)), t.TempDir()
	require.NoError(t, pages.Write(dir))
	return pages, dir
}

func read(t *testing.T, dir, name string) string {
	content, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(t, err)
	return string(content)
}

func TestOnlyWhatRanAndPassedCountsAsPassed(t *testing.T) {
	pages, _ := writeTea(t)
	assert.Equal(t, "1 passed, 1 failed, 1 not run, 1 partly run", pages.Rules.Words().En)
	assert.Equal(t, "3 passed, 1 failed, 2 not run", pages.Scenarios.Words().En)
}

func TestASiteIsGreenOnlyIfEverythingRanAndNothingWentWrong(t *testing.T) {
	b, _ := runTea(t)
	var all []results.Outcome
	for _, rule := range b.Rules() {
		for _, c := range rule.Cases() {
			all = append(all, results.Outcome{Key: results.Key(c.Pickle)})
		}
	}
	status := func(b book.Book, outcomes ...results.Outcome) site.Status {
		return site.New(b, outcomes).Status()
	}
	assert.Equal(t, site.Passed, status(b, all...))
	assert.Equal(t, site.PartlyRun, status(b, all[1:]...))
	assert.Equal(t, site.NotRun, status(b))
	assert.Equal(t, site.Failed, status(b, append(all, results.Problem("No kettle", ""))...))
	withoutKataRules := readTea(t, tea, "## [Tea](../features/1-tea)")
	assert.Equal(t, site.Failed, status(withoutKataRules, all...))

	mistyped := strings.Replace(teaFeature, "Scenario: For two", "Senario: For two", 1)
	b = readTea(t, fstest.MapFS{"1-tea/a.feature": {Data: []byte(mistyped)}}, teaList)
	assert.Equal(t, site.Failed, status(b, all...))
}

func TestThePagesShowWhatTheRunRecorded(t *testing.T) {
	_, dir := writeTea(t)
	for name, parts := range map[string][]string{
		"index.html": {
			`href="1-tea.html#A-02"`, "차는 식는다.", "features/1-tea/a.feature:14", "<code>tea.Pot</code> &lt;b&gt;",
		},
		"1-tea.html": {`<span class="typed">pour</span>`, "&lt;b&gt;", "444 lines left out"},
		"junit.xml": {
			`tests="6" failures="1" skipped="2"`, `classname="A-02 Tea cools"`, `name="only" value="~@later"`,
		},
	} {
		for _, part := range parts {
			assert.Contains(t, read(t, dir, name), part)
		}
	}
}

func TestEveryPageSaysWhatWasRunAndOnlyStepFilesAreShown(t *testing.T) {
	_, dir := writeTea(t)
	pages, err := fs.Glob(os.DirFS(dir), "*.html")
	require.NoError(t, err)
	assert.Equal(t, []string{
		"1-tea.html", "features-1-tea-a.feature.html", "features-1-tea-steps_test.go.html", "index.html", "search.html",
	}, pages)
	for _, page := range pages {
		for _, part := range []string{
			"This run failed", "c0ffee1", "uncommitted changes", "2030-01-02 03:04 UTC", "Partial run", "ONLY=~@later",
		} {
			assert.Contains(t, read(t, dir, page), part, page)
		}
	}
}

func TestJUnitHasUniqueNamesAndFailuresFirst(t *testing.T) {
	_, dir := writeTea(t, results.Problem("No kettle", "it is gone"))
	var report struct {
		Cases []junit.Case `xml:"testsuite>testcase"`
	}
	require.NoError(t, xml.Unmarshal([]byte(read(t, dir, "junit.xml")), &report))
	var names []string
	for _, c := range report.Cases {
		names = append(names, c.Name)
	}
	require.Equal(t, []string{
		"No kettle", "Later | cold |", "A cup", "Later | hot |", "For two", "For three", "A cup (2)",
	}, names)
	want := &junit.Note{Message: `features/1-tea/a.feature:14: Then it is "cold"`, Detail: notCold}
	assert.Equal(t, want, report.Cases[1].Failure)
}

func FuzzResults(f *testing.F) {
	b, outcomes := runTea(f)
	for _, outcome := range outcomes {
		outcome.Transcript = outcome.Transcript[:1]
		recorded, err := json.Marshal([]results.Outcome{outcome})
		require.NoError(f, err)
		f.Add(recorded)
	}
	f.Fuzz(func(t *testing.T, recorded []byte) {
		file := filepath.Join(t.TempDir(), "results.json")
		require.NoError(t, os.WriteFile(file, recorded, 0o666))
		if outcomes, err := results.Read(file, b); err == nil {
			assert.NoError(t, site.New(b, outcomes).Write(filepath.Dir(file)))
		}
	})
}
