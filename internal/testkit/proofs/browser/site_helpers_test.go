//go:build slow || browser

package browser_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"dari/docs"
	"dari/features"
	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/testkit"
	"dari/internal/tool/docs/book"
	"dari/internal/tool/docs/results"
	"dari/internal/tool/docs/site"
)

const siteData = "../../../tool/docs/site/testdata"

func siteRead(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// siteOf writes a site on which every case has run, but for those tagged @later. A case is numbered in its rule.
func siteOf(t *testing.T, b book.Book, run func(number int, c feature.Case) results.Outcome) (dir string) {
	var outcomes []results.Outcome
	for _, rule := range b.Rules() {
		for i, c := range rule.Cases() {
			outcome := run(i, c)
			outcome.Key = results.Key(c.Pickle)
			if !c.HasTag("@later") {
				outcomes = append(outcomes, outcome)
			}
		}
	}
	dir = t.TempDir()
	require.NoError(t, site.New(b, outcomes).Write(dir))
	return dir
}

// siteOfShop gives the failure to every scenario.
func siteOfShop(t *testing.T, text string, failure *results.Failure) (dir string) {
	b := book.New("shop", fstest.MapFS{"pay.feature": {Data: []byte(text)}}, "features", fstest.MapFS{})
	return siteOf(t, b, func(int, feature.Case) results.Outcome { return results.Outcome{Failure: failure} })
}

// siteOfDari gives every real scenario a wide transcript, and fails the first of each rule.
func siteOfDari(t *testing.T) (dir string) {
	b, err := book.NewDari(features.Files, docs.Requirements, fstest.MapFS{})
	require.NoError(t, err)
	wide := strings.Repeat("넓은", 100)
	b.Problems = append(b.Problems, wide)
	return siteOf(t, b, func(number int, _ feature.Case) results.Outcome {
		outcome := results.Outcome{Transcript: screen.Transcript{{Source: screen.Stdout, Text: wide}}}
		if number == 0 {
			screens := &screen.Mismatch{Expected: wide, Actual: "a" + wide}
			outcome.Failure = &results.Failure{Message: wide, Mismatch: screens}
		}
		return outcome
	})
}

// siteOpenTea opens a site on which the tea is always hot.
func siteOpenTea(t *testing.T, page string) (tab testkit.Tab, dir string) {
	const steps, ladder = "features/1-tea/steps_test.go", " 철수    🐰     é   <b>\n    |-----|     |     |\n"
	code := fstest.MapFS{steps: {Data: []byte("package tea\n\nfunc itIs(warmth string) {}\n" +
		"func define(sc *godog.ScenarioContext) { sc.Step(`it is`, itIs) }\n")}}
	b, err := book.NewDari(os.DirFS(siteData+"/tea"), siteRead(t, siteData+"/tea/requirements.md"), code)
	require.NoError(t, err)
	dir = siteOf(t, b, func(_ int, c feature.Case) results.Outcome {
		outcome := results.Outcome{Driver: results.InProcess, Code: []string{steps + ":3"}}
		outcome.Transcript.Add(screen.Typed, "pour")
		outcome.Transcript.Add(screen.Stdout, ladder+"물을 따릅니다.\n")
		if strings.Contains(c.Pickle.Steps[0].Text, "cold") {
			outcome.Failure = &results.Failure{Mismatch: &screen.Mismatch{Expected: "cold", Actual: "hot"}}
		}
		return outcome
	})
	tab = testkit.NewTab(t)
	tab.Open(dir + "/" + page)
	return tab, dir
}

// siteFollow follows a link, and waits for something that only the next page has.
func siteFollow(tab testkit.Tab, link, next string) {
	tab.Follow(link)
	tab.Await(next)
}

func siteTexts(tab testkit.Tab, selector string) []string {
	return testkit.Eval[[]string](tab, "[...document.querySelectorAll(`"+selector+"`)]"+
		`.filter((e) => e.checkVisibility()).map((e) => e.innerText.trim().replace(/\s+/g, " "))`)
}

func siteSearch(tab testkit.Tab, words string) {
	testkit.Eval[bool](tab, `document.querySelector("#search input").select(), `+
		`document.execCommand("insertText", false, "`+words+`")`)
}
