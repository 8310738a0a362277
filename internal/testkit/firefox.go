//go:build slow || browser

package testkit

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/websocket"
)

// firefox speaks WebDriver BiDi to a Firefox that is found on the PATH or named by FIREFOX.
type firefox struct {
	t    *testing.T
	conn *websocket.Conn
	tab  string // as JSON
}

func startFirefox(t *testing.T) *firefox {
	const origin = "http://localhost"
	command := exec.Command(cmp.Or(os.Getenv("FIREFOX"), "firefox"), "--headless", "--profile", t.TempDir(),
		"--remote-debugging-port", "0", "--remote-allow-origins", origin)
	said, err := command.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	f := &firefox{t: t}
	t.Cleanup(func() {
		if f.conn == nil || websocket.Message.Send(f.conn, `{"id": 2, "method": "browser.close", "params": {}}`) != nil {
			_ = command.Process.Kill() // it may have ended already
		}
		_ = command.Wait() // its status says nothing of the pages
	})
	for lines := bufio.NewScanner(said); f.conn == nil && lines.Scan(); {
		if address, isOne := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); isOne {
			f.conn, err = websocket.Dial(address+"/session", "", origin)
			require.NoError(t, err)
		}
	}
	require.NotNil(t, f.conn, "Firefox ended before it listened")
	go io.Copy(io.Discard, said) //nolint:errcheck // it only keeps the pipe from filling
	require.NoError(t, f.conn.SetDeadline(time.Now().Add(3*time.Minute)))

	f.call("session.new", `{"capabilities": {}}`)
	f.call("session.subscribe", `{"events": ["log.entryAdded"]}`)
	f.tab = strconv.Quote(f.call("browsingContext.create", `{"type": "tab"}`).Context)
	f.call("browsingContext.setViewport", `{"context": %s, "viewport": {"width": 360, "height": 740}}`, f.tab)
	return f
}

// reply has the fields that we read, of the results of all commands.
type reply struct {
	Context          string
	Data             []byte
	Result           struct{ Value string }
	ExceptionDetails struct{ Text string }
}

// call takes the parameters as a format, and its arguments as JSON.
func (f *firefox) call(method, format string, arguments ...any) reply {
	f.t.Helper()
	command := fmt.Sprintf(`{"id": 1, "method": %q, "params": %s}`, method, fmt.Sprintf(format, arguments...))
	require.NoError(f.t, websocket.Message.Send(f.conn, command))
	for {
		var message struct {
			Type, Message string
			Result        reply
			Params        struct{ Type, Text string }
		}
		require.NoError(f.t, websocket.JSON.Receive(f.conn, &message))
		if message.Type != "event" {
			require.Equal(f.t, "success", message.Type, message.Message)
			return message.Result
		}
		assert.NotEqual(f.t, "javascript", message.Params.Type, "the page threw: %s", message.Params.Text)
	}
}

func quoted(text string) []byte {
	encoded, _ := json.Marshal(text) // any string can be encoded
	return encoded
}

func (f *firefox) open(address string) {
	f.call("browsingContext.navigate", `{"context": %s, "url": %s, "wait": "complete"}`, f.tab, quoted(address))
}

func (f *firefox) evaluate(script string) string {
	found := f.call("script.evaluate", `{"target": {"context": %s}, "expression": %s, "awaitPromise": true}`, f.tab, quoted(script))
	require.Empty(f.t, found.ExceptionDetails.Text, script)
	return found.Result.Value
}

func (f *firefox) press(keys string) {
	var actions []string
	for _, key := range strings.ReplaceAll(keys, "\r", "\ue007") { // WebDriver's Enter
		actions = append(actions, fmt.Sprintf(`{"type": "keyDown", "value": %s}, {"type": "keyUp", "value": %[1]s}`, quoted(string(key))))
	}
	f.call("input.performActions", `{"context": %s, "actions": [{"type": "key", "id": "keys", "actions": [%s]}]}`,
		f.tab, strings.Join(actions, ", "))
}

func (f *firefox) print() []byte {
	return f.call("browsingContext.print", `{"context": %s}`, f.tab).Data
}
