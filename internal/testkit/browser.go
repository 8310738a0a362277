//go:build slow || browser

package testkit

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Tab is a tab of a real Chromium, found on the PATH or named by CHROMIUM. Its test fails if a
// page throws, or asks the network for anything.
type Tab struct {
	T       *testing.T
	Context context.Context
}

// NewTab starts the browser with a phone's screen.
func NewTab(t *testing.T) Tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.WSURLReadTimeout(time.Minute))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // it will not start as root otherwise
	}
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	ctx, cancel := context.WithTimeout(context.Background(), 90*time.Second)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)

	tab := Tab{t, ctx}
	tab.Do(chromedp.EmulateViewport(360, 740))
	tab.watch()
	return tab
}

func (b Tab) watch() {
	var (
		lock    sync.Mutex
		trouble []string
	)
	require.NoError(b.T, chromedp.Listen(b.Context, func(event any) {
		lock.Lock()
		defer lock.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			isThePage := strings.HasPrefix(e.Request.URL, "file:") && e.Type == network.ResourceTypeDocument
			if !isThePage && !strings.HasPrefix(e.Request.URL, "data:") {
				trouble = append(trouble, "request for "+e.Request.URL)
			}
		case *runtime.EventExceptionThrown:
			trouble = append(trouble, e.ExceptionDetails.Exception.Description)
		}
	}))
	b.T.Cleanup(func() {
		lock.Lock()
		defer lock.Unlock()
		assert.Empty(b.T, trouble)
	})
}

// Do runs actions.
func (b Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.T.Helper()
	require.NoError(b.T, chromedp.Do(b.Context, actions...))
}

// Open opens a file from disk.
func (b Tab) Open(path string) {
	b.Do(chromedp.Navigate((&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()))
}

// Prefer sets a media feature, such as prefers-color-scheme.
func (b Tab) Prefer(feature, value string) {
	_, err := chromedp.Call(b.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: feature, Value: value}},
	})
	require.NoError(b.T, err)
}

// Text is what an element shows.
func (b Tab) Text(selector string) string {
	b.T.Helper()
	return Eval[string](b, "document.querySelector(`"+selector+"`).innerText")
}

// AssertFitsAndFollowsTheme checks that nothing scrolls sideways, in light and in dark.
func (b Tab) AssertFitsAndFollowsTheme() {
	b.T.Helper()
	brightness := func(theme string) int {
		b.Prefer("prefers-color-scheme", theme)
		return Eval[int](b, `+getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]`)
	}
	assert.Less(b.T, brightness("dark"), 60)
	assert.Greater(b.T, brightness("light"), 200)
	assert.Zero(b.T, Eval[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`))
}

// Eval returns the value of a script, waiting for it if it is a promise.
func Eval[T any](b Tab, script string) T {
	b.T.Helper()
	value, err := chromedp.Run(b.Context, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	require.NoError(b.T, err)
	return value
}
