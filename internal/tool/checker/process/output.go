package process

import (
	"cmp"
	"io"
	"os"
	"strings"
	"sync"

	"dari/internal/tool/checker/driver"
)

// This is twenty times the largest screen that a scenario asks for.
const maxOutputBytes = 4 << 20

// output collects both streams of a program as they come.
type output struct {
	changed chan struct{} // signalled after each chunk
	closed  chan struct{} // closed once nobody can write any more

	lock     sync.Mutex
	out, err strings.Builder
	total    int
	taken    int    // how much of standard output has been taken
	echo     string // an echo to drop from the start of standard output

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
	chunk := make([]byte, 8<<10)
	for {
		size, err := stream.Read(chunk)
		o.lock.Lock()
		if o.total <= maxOutputBytes {
			o.total += size
			into.Write(chunk[:size])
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

func (o *output) peek() (screen driver.Screen, isFlood bool) {
	o.lock.Lock()
	defer o.lock.Unlock()
	screen = o.screen()
	if strings.HasPrefix(o.echo, o.out.String()) {
		screen.Out = "" // the rest of the echo may be on its way
	}
	return screen, o.total > maxOutputBytes
}

// expectEcho drops the text if it is the next thing that the program prints.
func (o *output) expectEcho(text string) {
	o.lock.Lock()
	defer o.lock.Unlock()
	o.echo = text
}

// The JVM reports the options that it was given, which is not the program's own output.
func (o *output) screen() driver.Screen {
	complaints := o.err.String()
	if first, rest, isWhole := strings.Cut(complaints, "\n"); isWhole && strings.HasPrefix(first, "Picked up JAVA_TOOL_OPTIONS") && !strings.Contains(first, mark) {
		complaints = rest
	}
	return driver.Screen{Out: strings.TrimPrefix(o.out.String(), o.echo), Err: complaints}
}

// hasPrinted reports whether the program has written anything to standard output, whether taken yet or not.
func (o *output) hasPrinted() bool {
	o.lock.Lock()
	defer o.lock.Unlock()
	return o.taken+o.out.Len() > 0
}

const mark = "\x00settled\x00"

// takeSettled is like take, for a program that is still running. Its output may still be in transit, so a
// marker is written to each stream; once the marker arrives, all earlier output has too.
func (o *output) takeSettled(streams [2]*os.File) driver.Screen {
	_, outErr := streams[0].WriteString(mark)
	_, errErr := streams[1].WriteString(mark)
	for ; ; <-o.changed {
		screen, isFlood := o.peek()
		if isFlood || (outErr != nil || strings.Contains(screen.Out, mark)) && (errErr != nil || strings.Contains(screen.Err, mark)) {
			return o.take()
		}
	}
}

// take returns all that has come since it was last called.
func (o *output) take() driver.Screen {
	o.lock.Lock()
	defer o.lock.Unlock()
	screen := o.screen()
	screen.Out, screen.Err = strings.Replace(screen.Out, mark, "", 1), strings.Replace(screen.Err, mark, "", 1)
	o.taken, o.lastComplaint = o.taken+len(screen.Out), cmp.Or(screen.Err, o.lastComplaint)
	if screen.Out != "" || strings.HasPrefix(o.out.String(), o.echo) {
		o.echo = ""
	}
	o.out.Reset()
	o.err.Reset()
	return screen
}
