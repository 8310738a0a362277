//go:build slow || browser

package browser_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/screen"
	"dari/internal/testkit"
	"dari/internal/tool/docs/results"
)

func TestSiteARequirementIsOneClickFromItsTranscriptAndOneBack(t *testing.T) {
	tab, _ := siteOpenTea(t, "index.html")
	assert.Equal(t, []string{"passed 통과", "failed 실패", "no scenario 시나리오 없음"},
		siteTexts(tab, ".requirements .status"))

	siteFollow(tab, `[id="1-tea-1"] a`, "article:target .console")
	assert.Equal(t, "Tea is hot", tab.Text("article:target h3"))
	siteFollow(tab, "article:target .required a", "tr:target")
	assert.Equal(t, "온도 유지", tab.Text("tr:target a"))
}

func TestSiteAScenarioLeadsToItsTextAndToTheCodeOfItsSteps(t *testing.T) {
	tab, dir := siteOpenTea(t, "1-tea.html")
	siteFollow(tab, "#A-01 h4 a", ".source :target")
	assert.Equal(t, []string{"Scenario: A cup"}, siteTexts(tab, ":target"))

	tab.Open(dir + "/1-tea.html")
	siteFollow(tab, "#A-01 .steps a", ".source :target")
	assert.Equal(t, []string{"func itIs(warmth string) {}"}, siteTexts(tab, ":target"))
}

func TestSiteTheNextFailureIsOnTheFirstPageWithItsStepPlaceAndDiff(t *testing.T) {
	tab, _ := siteOpenTea(t, "index.html")
	assert.Equal(t, []string{`A-02 Later | cold | Tea cools ✗ Then it is "cold" features/1-tea/a.feature:14 ` +
		`features/1-tea/steps_test.go:3 Expected 기대 cold Actual 실제 hot`},
		siteTexts(tab, "#failures article"))

	siteFollow(tab, "#failures h3 a", ".scenario:target .comparison")
	assert.Equal(t, []string{`Then it is "cold" failed 실패 And it is "hot" not run 미실행`},
		siteTexts(tab, "details .steps"))
}

func TestSiteTheSearchOfEveryPageFindsEveryKindOfText(t *testing.T) {
	tab, dir := siteOpenTea(t, "index.html")
	for _, search := range []struct {
		page, words string
		found       []string
	}{
		{"index.html", "주전자", []string{"주전자 객체"}},
		{"index.html", "CUPS wash", []string{"A-04 Cups are washed"}},
		{"1-tea.html", "나눠 마신다", []string{"A-03 Tea is shared"}},
		{"1-tea.html", `"cold"`, []string{"A-02 Later"}},
		{"features-1-tea-a.feature.html", "물을 따릅니다", []string{"A-01 A cup", "A-02 Later", "A-03 For two"}},
	} {
		tab.Open(dir + "/" + search.page)
		tab.Submit("#search input", search.words)
		assert.ElementsMatch(t, search.found, siteTexts(tab, "#found a")[:len(search.found)], search.words)
	}
	assert.Equal(t, "물을 따릅니다.", siteTexts(tab, "#found small")[0])

	tab.Type(`select[name="kind"]`, "h")
	assert.Equal(t, []string{"A-03 For two"}, siteTexts(tab, "#found a"))
	siteFollow(tab, "#found li:not([hidden]) a", ".scenario:target .console")
	tab.Type("nav a", "/")
	assert.Equal(t, "q", testkit.Eval[string](tab, "document.activeElement.name"))
}

func TestSiteTheBrowsersOwnFindReadsHangulInATranscript(t *testing.T) {
	tab, _ := siteOpenTea(t, "1-tea.html")
	assert.True(t, testkit.Eval[bool](tab, `find("물을 따릅니다.")`))
}

func TestSiteLabelsEndOverTheirPolesWhateverTheFont(t *testing.T) {
	tab, dir := siteOpenTea(t, "1-tea.html")
	page := siteRead(t, dir+"/1-tea.html")
	for _, font := range []string{"monospace", "'DejaVu Sans Mono'", "'Noto Sans Mono CJK KR'", "'Liberation Mono'"} {
		restyled := page + "<style>pre { font-family: " + font + ", monospace }</style>"
		require.NoError(t, os.WriteFile(dir+"/restyled.html", []byte(restyled), 0o666))
		tab.Open(dir + "/restyled.html")
		drift := testkit.Eval[float64](tab, `(() => {
			const [labels, poles] = document.querySelectorAll("details[open] .stdout");
			return labels.getBoundingClientRect().right - poles.getBoundingClientRect().right;
		})()`)
		assert.InDelta(t, 0, drift, 1, font)
	}
}

func TestSiteNoKeywordBreaksInAWideFont(t *testing.T) {
	tab, _ := siteOpenTea(t, "1-tea.html")
	lines := testkit.Eval[float64](tab, `Math.max(...[...document.querySelectorAll(".steps b")].map((keyword) => {
		keyword.style.letterSpacing = ".5em";
		const text = new Range();
		text.selectNodeContents(keyword);
		return new Set([...text.getClientRects()].map((line) => line.top)).size;
	}))`)
	assert.InDelta(t, 1, lines, 0)
}

func TestSitePrintingKeepsTheTranscriptsThatAreFolded(t *testing.T) {
	tab, _ := siteOpenTea(t, "1-tea.html")
	assert.Len(t, siteTexts(tab, ".console"), 1)
	testkit.Eval[bool](tab, `addEventListener("beforeprint", () => {
		window.printed = document.querySelectorAll("details[open] .console").length;
	}), true`)
	assert.Contains(t, tab.Print(), "%PDF")
	assert.Equal(t, 4, testkit.Eval[int](tab, "window.printed"))
	assert.Len(t, siteTexts(tab, ".console"), 1, "they are folded again")
}

func TestSitePrintsInDarkInkWhateverTheTheme(t *testing.T) {
	tab, _ := siteOpenTea(t, "1-tea.html")
	if !tab.IsChromium() {
		t.Skip("only Chromium can emulate paper")
	}
	_, err := chromedp.Call(tab.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: "print", Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	require.NoError(t, err)
	assert.Equal(t, "rgb(34, 37, 42)", testkit.Eval[string](tab, `getComputedStyle(document.body).color`))
}

func TestSiteEveryRealPageFitsAPhoneAndSpeaksKorean(t *testing.T) {
	pages, err := filepath.Glob(siteOfDari(t) + "/*.html")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	tab := testkit.NewTab(t)
	for _, page := range pages {
		tab.Open(page)
		tab.AssertFitsAndFollowsTheme()
		assert.Subset(t, siteTexts(tab, "nav a"), []string{"Requirements 요구 사항", "Bridge crossing 다리 건너기"})
		assert.Subset(t, []string{"passed 통과", "failed 실패", "not run 미실행", "no scenario 시나리오 없음"},
			siteTexts(tab, "span.status"))
	}
}

func TestSiteTheListsOwnTermsFindTheirRules(t *testing.T) {
	tab := testkit.NewTab(t)
	tab.Open(siteOfDari(t) + "/search.html")
	for term, id := range map[string]string{
		"중복": "L-06", "자연수": "L-11", "재시도": "B-08", "재시작": "B-09", "null": "L-03",
	} {
		siteSearch(tab, term)
		assert.Contains(t, siteTexts(tab, "#found .id"), id, term)
		assert.NotContains(t, siteTexts(tab, "#found .id"), "N-01", term)
	}
}

// The sentences are not those of the lists, but are worded as such lists are.
func TestSiteAWholeSentenceFindsItsRuleAmongTheFirstFive(t *testing.T) {
	tab := testkit.NewTab(t)
	tab.Open(siteOfDari(t) + "/search.html")
	for sentence, id := range map[string]string{
		"- [x] 참여자들의 이름이 서로 중복되어서는 안 된다.": "L-06",
		"재시작을 하더라도 같은 다리가 재사용되어야 한다":      "B-09",
		"b-09": "B-09",
		"높이로는 자연수만을 받도록 한다":        "L-11",
		"3. 가로줄의 개수를 정할 때는 난수를 쓴다": "N-05",
		"첫 시도까지 포함해서 시도한 횟수를 센다":   "B-11",
	} {
		siteSearch(tab, sentence)
		assert.Contains(t, strings.Join(siteTexts(tab, "#found li:nth-child(-n+5) .id"), " "), id, sentence)
	}

	siteSearch(tab, "B-11")
	first := testkit.Eval[string](tab, `document.querySelector("#found li").dataset.what`)
	assert.Equal(t, "rule", first, "an id finds its rule first")
}

func TestSiteEverySpaceOfAStepOrACellTakesRoom(t *testing.T) {
	dir := siteOfShop(t, `Feature: Spaces
  Scenario Outline: Names
    Given the name "a b" or "a   b"
      | a b | a   b |
    Then it is "<name>"
    Examples:
      | name  |
      | a b   |
      | a   b |`, nil)
	tab := testkit.NewTab(t)
	tab.Open(dir + "/features.html")
	for selector, want := range map[string]string{
		".steps a": `the name "a b" or "a   b"`, ".data td + td": "a   b", "details + details summary span": "a   b",
	} {
		assert.Equal(t, want, tab.Text(selector))
	}
}

func TestSiteADifferenceLateInALongScreenIsMarkedAndInViewOnAPhone(t *testing.T) {
	same, wide := strings.Repeat("a line\n", 300), strings.Repeat("wide ", 25)
	screens := &screen.Mismatch{Expected: same + wide + "3\n" + same, Actual: same + wide + "5\n" + same}
	dir := siteOfShop(t, "Feature: Till\nScenario: Receipt\nThen it is printed", &results.Failure{Mismatch: screens})
	tab := testkit.NewTab(t)
	tab.Open(dir + "/index.html")
	assert.Equal(t, []string{wide + "3", wide + "5"}, siteTexts(tab, ".differs"))
	assert.True(t, testkit.Eval[bool](tab, `[...document.querySelectorAll(".comparison pre")].every((screen) =>
		screen.scrollWidth <= screen.clientWidth && screen.offsetHeight < innerHeight / 2)`))
}

func TestSiteAnybodysPagesFitAPhoneAndCanBeSearched(t *testing.T) {
	shop := siteRead(t, siteData+"/shop.feature")
	dir := siteOfShop(t, shop, &results.Failure{Message: strings.Repeat("long", 200)})
	pages, err := filepath.Glob(dir + "/*.html")
	require.NoError(t, err)
	tab := testkit.NewTab(t)
	for _, page := range pages {
		tab.Open(page)
		tab.AssertFitsAndFollowsTheme()
	}
	tab.Type("#search input", "a voucher of mine")
	assert.Equal(t, "By voucher", siteTexts(tab, "#found a")[0])
}

func TestSiteAWideOutlinesStatusIsInViewOnAPhone(t *testing.T) {
	const outline = "Feature: F\nScenario Outline: S\nThen <a><b><c><d><e>\nExamples:\n|a|b|c|d|e|\n|1|2|3|4|5|"
	tab := testkit.NewTab(t)
	tab.Open(siteOfShop(t, outline, nil) + "/features.html")
	right := testkit.Eval[float64](tab, `document.querySelector("summary .status").getBoundingClientRect().right`)
	assert.Less(t, right, 345.0)
}

func TestSiteALinkWithAKoreanNameOpensItsScenario(t *testing.T) {
	const outline = "Feature: F\nScenario Outline: 계산\nThen <a>\nExamples:\n|a|\n|1|"
	tab := testkit.NewTab(t)
	tab.Open(siteOfShop(t, outline, nil) + "/index.html")
	siteFollow(tab, ".list a", ".scenario:target details[open]")
	assert.Equal(t, "계산", tab.Text(":target .written"))
}

func TestSiteSearchWithoutJavaScriptSaysSoAndListsNothing(t *testing.T) {
	tab, dir := siteOpenTea(t, "index.html")
	if !tab.IsChromium() {
		t.Skip("only Chromium can turn scripts off for a tab")
	}
	off := emulation.SetScriptExecutionDisabledParams{Value: true}
	_, err := chromedp.Call(tab.Context, emulation.SetScriptExecutionDisabled, off)
	require.NoError(t, err)
	tab.Open(dir + "/search.html")
	assert.Contains(t, tab.Text("main"), "The search needs JavaScript.")
	assert.Empty(t, siteTexts(tab, "#found li"))
}
