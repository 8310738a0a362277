//go:build slow || browser

package browser_test

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/draw"
	"dari/internal/draw/page"
	"dari/internal/testkit"
	"dari/internal/text/phrase"
)

// drawPage opens the page of a draw for places, and returns each name's result.
func drawPage(tab testkit.Tab, names ...string) map[string]string {
	return drawPageFor(tab, draw.Places, names)
}

func drawPageFor(tab testkit.Tab, stakes draw.Stakes, names []string) map[string]string {
	made, err := draw.New("friday", names, stakes)
	require.NoError(tab.T, err)
	path := filepath.Join(tab.T.TempDir(), "draw.html")
	var content bytes.Buffer
	out := bufio.NewWriter(&content)
	require.NoError(tab.T, errors.Join(page.Write(out, made, phrase.Korean), out.Flush()))
	require.NoError(tab.T, os.WriteFile(path, content.Bytes(), 0o666))
	tab.Open(path)

	results := map[string]string{}
	for assignment := range made.Assignments() {
		results[assignment.Name] = assignment.Result
	}
	return results
}

// drawList gives a list's headings, names and results.
func drawList(tab testkit.Tab, list string) []string {
	return testkit.Eval[[]string](tab,
		`[...document.querySelectorAll("`+list+` :is(h3, span, b)")].map((e) => e.innerText)`)
}

func drawHangulNames(count int) []string { return strings.Fields(testkit.HangulNames(count)) }

func TestDrawEveryTracedPathEndsOnThatNamesResult(t *testing.T) {
	tab := testkit.NewTab(t)
	for _, count := range []int{2, 7, 100} {
		want := drawPage(tab, drawHangulNames(count)...)
		tab.AssertFitsAndFollowsTheme()
		tab.Prefer("prefers-reduced-motion", "reduce")
		assert.Empty(t, strings.TrimSpace(tab.Text("#results")+tab.Text("#list")))

		// By pixels: the label just above the trail's first point, and just below its last.
		got := testkit.Eval[map[string]string](tab,
			`Object.fromEntries([...document.querySelectorAll("#names button")].map((button) => {
			button.click();
			const trail = document.querySelector("polyline:not(.dim)"), points = [...trail.points];
			const labelAt = (point, row) => [...document.querySelector(row).children].find((label) => {
				const x = point.matrixTransform(trail.getScreenCTM()).x, box = label.getBoundingClientRect();
				return box.left < x && x < box.right;
			}).innerText;
			const keepsToRungs = points.slice(1).every((to, i) => to.x === points[i].x ||
				document.querySelector("#rungs").getAttribute("d")
					.includes("M" + Math.min(to.x, points[i].x) + " " + to.y + "h"));
			return [labelAt(points[0], "#names"), keepsToRungs ? labelAt(points.at(-1), "#results") : "off the rungs"];
		}))`)
		assert.Equal(t, want, got)
	}
}

func TestDrawKeysTraceAPathAndTheResultWaitsForIt(t *testing.T) {
	tab := testkit.NewTab(t)
	drawPage(tab, "철수", "영희", "민수")
	tab.Do(chromedp.Focus(chromedp.CSS("#names button")), chromedp.KeyEvent(kb.ArrowRight))
	assert.Equal(t, "영희", testkit.Eval[string](tab, `document.activeElement.innerText`))
	assert.Empty(t,
		testkit.Eval[string](tab,
			`document.activeElement.click(), document.querySelector("#results").innerText.trim()`))

	tab.Do(chromedp.WaitVisible(chromedp.CSS("#results .open")))
	assert.Equal(t, "영희 → 2", tab.Text("#news"))
	tab.Do(chromedp.KeyEvent(kb.ArrowRight + kb.Enter + kb.Escape))
	assert.Equal(t, "민수 → 1", tab.Text("#news"))
	tab.Do(chromedp.Click(chromedp.CSS("#reveal")))
	assert.Equal(t, strings.Fields("민수 1 영희 2 철수 3"), drawList(tab, "#list"))
}

// drawDoubleTap touches the screen twice where an element is, wherever that element goes after the first touch.
func drawDoubleTap(tab testkit.Tab, selector string) {
	at := testkit.Eval[[]float64](tab,
		`((box) => [box.x + box.width / 2, box.y + box.height / 2])(
		document.querySelector("`+selector+`").getBoundingClientRect())`)
	for range 2 {
		for _, touch := range []input.DispatchTouchEventParams{
			{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}},
			{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
		} {
			_, err := chromedp.Call(tab.Context, input.DispatchTouchEvent, touch)
			require.NoError(tab.T, err)
		}
	}
}

func TestDrawADoubleTapDoesNotCutTheRideShort(t *testing.T) {
	tab := testkit.NewTab(t)
	tab.Do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	for search, target := range map[string]string{"": "#names > :nth-child(2)", "2": "#list button"} {
		results := drawPage(tab, drawNumbers(30)...)
		// The page's clock stands still, so the test does not race the ride.
		testkit.Eval[int](tab,
			`performance.now = () => 0, $("search").value = "`+search+`", find(),
			window.taps = 0, addEventListener("click", () => taps++, true), 0`)
		drawDoubleTap(tab, target)
		testkit.Eval[bool](tab,
			`new Promise(function wait(done) { taps === 2 ? done(true) : setTimeout(wait, 10, done) })`)
		assert.Equal(t, []string{"2"},
			testkit.Eval[[]string](tab,
				`names[1].click(), [...document.querySelectorAll(".open")].map((e) => e.innerText)`))

		testkit.Eval[int](tab, `performance.now = () => RIDE_MS, 0`)
		tab.Do(chromedp.WaitVisible(chromedp.CSS("#results .open")))
		assert.Equal(t, "2 → "+results["2"], tab.Text("#news"))
	}
}

func TestDrawANameAppearsAsTyped(t *testing.T) {
	tab := testkit.NewTab(t)
	names := []string{"</script><b>", `"a" &amp;  'b' : c`, "{{.}}</pre>", strings.Repeat("긴", 100)}
	drawPage(tab, names...)
	tab.Do(chromedp.Click(chromedp.CSS("#reveal")))
	assert.Equal(t, names,
		testkit.Eval[[]string](tab, `[...document.querySelectorAll("#names button")].map((b) => b.innerText)`))
	assert.ElementsMatch(t, names,
		testkit.Eval[[]string](tab, `[...document.querySelectorAll("#list span")].map((s) => s.innerText)`))
	tab.AssertFitsAndFollowsTheme()
}

func TestDrawWithoutScriptsTheListShows(t *testing.T) {
	tab := testkit.NewTab(t)
	_, err := chromedp.Call(tab.Context, emulation.SetScriptExecutionDisabled,
		emulation.SetScriptExecutionDisabledParams{Value: true})
	require.NoError(t, err)
	drawPage(tab, "철수", "영희")
	text := strings.Join(strings.Fields(tab.Text("body")), " ")
	assert.Contains(t, text, "영희 : 1 철수 : 2")
	assert.NotContains(t, text, "전체 결과 보기")
}

func TestDrawALongListIsSearched(t *testing.T) {
	tab := testkit.NewTab(t)
	names := drawHangulNames(50_000)
	results := drawPage(tab, names...)
	tab.Do(chromedp.Click(chromedp.CSS("#more")))
	assert.Equal(t, "200 / 50,000", tab.Text("#count"))
	tab.Do(chromedp.SendKeys(chromedp.CSS("#search"), names[43_210]))
	assert.Equal(t, []string{names[43_210], results[names[43_210]]}, drawList(tab, "#list"))
	assert.NotEmpty(t, drawPicture(tab).Bounds())
	tab.AssertFitsAndFollowsTheme()
}

func drawPicture(tab testkit.Tab) image.Image {
	dir := tab.T.TempDir()
	_, err := chromedp.CallBrowser(tab.Context, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	require.NoError(tab.T, err)
	tab.Do(chromedp.Click(chromedp.CSS("#save")))
	var saved image.Image
	require.Eventually(tab.T, func() bool {
		content, _ := os.ReadFile(filepath.Join(dir, "dari.png"))
		saved, err = png.Decode(bytes.NewReader(content))
		return err == nil
	}, time.Minute, 20*time.Millisecond)
	return saved
}

func TestDrawTheSavedPictureShowsHangul(t *testing.T) {
	tab := testkit.NewTab(t)
	drawPage(tab, "철수", "영희")
	saved := drawPicture(tab)
	var encoded bytes.Buffer
	require.NoError(t, png.Encode(&encoded, saved))

	// Set the title in the picture against the same words, and against others of the same length.
	const difference = `(async () => {
		const saved = new Image();
		saved.src = "data:image/png;base64,%s";
		await saved.decode();
		const pixels = (paint) => {
			const pen = new OffscreenCanvas(400, 130).getContext("2d");
			pen.fillStyle = "#fff";
			pen.fillRect(0, 0, 400, 130);
			paint(pen);
			return pen.getImageData(0, 0, 400, 130).data;
		};
		const title = pixels((pen) => pen.drawImage(saved, 0, 0));
		return pixels((pen) => {
			pen.scale(2, 2);
			Object.assign(pen, { fillStyle: "#222", font: "700 24px " + getComputedStyle(document.body).fontFamily });
			pen.fillText(%q, 32, 52);
		}).filter((value, i) => Math.abs(value - title[i]) > 100).length;
	})()`
	from := func(words string) int {
		return testkit.Eval[int](tab,
			fmt.Sprintf(difference, base64.StdEncoding.EncodeToString(encoded.Bytes()), words))
	}
	assert.Less(t, from("사다리 타기"), 100)
	assert.Greater(t, from("홍길동 만세"), 1000, "with no Hangul font, any five syllables are the same five boxes")
}
