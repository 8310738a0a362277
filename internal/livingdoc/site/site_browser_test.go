//go:build browser

package site_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/livingdoc/site"
	"dari/internal/livingdoc/spec"
	"dari/internal/testkit"
)

func openTea(t *testing.T, page string) testkit.Tab {
	_, dir := writeSite(t)
	tab := testkit.NewTab(t)
	tab.Open(dir + "/" + page)
	return tab
}

func TestTheKeyboardFindsARuleAndFollowsItsLink(t *testing.T) {
	tab := openTea(t, "index.html")
	shown := func() []string {
		return testkit.Eval[[]string](tab, `[...document.querySelectorAll("th.id")].filter((id) => id.checkVisibility()).map((id) => id.innerText)`)
	}
	tab.Do(chromedp.SendKeys(chromedp.CSS(`select[name="kind"]`), "h"))
	assert.Equal(t, []string{"A-03", "A-04"}, shown())
	tab.Do(chromedp.KeyEvent("/" + kb.Backspace + "CUPS wash")) // chromedp types the slash even where a real key would not
	assert.Equal(t, []string{"A-04"}, shown())

	tab.Do(chromedp.KeyEvent(strings.Repeat(kb.Tab, 4)+kb.Enter), chromedp.WaitVisible(chromedp.CSS("article:target")))
	assert.Contains(t, tab.Text("article:target h3"), "Cups are washed")
	assert.Equal(t, "not run", tab.Text("article:target .status"))
}

func TestAFailureIsOpenWithExpectedBesideActual(t *testing.T) {
	tab := openTea(t, "1-tea.html")
	tab.Do(chromedp.EmulateViewport(1200, 800))
	assert.Equal(t, strings.Fields("Expected cold Actual hot"), strings.Fields(tab.Text("details[open] .comparison")))
	assert.Equal(t, strings.Fields(`Then it is "cold" failed And it is "hot" not run`), strings.Fields(tab.Text("details[open] .steps")))
	assert.True(t, testkit.Eval[bool](tab, `new Set([...document.querySelectorAll(".comparison div")].map((side) => side.offsetTop)).size === 1`))
}

func TestLabelsEndOverTheirPolesWhateverTheFont(t *testing.T) {
	tab := openTea(t, "1-tea.html")
	for _, font := range []string{"monospace", "DejaVu Sans Mono", "Noto Sans Mono CJK KR", "Liberation Mono"} {
		drift := testkit.Eval[float64](tab, `(() => {
			const console = document.querySelector("details[open] .console");
			console.style.fontFamily = '"`+font+`", monospace';
			const [labels, poles] = console.querySelectorAll(".stdout");
			return labels.getBoundingClientRect().right - poles.getBoundingClientRect().right;
		})()`)
		assert.InDelta(t, 0, drift, 1, font)
	}
}

func TestNoKeywordBreaksInAWideFont(t *testing.T) {
	tab := openTea(t, "1-tea.html")
	lines := testkit.Eval[float64](tab, `Math.max(...[...document.querySelectorAll(".steps b")].map((keyword) => {
		keyword.style.letterSpacing = ".5em";
		const text = new Range();
		text.selectNodeContents(keyword);
		return new Set([...text.getClientRects()].map((line) => line.top)).size;
	}))`)
	assert.InDelta(t, 1, lines, 0)
}

func TestEveryRealPageFitsAPhone(t *testing.T) {
	book, err := spec.Load(features.Files)
	require.NoError(t, err)
	dir, tab := t.TempDir(), testkit.NewTab(t)
	require.NoError(t, site.New(book, nil).Write(dir))
	tab.Open(dir + "/index.html")
	tab.AssertFitsAndFollowsTheme()
	for _, game := range book {
		tab.Open(dir + "/" + game.Folder + ".html")
		tab.AssertFitsAndFollowsTheme()
	}
}
