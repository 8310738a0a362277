package kata_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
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

func runTeaDocs(results string, more ...string) (complaint string, status int) {
	_, complaint, status = runKata(append([]string{"docs", "--features", "features", "--results", results}, more...)...)
	return complaint, status
}

func TestDocsIsRedOverBrokenCodeAndHeadsThePageWithTheCause(t *testing.T) {
	const compileError = "# tea [tea.test]\n./pot_test.go:6:2: undefined: pour\nFAIL\ttea [build failed]\n"
	for _, c := range []struct{ report, log, cause string }{
		{"[]", compileError, "pot_test.go:6:2: undefined: pour"},
		{teaReport, compileError, "pot_test.go:6:2: undefined: pour"},
		{teaReport, "--- FAIL: TestPot (0.00s)\n    pot_test.go:6: cold\n", "The test TestPot fails"},
		{"[]", "    steps_test.go:9: It cannot run.\n        features/tea.feature:3: no quotes\n", "features/tea.feature:3: no quotes"},
	} {
		enterTeaShop(t)
		saveForDocs(t, "pot_test.go", "const secret = 1\n\n\n\n\npour()\n")
		saveForDocs(t, "cucumber.json", c.report)
		saveForDocs(t, "test.log", c.log)
		complaint, status := runTeaDocs("cucumber.json", "--log", "test.log")
		assert.Equal(t, c.cause+"\n", complaint)
		assert.Equal(t, 1, status)
		if c.log == compileError {
			assert.Contains(t, firstPage(t), `<h3><a href="pot_test.go.html#L6">`+c.cause)
			excerpt, _ := os.ReadFile("site/pot_test.go.html")
			assert.Contains(t, string(excerpt), `id="L6">pour()`)
			assert.NotContains(t, string(excerpt), "secret")
		}
	}
}

func TestDocsKeepsAFileThatItCannotParseInView(t *testing.T) {
	enterTeaShop(t)
	saveForDocs(t, "features/tea.feature", "# language: ko\n기능: 차\n규칙: 뜨겁다\n시나리오: 잔\n그러면 김이 난다\nRule: 달다\n규칙: 맑다\n")
	complaint, status := runTeaDocs("cucumber.json")
	assert.Regexp(t, `^features/tea.feature:6: 한국어 파일에서는 "Rule:" 대신 "규칙:".*\n$`, complaint)
	assert.Equal(t, 1, status)
	assert.Regexp(t, `(?s)0 / 3.*href="features-tea.feature.html#L6".*맑다</a> <span class="status unreadable">읽을 수 없음`, firstPage(t))
}

func TestDocsReadsWhatOtherCucumbersWriteOrNamesTheFormat(t *testing.T) {
	enterTeaShop(t)
	require.NoError(t, os.Rename("features/tea.feature", "features/hot tea.feature"))
	for _, uri := range []string{"classpath:features/hot%20tea.feature", "classpath:hot%20tea.feature", "file:///shop/features/hot%20tea.feature"} {
		foreign := strings.NewReplacer("features/tea.feature", uri, `"result"`, `"embeddings": [{"data": "as it is!"}], "result"`)
		saveForDocs(t, "r.json", foreign.Replace(teaReport))
		complaint, status := runTeaDocs("r.json")
		assert.Zero(t, status, complaint)
	}
	saveForDocs(t, "r.ndjson", `{"meta":{}}`+"\n"+`{"source":{}}`)
	complaint, _ := runTeaDocs("r.ndjson")
	assert.Equal(t, "r.ndjson is in Cucumber's message format (NDJSON)\n", complaint)
}
