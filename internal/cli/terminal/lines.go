// Package terminal implements the ports on real streams: plain lines for a pipe, and a line editor
// and colours for a person.
package terminal

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"time"

	"golang.org/x/text/encoding/unicode"

	"dari/internal/game/console"
)

// Lines is the input port on a stream.
type Lines struct {
	stream  *bufio.Reader
	sniffed bool
}

// This leaves room for the longest line and its CRLF.
const lineBuffer = console.MaxLineBytes + 2

// NewLines reads from in, and calls flush before any read that could wait for the player.
func NewLines(in io.Reader, flush func() error) *Lines {
	return &Lines{stream: bufio.NewReaderSize(flushingReader{in, flush}, lineBuffer)}
}

// ReadLine returns the next line, whether it ends in LF, CRLF or nothing.
func (l *Lines) ReadLine() (string, error) {
	if !l.sniffed {
		l.sniffed = true
		if err := l.sniff(); err != nil {
			return "", err
		}
	}
	raw, err := l.stream.ReadSlice('\n')
	line := bytes.TrimSuffix(bytes.TrimSuffix(raw, []byte("\n")), []byte("\r"))
	switch {
	case len(line) > console.MaxLineBytes:
		return "", console.ErrLineTooLong
	case err == nil, errors.Is(err, io.EOF) && len(raw) > 0:
		return string(line), nil
	}
	return "", err
}

// The lines of a paste come closer together than this, and a person's keys do not.
const pasteGap = 50 * time.Millisecond

// IsPasting reports whether another line follows the last at once. If none does, a read is left
// waiting on the stream, and l must not be used again.
func (l *Lines) IsPasting() bool {
	follows := make(chan bool, 1)
	go func() {
		_, err := l.stream.Peek(1)
		follows <- err == nil
	}()
	select {
	case hasLine := <-follows:
		return hasLine
	case <-time.After(pasteGap):
		return false
	}
}

// sniff switches to UTF-16 after its mark. unicode.BOMOverride would wait for three bytes, and a
// first answer such as "3\n" has only two.
func (l *Lines) sniff() error {
	if first, err := l.stream.Peek(1); err != nil || first[0] < 0xfe {
		return err
	}
	if mark, _ := l.stream.Peek(2); string(mark) == "\xff\xfe" || string(mark) == "\xfe\xff" {
		decoder := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder()
		l.stream = bufio.NewReaderSize(decoder.Reader(l.stream), lineBuffer)
	}
	return nil
}

type flushingReader struct {
	in    io.Reader
	flush func() error
}

func (r flushingReader) Read(into []byte) (int, error) {
	if err := r.flush(); err != nil {
		return 0, err
	}
	return r.in.Read(into)
}
