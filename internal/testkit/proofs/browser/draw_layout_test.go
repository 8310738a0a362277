//go:build slow || browser

package browser_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/draw"
	"dari/internal/testkit"
)

func drawNumbers(count int) (names []string) {
	for number := range count {
		names = append(names, strconv.Itoa(number+1))
	}
	return names
}

func TestDrawAnExactMatchComesFirstAndBackKeepsTheListTrue(t *testing.T) {
	tab := testkit.NewTab(t)
	results := drawPage(tab, drawNumbers(5000)...)
	tab.Do(chromedp.SendKeys(chromedp.CSS("#search"), "7"))
	assert.Equal(t, []string{"7", results["7"]}, drawList(tab, "#list")[:2])

	// What a browser does on Back: it fills the box without an input event.
	testkit.Eval[bool](tab,
		`document.querySelector("#search").value = "4999", dispatchEvent(new Event("pageshow")),
		new Promise((done) => setTimeout(done, 0, true))`)
	assert.Equal(t, []string{"4999", results["4999"]}, drawList(tab, "#list")[:2])
}

func TestDrawAWideLadderSaysSoAndIsSearchedWithoutSpoilingIt(t *testing.T) {
	tab := testkit.NewTab(t)
	tab.Prefer("prefers-reduced-motion", "reduce")
	results := drawPage(tab, drawNumbers(30)...)
	tab.Do(chromedp.WaitVisible(chromedp.CSS("#hint")), chromedp.SendKeys(chromedp.CSS("#search"), "3"))
	assert.Equal(t, []string{"3", "30", "13", "23"}, drawList(tab, "#list"))
	tab.Do(chromedp.KeyEvent("0" + kb.Enter))
	assert.Equal(t, "30 → "+results["30"], tab.Text("#news"))
}

func TestDrawRevealAllBringsTheTeamsIntoView(t *testing.T) {
	tab := testkit.NewTab(t)
	drawPageFor(tab, draw.Teams(2, strconv.Itoa), strings.Fields("철수 영희 민수 지은"))
	tab.Do(chromedp.Click(chromedp.CSS("#reveal")))
	assert.Equal(t, strings.Fields("1 지은 민수 2 영희 철수"), drawList(tab, "#list"))
	assert.True(t, strings.HasPrefix(tab.Text("#list code"), "1cd2ed8c"))
	assert.True(t,
		testkit.Eval[bool](tab, `document.querySelector("#list").getBoundingClientRect().bottom <= innerHeight`))
}

func TestDrawLabelsBreakOnlyBetweenWords(t *testing.T) {
	tab := testkit.NewTab(t)
	drawPage(tab, append(drawNumbers(8), "Christopher", "아메리카노라떼")...)
	assert.Equal(t, 1,
		testkit.Eval[int](tab, `Math.max(...[...document.querySelectorAll("#names button")].map((button) => {
		const text = new Range();
		text.selectNodeContents(button);
		return text.getClientRects().length;
	}))`))
}

func TestDrawEveryLabelHasEnoughContrast(t *testing.T) {
	tab := testkit.NewTab(t)
	drawPage(tab, drawNumbers(100)...)
	for _, theme := range []string{"light", "dark"} {
		tab.Prefer("prefers-color-scheme", theme)
		assert.GreaterOrEqual(t, testkit.Eval[float64](tab, `(() => {
			const light = (colour) => colour.match(/\d+/g).slice(0, 3).map((c) => ((c / 255 + .055) / 1.055) ** 2.4)
				.reduce((sum, c, i) => sum + c * [.2126, .7152, .0722][i], .05);
			const behind = (e) => getComputedStyle(e.closest("#stage, body")).backgroundColor;
			const ratios = [...document.querySelectorAll("#names button, #hint, footer")]
				.map((e) => light(getComputedStyle(e).color) / light(behind(e)));
			return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
		})()`), 4.5, theme)
	}
}

func TestDrawPrintHasEveryNameAndResult(t *testing.T) {
	tab := testkit.NewTab(t)
	_, err := chromedp.Call(tab.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	require.NoError(t, err)
	for _, count := range []int{30, 300} {
		drawPage(tab, drawNumbers(count)...)
		assert.True(t,
			testkit.Eval[bool](tab,
				`dispatchEvent(new Event("beforeprint")), document.querySelector("#paper").checkVisibility()`))
		assert.Len(t, drawList(tab, "#paper"), 2*count)
		assert.False(t, testkit.Eval[bool](tab, `[...document.querySelectorAll("#board > div > *")].some((label) =>
			label.innerText === "" || label.getBoundingClientRect().right > innerWidth)`))
	}
}

func TestDrawAPrintIsTheSameAfterATap(t *testing.T) {
	tab := testkit.NewTab(t)
	printed := func(before string) string {
		tab.Prefer("prefers-reduced-motion", "reduce")
		drawPage(tab, "철수", "영희", "하늘")
		testkit.Eval[bool](tab, before+`, dispatchEvent(new Event("beforeprint"))`)
		_, err := chromedp.Call(tab.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		require.NoError(t, err)
		return tab.Text("main")
	}

	afterATap := printed(`document.querySelector("#names button").click()`)

	assert.NotContains(t, afterATap, "→")
	assert.Equal(t, printed(`0`), afterATap)
}

func TestDrawAPrintedResultIsFarNearerToItsOwnNameThanToTheNextColumn(t *testing.T) {
	tab := testkit.NewTab(t)
	_, err := chromedp.Call(tab.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	require.NoError(t, err)
	tab.Do(chromedp.EmulateViewport(720, 1000))
	drawPage(tab, drawHangulNames(30)...)
	gaps := testkit.Eval[[]float64](tab, `(() => {
		dispatchEvent(new Event("beforeprint"));
		const boxes = (tag) => [...document.querySelectorAll("#paper " + tag)].map((e) => e.getBoundingClientRect());
		const [names, [result]] = [boxes("span"), boxes("b")];
		return [result.left - names[0].right, names.find((name) => name.left > result.right).left - result.right];
	})()`)
	assert.Less(t, 4*gaps[0], gaps[1])
}

func TestDrawAPrintedRowHasItsTeamBesideIt(t *testing.T) {
	tab := testkit.NewTab(t)
	drawPageFor(tab, draw.Teams(2, strconv.Itoa), strings.Fields("철수 영희 민수 지은"))
	testkit.Eval[bool](tab, `dispatchEvent(new Event("beforeprint"))`)
	assert.Equal(t, strings.Fields("1 지은 1 민수 1 2 영희 2 철수 2"), drawList(tab, "#paper"))
}

func TestDrawThePictureOfManyNamesIsNoWiderThanAPhoneCanShow(t *testing.T) {
	tab := testkit.NewTab(t)
	drawPage(tab, drawHangulNames(100)...)
	assert.Less(t, drawPicture(tab).Bounds().Dx(), 1500)
}

func TestDrawTheResultOfARideIsInViewWhereverTheRideEnds(t *testing.T) {
	tab := testkit.NewTab(t)
	tab.Prefer("prefers-reduced-motion", "reduce")
	results := drawPage(tab, drawNumbers(100)...)

	tab.Do(chromedp.Click(chromedp.CSS("#names button")))

	assert.Positive(t, testkit.Eval[float64](tab, `scrollY`))
	assert.Equal(t, "1 → "+results["1"], testkit.Eval[string](tab, `document.elementFromPoint(180, 12).innerText`))
}

func TestDrawASearchWithoutAMatchSaysSoAndHidesTheLastResult(t *testing.T) {
	tab := testkit.NewTab(t)
	tab.Prefer("prefers-reduced-motion", "reduce")
	drawPage(tab, drawNumbers(10)...)

	tab.Do(chromedp.Click(chromedp.CSS("#names button")), chromedp.SendKeys(chromedp.CSS("#search"), "z"))

	assert.Equal(t, "일치하는 항목이 없습니다", tab.Text("#count"))
	assert.Empty(t, tab.Text("#news"))
}

func TestDrawAPrintEndsWithTheListSoNoSheetHoldsOnlyTheFooter(t *testing.T) {
	tab := testkit.NewTab(t)
	drawPage(tab, drawHangulNames(30)...)
	isFooterLastAfter := func(event string) bool {
		return testkit.Eval[bool](tab,
			`dispatchEvent(new Event("`+event+`")), !document.querySelector("footer ~ #paper")`)
	}

	assert.False(t, isFooterLastAfter("beforeprint"))
	assert.True(t, isFooterLastAfter("afterprint"))
}
