//go:build slow || browser

package testkit

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/url"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var isFirefox = flag.Bool("firefox", false, "open the pages in Firefox, and not in Chromium")

// Tab is a tab of a real browser. Its test fails if a page throws or, in Chromium, asks the network for anything.
type Tab struct {
	T       *testing.T
	Context context.Context // Chromium's
	browser
}

type browser interface {
	open(address string)
	evaluate(script string) string
	press(keys string)
	print() (pdf []byte)
}

// NewTab starts the browser with a phone's screen.
func NewTab(t *testing.T) Tab {
	if *isFirefox {
		return Tab{T: t, browser: startFirefox(t)}
	}
	return startChromium(t)
}

// IsChromium reports whether the tab can emulate a medium, a theme or a browser without scripts.
func (b Tab) IsChromium() bool { return b.Context != nil }

// Open opens a file from disk.
func (b Tab) Open(path string) {
	b.open((&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String())
}

// Follow opens what a link leads to.
func (b Tab) Follow(link string) {
	elsewhere := Eval[string](b, "((a) => a.pathname === location.pathname ? a.click() : a.href)(document.querySelector(`"+link+"`))")
	if elsewhere != "" {
		b.open(elsewhere) // which waits for the page, as a click does not
	}
}

// Type focuses an element, and presses keys.
func (b Tab) Type(selector, keys string) {
	Eval[bool](b, "document.querySelector(`"+selector+"`).focus(), true")
	b.press(keys)
}

// Submit types into a field, presses Enter, and opens what its form leads to. If the browser went there by
// itself, the next script could be cut off on the way.
func (b Tab) Submit(field, words string) {
	Eval[bool](b, `addEventListener("submit", (event) => {
		event.preventDefault();
		window.submitted = event.target.action + "?" + new URLSearchParams(new FormData(event.target));
	}), true`)
	b.Type(field, words+"\r")
	b.open(Eval[string](b, "submitted"))
}

// Await waits until an element is shown.
func (b Tab) Await(selector string) {
	b.T.Helper()
	for deadline := time.Now().Add(time.Minute); !Eval[bool](b, "!!document.querySelector(`"+selector+"`)?.checkVisibility()"); {
		require.True(b.T, time.Now().Before(deadline), "%s is not shown", selector)
		time.Sleep(20 * time.Millisecond)
	}
}

// Text is what an element shows.
func (b Tab) Text(selector string) string {
	b.T.Helper()
	return Eval[string](b, "document.querySelector(`"+selector+"`).innerText")
}

// Print prints the page.
func (b Tab) Print() (pdf string) { return string(b.print()) }

// AssertFitsAndFollowsTheme checks that nothing scrolls sideways, in light and in dark.
func (b Tab) AssertFitsAndFollowsTheme() {
	b.T.Helper()
	brightness := func(theme string) int {
		b.Prefer("prefers-color-scheme", theme)
		return Eval[int](b, `+getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]`)
	}
	if b.IsChromium() {
		assert.Less(b.T, brightness("dark"), 60)
		assert.Greater(b.T, brightness("light"), 200)
	}
	assert.Zero(b.T, Eval[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`))
}

// Eval returns the value of a script, waiting for it if it is a promise.
func Eval[T any](b Tab, script string) (value T) {
	b.T.Helper()
	encoded := b.evaluate(fmt.Sprintf("Promise.resolve((0, eval)(%s)).then((value) => JSON.stringify(value ?? null))", quoted(script)))
	require.NoError(b.T, json.Unmarshal([]byte(encoded), &value))
	return value
}
