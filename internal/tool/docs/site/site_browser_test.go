//go:build slow && browser

package site_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/docs"
	"dari/features"
	"dari/internal/harness/screen"
	"dari/internal/testkit"
	"dari/internal/tool/docs/results"
	"dari/internal/tool/docs/site"
)

func openTea(t *testing.T, page string) (tab testkit.Tab, dir string) {
	_, dir = writeTea(t)
	tab = testkit.NewTab(t)
	tab.Open(dir + "/" + page)
	return tab, dir
}

// follow clicks a link, and waits for something that only the next page has.
func follow(tab testkit.Tab, link, next string) {
	tab.Do(chromedp.Click(chromedp.CSS(link)), chromedp.WaitVisible(chromedp.CSS(next)))
}

func texts(tab testkit.Tab, selector string) []string {
	return testkit.Eval[[]string](tab, "[...document.querySelectorAll(`"+selector+"`)]"+
		`.filter((e) => e.checkVisibility()).map((e) => e.innerText.trim().replace(/\s+/g, " "))`)
}

func TestARequirementIsOneClickFromItsTranscriptAndOneBack(t *testing.T) {
	tab, _ := openTea(t, "index.html")
	assert.Equal(t, []string{"passed 통과", "failed 실패", "no scenario 시나리오 없음"}, texts(tab, ".requirements .status"))

	follow(tab, `[id="1-tea-1"] a`, "article:target .console")
	assert.Equal(t, "Tea is hot", tab.Text("article:target h3"))
	follow(tab, "article:target .required a", "tr:target")
	assert.Equal(t, "온도 유지", tab.Text("tr:target a"))
}

func TestAScenarioLeadsToItsTextAndToTheCodeOfItsSteps(t *testing.T) {
	tab, dir := openTea(t, "1-tea.html")
	follow(tab, "#A-01 h4 a", ".source :target")
	assert.Equal(t, []string{"Scenario: A cup"}, texts(tab, ":target"))

	tab.Open(dir + "/1-tea.html")
	follow(tab, "#A-01 .steps a", ".source :target")
	assert.Equal(t, []string{"func itIs(warmth string) {}"}, texts(tab, ":target"))
}

func TestAFailureComesFirstWithItsStepPlaceAndDiff(t *testing.T) {
	tab, _ := openTea(t, "index.html")
	assert.Equal(t, []string{`A-02 Later | cold | ✗ Then it is "cold" features/1-tea/a.feature:14 features/1-tea/steps_test.go:3 ` +
		`Expected 기대 cold Actual 실제 hot`}, texts(tab, "main > :first-child article"))

	follow(tab, "#failures h3 a", ".scenario:target .comparison")
	assert.Equal(t, []string{`Then it is "cold" failed 실패 And it is "hot" not run 미실행`}, texts(tab, "details .steps"))
}

func TestTheSearchOfEveryPageFindsEveryKindOfText(t *testing.T) {
	tab, dir := openTea(t, "index.html")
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
		tab.Do(chromedp.SendKeys(chromedp.CSS("#search input"), search.words+kb.Enter), chromedp.WaitVisible(chromedp.CSS("output:not(:empty)")))
		assert.ElementsMatch(t, search.found, texts(tab, "#found a")[:len(search.found)], search.words)
	}
	assert.Equal(t, "물을 따릅니다.", texts(tab, "#found small")[0])

	tab.Do(chromedp.SendKeys(chromedp.CSS(`select[name="kind"]`), "h"))
	assert.Equal(t, []string{"A-03 For two"}, texts(tab, "#found a"))
	follow(tab, "#found li:not([hidden]) a", ".scenario:target .console")
	tab.Do(chromedp.KeyEvent("/"))
	assert.Equal(t, "q", testkit.Eval[string](tab, "document.activeElement.name"))
}

func TestTheBrowsersOwnFindReadsHangulInATranscript(t *testing.T) {
	tab, _ := openTea(t, "1-tea.html")
	assert.True(t, testkit.Eval[bool](tab, `find("물을 따릅니다.")`))
}

func TestLabelsEndOverTheirPolesWhateverTheFont(t *testing.T) {
	tab, dir := openTea(t, "1-tea.html")
	page := read(t, dir, "1-tea.html")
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

func TestNoKeywordBreaksInAWideFont(t *testing.T) {
	tab, _ := openTea(t, "1-tea.html")
	lines := testkit.Eval[float64](tab, `Math.max(...[...document.querySelectorAll(".steps b")].map((keyword) => {
		keyword.style.letterSpacing = ".5em";
		const text = new Range();
		text.selectNodeContents(keyword);
		return new Set([...text.getClientRects()].map((line) => line.top)).size;
	}))`)
	assert.InDelta(t, 1, lines, 0)
}

func TestPrintingKeepsTheTranscriptsThatAreFolded(t *testing.T) {
	tab, _ := openTea(t, "1-tea.html")
	assert.Len(t, texts(tab, ".console"), 1)
	_, err := chromedp.Call(tab.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	require.NoError(t, err)
	assert.Len(t, texts(tab, ".console"), 4)
}

// writeRealSite gives every real scenario a wide transcript, and fails the first of each rule.
func writeRealSite(t *testing.T) (dir string) {
	b := readTea(t, features.Files, docs.Requirements)
	wide := strings.Repeat("넓은", 100)
	outcomes := []results.Outcome{results.Problem(wide, wide)}
	for _, rule := range b.Rules() {
		for i, c := range rule.Cases() {
			outcome := results.Outcome{Key: results.Key(c.Pickle), Transcript: screen.Transcript{{Source: screen.Stdout, Text: wide}}}
			if i == 0 {
				outcome.Failure = &results.Failure{Message: wide, Mismatch: &screen.Mismatch{Expected: wide, Actual: "a" + wide}}
			}
			outcomes = append(outcomes, outcome)
		}
	}
	dir = t.TempDir()
	require.NoError(t, site.New(b, outcomes).Write(dir))
	return dir
}

func TestEveryRealPageFitsAPhoneAndSpeaksKorean(t *testing.T) {
	pages, err := filepath.Glob(writeRealSite(t) + "/*.html")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	tab := testkit.NewTab(t)
	for _, page := range pages {
		tab.Open(page)
		tab.AssertFitsAndFollowsTheme()
		assert.Subset(t, texts(tab, "nav a"), []string{"Requirements 요구 사항", "Bridge crossing 다리 건너기"})
		assert.Subset(t, []string{"passed 통과", "failed 실패", "not run 미실행", "no scenario 시나리오 없음"}, texts(tab, "span.status"))
	}
}

func TestTheListsOwnTermsFindTheirRules(t *testing.T) {
	tab := testkit.NewTab(t)
	tab.Open(writeRealSite(t) + "/search.html")
	for term, id := range map[string]string{"중복": "L-06", "자연수": "L-11", "재시도": "B-08", "재시작": "B-09", "null": "L-03"} {
		testkit.Eval[bool](tab, `document.querySelector("#search input").select(), document.execCommand("insertText", false, "`+term+`")`)
		assert.Contains(t, texts(tab, "#found .id"), id, term)
		assert.NotContains(t, texts(tab, "#found .id"), "N-01", term)
	}
}

// The sentences are not those of the lists, but are worded as such lists are.
func TestAWholeSentenceFindsItsRuleAmongTheFirstFive(t *testing.T) {
	tab := testkit.NewTab(t)
	tab.Open(writeRealSite(t) + "/search.html")
	for sentence, id := range map[string]string{
		"- [x] 참여자들의 이름이 서로 중복되어서는 안 된다.": "L-06",
		"재시작을 하더라도 같은 다리가 재사용되어야 한다":      "B-09",
		"b-09": "B-09",
		"높이로는 자연수만을 받도록 한다":        "L-11",
		"3. 가로줄의 개수를 정할 때는 난수를 쓴다": "N-05",
		"첫 시도까지 포함해서 시도한 횟수를 센다":   "B-11",
	} {
		testkit.Eval[bool](tab, `document.querySelector("#search input").select(), document.execCommand("insertText", false, "`+sentence+`")`)
		assert.Contains(t, strings.Join(texts(tab, "#found li:nth-child(-n+5) .id"), " "), id, sentence)
	}

	testkit.Eval[bool](tab, `document.querySelector("#search input").select(), document.execCommand("insertText", false, "B-11")`)
	assert.Equal(t, "rule", testkit.Eval[string](tab, `document.querySelector("#found li").dataset.what`), "an id finds its rule first")
}

func TestEverySpaceOfAStepOrACellTakesRoom(t *testing.T) {
	_, dir := writeShop(t, shop(`Feature: Spaces
  Scenario Outline: Names
    Given the name "a b" or "a   b"
      | a b | a   b |
    Then it is "<name>"
    Examples:
      | name  |
      | a b   |
      | a   b |`), nil)
	tab := testkit.NewTab(t)
	tab.Open(dir + "/features.html")
	for selector, want := range map[string]string{
		".steps a": `the name "a b" or "a   b"`, ".data td + td": "a   b", "details + details summary span": "a   b",
	} {
		assert.Equal(t, want, tab.Text(selector))
	}
}

func TestADifferenceLateInALongScreenIsMarkedAndInViewOnAPhone(t *testing.T) {
	b := shop("Feature: Till\nScenario: Receipt\nThen it is printed")
	same, wide := strings.Repeat("a line\n", 300), strings.Repeat("wide ", 25)
	_, dir := writeShop(t, b, &results.Failure{Mismatch: &screen.Mismatch{Expected: same + wide + "3\n" + same, Actual: same + wide + "5\n" + same}})
	tab := testkit.NewTab(t)
	tab.Open(dir + "/index.html")
	assert.Equal(t, []string{wide + "3", wide + "5"}, texts(tab, ".differs"))
	assert.True(t, testkit.Eval[bool](tab, `[...document.querySelectorAll(".comparison pre")].every((screen) =>
		screen.scrollWidth <= screen.clientWidth && screen.offsetHeight < innerHeight / 2)`))
}

func TestAnybodysPagesFitAPhoneAndCanBeSearched(t *testing.T) {
	_, dir := writeShop(t, shop(shopFeature), &results.Failure{Message: strings.Repeat("long", 200)})
	pages, err := filepath.Glob(dir + "/*.html")
	require.NoError(t, err)
	tab := testkit.NewTab(t)
	for _, page := range pages {
		tab.Open(page)
		tab.AssertFitsAndFollowsTheme()
	}
	tab.Do(chromedp.SendKeys(chromedp.CSS("#search input"), "a voucher of mine"))
	assert.Equal(t, "By voucher", texts(tab, "#found a")[0])
}
