package kata_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/harness/feature"
	"dari/internal/tool/docs/results"
)

func TestDocsWritesTheSiteAndFailsWhenAScenarioFailed(t *testing.T) {
	own, mistakes := feature.Load(features.Files, "features")
	require.Empty(t, mistakes)
	// The format as first released: a scenario once for each driver, and no stamp.
	recorded := fmt.Appendf(nil, `[{"key": %q, "driver": "mocks",
		"transcript": [{"source": "typed", "text": "3"}]},
		{"key": %[1]q, "driver": "binary",
		"failure": {"step": 0, "message": "no", "mismatch": {"expected": "a", "actual": "b"}}}]`,
		results.Key(own[0].Rules[0].Cases()[0].Pickle))
	dir := t.TempDir()
	file := filepath.Join(dir, "results.json")
	require.NoError(t, os.WriteFile(file, recorded, 0o666))

	out, complaint, status := runKata("docs", "--results", file, "--out", dir)
	assert.Regexp(t, `^features/1-bridge/\S+\.feature:\d+: `, complaint)
	assert.Contains(t, out, "0 passed, 1 failed")
	assert.FileExists(t, filepath.Join(dir, "index.html"))
	assert.Equal(t, 1, status)
}

func TestDocsNamesResultsThatItCannotOpen(t *testing.T) {
	out, complaint, status := runKata("docs", "--results", "no-such-file")
	assert.Contains(t, complaint, "no-such-file")
	assert.Empty(t, out)
	assert.Equal(t, 2, status)
}

func TestDocsWithoutResultsShowsEverythingAsNotRunEvenOutsideACheckout(t *testing.T) {
	t.Chdir(t.TempDir())
	out, complaint, status := runKata("docs")
	assert.Contains(t, out, "0 passed, 0 failed")
	assert.Empty(t, complaint)
	assert.Zero(t, status)
	page, err := os.ReadFile("site/index.html")
	require.NoError(t, err)
	assert.Contains(t, string(page), "No scenario ran")
	assert.Contains(t, string(page), `href="3-ladder.html#L-06">이름 중복 금지`)
}

const teaReport = `[{"uri": "features/tea.feature", "name": "Tea", "elements": [{"name": "A cup", "line": 2,
	"steps": [{"keyword": "Then ", "name": "it steams", "result": {"status": "passed"}}]}]}]`

// enterTeaShop goes into a project that has never heard of dari, and whose site is green.
func enterTeaShop(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("features", 0o777))
	saveForDocs(t, "features/tea.feature", "Feature: Tea\n  Scenario: A cup\n    Then it steams\n")
	saveForDocs(t, "cucumber.json", teaReport)
	out, complaint, status := runKata("docs", "--features", "features", "--results", "cucumber.json")
	require.Zero(t, status, complaint)
	require.Contains(t, out, "index.html: scenarios: 1 passed, 0 failed, 0 not run\n")
	require.Contains(t, firstPage(t), "Every scenario passed")
}

func TestDocsSpeaksOfKoreanFeaturesInKorean(t *testing.T) {
	enterTeaShop(t)
	saveForDocs(t, "features/tea.feature", "# language: ko\n기능: 차\n시나리오: 한 잔\n그러면 김이 난다\n")
	out, _, _ := runKata("docs", "--features", "features")
	assert.Contains(t, out, "index.html: 시나리오: 통과 0, 실패 0, 미실행 1\n")

	saveForDocs(t, "site/index.html", "my home page")
	_, complaint, _ := runKata("docs", "--features", "features")
	assert.Contains(t, complaint, "덮어쓰지 않았습니다")
}

func saveForDocs(t *testing.T, path, text string) {
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
}

func firstPage(t *testing.T) string {
	page, err := os.ReadFile("site/index.html")
	require.NoError(t, err)
	return string(page)
}

func TestDocsTurnsAGreenSiteRedWhenItsResultsOrFeaturesGoWrong(t *testing.T) {
	for _, harm := range []struct{ path, text, told string }{
		{"cucumber.json", "", "No scenario was recorded in cucumber.json"},
		{"cucumber.json", "[] \r\n", "No scenario was recorded in cucumber.json"},
		{"cucumber.json", teaReport[:90], "cucumber.json is cut short"},
		{"cucumber.json", "FAIL [build failed]", "cucumber.json is not godog"},
		{"cucumber.json", `[{"key": "coffee.feature: A mug #00", "driver": "mocks"}]`, "from other features"},
		{"features/tea.feature", "Feature: Tea\n  Scenario: A cup\n    Then it boils\n", "edited after the run"},
		{"features/tea.feature", "Feture: Tea\n", "features/tea.feature:1: broken Gherkin"},
		{"features/more.feature", "Feature: More\nSenario: A pot\nThen it steams\n", "more.feature:2: a mistyped"},
	} {
		t.Run(harm.told, func(t *testing.T) {
			enterTeaShop(t)
			saveForDocs(t, harm.path, harm.text)
			_, complaint, status := runKata("docs", "--features", "features", "--results", "cucumber.json")
			assert.Equal(t, 1, status)
			assert.Contains(t, complaint, harm.told)
			assert.Contains(t, firstPage(t), harm.told)
			assert.Contains(t, firstPage(t), "This run failed")
		})
	}
}

func TestDocsRefusesWhatIsNoFolderOfFeaturesAndWritesNothing(t *testing.T) {
	enterTeaShop(t)
	before := firstPage(t)
	for folder, told := range map[string]string{
		"nowhere": "nowhere", "site": "site: there is no .feature file", "features/tea.feature": "is a file",
		"": "needs the name of a folder",
	} {
		_, complaint, status := runKata("docs", "--features", folder)
		assert.Contains(t, complaint, told)
		assert.Equal(t, 2, status)
	}
	assert.Equal(t, before, firstPage(t))
}

func TestDocsShowsWhatTheTestsPrintedIfTheyWroteNoReport(t *testing.T) {
	enterTeaShop(t)
	here, err := os.Getwd()
	require.NoError(t, err)
	saveForDocs(t, "cucumber.json", "[]")
	saveForDocs(t, "test.log", "\ufeff"+filepath.ToSlash(here)+"/game/game.go:5:2: undefined: kettle\r\n")

	_, _, status := runKata("docs", "--features", "features", "--results", "cucumber.json", "--log", "test.log")

	assert.Equal(t, 1, status)
	assert.Contains(t, firstPage(t), ">\ngame/game.go:5:2: undefined: kettle</pre>")
}

// assertWithdrawn wants every file of the tea shop's site, but for one, to tell the cause.
func assertWithdrawn(t *testing.T, cause, except string) {
	files, err := filepath.Glob("site/[^.]*")
	require.NoError(t, err)
	require.Len(t, files, 5)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		if filepath.Base(file) != except {
			assert.Regexp(t, `(?s)could not be brought up to date.*`+cause, string(text), file)
		}
	}
}

func TestASiteWhoseResultsAreMissingDoesNotStayGreen(t *testing.T) {
	enterTeaShop(t)
	_, _, status := runKata("docs", "--features", "features", "--results", "gone.json")
	assert.Equal(t, 2, status)
	assertWithdrawn(t, "gone.json", "")

	_, complaint, status := runKata("docs", "--features", "features", "--results", "cucumber.json")
	assert.Zero(t, status, complaint)
	assert.Contains(t, firstPage(t), "Every scenario passed")
}

func TestDocsDoesNotOverwriteSomebodysOwnPageNorLeaveTheOthersGreen(t *testing.T) {
	enterTeaShop(t)
	saveForDocs(t, "site/index.html", "my home page")
	_, complaint, status := runKata("docs", "--features", "features")
	assert.Contains(t, complaint, "index.html would be overwritten")
	assert.Equal(t, 2, status)
	assert.Equal(t, "my home page", firstPage(t))
	assertWithdrawn(t, "index.html would be overwritten", "index.html")
}

func TestDocsRefusesToReplaceAPageThatWasEdited(t *testing.T) {
	for state, results := range map[string]string{"a site": "cucumber.json", "a notice": "gone.json"} {
		for _, page := range []string{"site/index.html", "site/junit.xml"} {
			enterTeaShop(t)
			runKata("docs", "--features", "features", "--results", results)
			text, err := os.ReadFile(page)
			require.NoError(t, err)
			edited := string(text) + "<!-- ask about the kettle -->"
			saveForDocs(t, page, edited)

			_, complaint, status := runKata("docs", "--features", "features", "--results", "cucumber.json")

			assert.Contains(t, complaint, filepath.FromSlash(page)+" would be overwritten", state)
			assert.Equal(t, 2, status)
			text, err = os.ReadFile(page)
			require.NoError(t, err)
			assert.Equal(t, edited, string(text))
		}
	}
}
