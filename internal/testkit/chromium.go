//go:build slow || browser

package testkit

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// chromium drives a Chromium that is found on the PATH or named by CHROMIUM.
type chromium struct{ Tab }

func startChromium(t *testing.T) Tab {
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

	tab := Tab{T: t, Context: ctx}
	tab.browser = chromium{tab}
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

// Do runs actions that only Chromium knows.
func (b Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.T.Helper()
	require.NoError(b.T, chromedp.Do(b.Context, actions...))
}

// Prefer sets a media feature, such as prefers-color-scheme.
func (b Tab) Prefer(feature, value string) {
	_, err := chromedp.Call(b.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: feature, Value: value}},
	})
	require.NoError(b.T, err)
}

func (c chromium) open(address string) { c.Do(chromedp.Navigate(address)) }

func (c chromium) press(keys string) { c.Do(chromedp.KeyEvent(keys)) }

func (c chromium) evaluate(script string) string {
	c.T.Helper()
	value, err := chromedp.Run(c.Context, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	require.NoError(c.T, err)
	return value
}

func (c chromium) print() []byte {
	printed, err := chromedp.Call(c.Context, page.PrintToPDF, page.PrintToPDFParams{})
	require.NoError(c.T, err)
	return printed.Data
}
