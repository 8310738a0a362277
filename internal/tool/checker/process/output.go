package process

import (
	"cmp"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"
	"time"

	"dari/internal/tool/checker/driver"
)

// This is twenty times the largest screen that a scenario asks for.
const maxOutputBytes = 4 << 20

// output collects both streams of a program as they come, and takes the signals out of them.
type output struct {
	changed chan struct{} // signalled after each chunk
	closed  chan struct{} // closed once nobody can write any more

	lock      sync.Mutex
	out, err  strings.Builder
	total     int
	taken     int    // how much of standard output has been taken
	echo      string // an echo to drop from the start of standard output
	printedAt time.Time
	signals   signals

	lastComplaint string // kept because it may be taken with a prompt, before the exit that it explains
}

func newOutput() *output {
	return &output{changed: make(chan struct{}, 1), closed: make(chan struct{})}
}

func (o *output) collect(stdout, stderr io.ReadCloser) {
	var readers sync.WaitGroup
	readers.Go(func() { o.read(stdout, &o.out) })
	readers.Go(func() { o.read(stderr, &o.err) })
	readers.Wait()
	close(o.closed)
}

func (o *output) read(stream io.ReadCloser, into *strings.Builder) {
	defer stream.Close()
	chunk, held := make([]byte, 8<<10), ""
	for {
		size, err := stream.Read(chunk)
		o.lock.Lock()
		var text string
		text, held = o.signals.takeFrom(held + string(chunk[:size]))
		if text != "" && o.total <= maxOutputBytes {
			o.total, o.printedAt = o.total+len(text), time.Now()
			into.WriteString(text)
		}
		o.lock.Unlock()
		if err != nil {
			return
		}
		select {
		case o.changed <- struct{}{}:
		default:
		}
	}
}

// view is the output at one moment.
type view struct {
	driver.Screen
	signals
	isFlood    bool
	hasPrinted bool // anything on standard output, whether taken yet or not
	printedAt  time.Time
}

func (o *output) peek() view {
	o.lock.Lock()
	defer o.lock.Unlock()
	v := view{o.screen(), o.signals, o.total > maxOutputBytes, o.taken+o.out.Len() > 0, o.printedAt}
	if strings.HasPrefix(o.echo, o.out.String()) {
		v.Out = "" // the rest of the echo may be on its way
	}
	return v
}

// expectEcho drops the text if it is the next thing that the program prints.
func (o *output) expectEcho(text string) {
	o.lock.Lock()
	defer o.lock.Unlock()
	o.echo = text
}

func (o *output) screen() driver.Screen {
	return driver.Screen{Out: strings.TrimPrefix(o.out.String(), o.echo), Err: withoutJVMOptions(o.err.String())}
}

var jvmOptions = regexp.MustCompile(`(?m)^(?:NOTE: )?Picked up (?:JAVA_TOOL|_JAVA|JDK_JAVAC?)_OPTIONS: .*\n`)

// The JVM reports the options that it was given, which is not the program's own output.
func withoutJVMOptions(text string) string {
	if !strings.Contains(text, "Picked up ") {
		return text
	}
	return jvmOptions.ReplaceAllString(text, "")
}

// settle waits for the output of a running program that may still be in transit. It writes a signal to
// each stream; once that arrives, all earlier output has too.
func (o *output) settle(streams [2]*os.File) {
	wanted := o.peek().settled
	for _, stream := range streams {
		if _, err := stream.WriteString(settledSignal); err == nil {
			wanted++
		}
	}
	for now := o.peek(); now.settled < wanted && !now.isFlood; now = o.peek() {
		select {
		case <-o.changed:
		case <-o.closed:
			return
		}
	}
}

// forgetGame leaves nothing of the last game that a host has played.
func (o *output) forgetGame() {
	o.take()
	o.lock.Lock()
	defer o.lock.Unlock()
	o.total, o.taken, o.lastComplaint, o.signals.hasGameEnded = 0, 0, "", false
}

// complaint is the last that the program has printed on standard error, whether taken or not.
func (o *output) complaint() string {
	o.lock.Lock()
	defer o.lock.Unlock()
	return o.lastComplaint + o.err.String()
}

// take returns all that has come since it was last called.
func (o *output) take() driver.Screen {
	o.lock.Lock()
	defer o.lock.Unlock()
	screen := o.screen()
	o.taken += len(screen.Out)
	o.lastComplaint = cmp.Or(screen.Err, o.lastComplaint)
	if screen.Out != "" || strings.HasPrefix(o.out.String(), o.echo) {
		o.echo = ""
	}
	o.out.Reset()
	o.err.Reset()
	return screen
}
