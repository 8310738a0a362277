package process

import (
	"io"
	"strings"
	"sync"

	"dari/internal/checker/driver"
)

// Twenty times the largest screen that a scenario asks for.
const maxOutputBytes = 4 << 20

// output collects both streams of a program as they come.
type output struct {
	changed chan struct{} // signalled after each chunk
	closed  chan struct{} // closed once nobody can write any more

	lock     sync.Mutex
	out, err strings.Builder
	total    int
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
	return driver.Screen{Out: o.out.String(), Err: o.err.String()}, o.total > maxOutputBytes
}

// takeSettled is take for a program that is still running. The two streams overtake each other, so
// a mark is sent down standard error, and whatever was written before the prompt arrives before it.
func (o *output) takeSettled(stderr io.Writer) driver.Screen {
	const mark = "\x00settled\x00"
	for _, err := io.WriteString(stderr, mark); err == nil; <-o.changed {
		if screen, isFlood := o.peek(); isFlood || strings.Contains(screen.Err, mark) {
			break
		}
	}
	screen := o.take()
	screen.Err = strings.Replace(screen.Err, mark, "", 1)
	return screen
}

// take returns all that has come since it was last called.
func (o *output) take() driver.Screen {
	o.lock.Lock()
	defer o.lock.Unlock()
	screen := driver.Screen{Out: o.out.String(), Err: o.err.String()}
	o.out.Reset()
	o.err.Reset()
	return screen
}
