package roster

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"dari/internal/draw/workbook"
)

// MaxBytes is the largest file that is read, and the most that a workbook may unpack to.
const MaxBytes = 128 << 20

// A row costs many times its size in memory, so its size is limited.
const maxRowBytes = 1 << 20

func isTooLong(cell string) bool {
	return len(cell) > workbook.MaxCellLength && utf8.RuneCountInString(cell) > workbook.MaxCellLength
}

// readAll reads a file within the limits. Decoding copies a text several times, so the start of a large
// one is checked for a huge cell before the rest is read.
func readAll(in io.Reader, options Options) (string, error) {
	const startBytes = 16 << 20
	start, err := io.ReadAll(io.LimitReader(in, startBytes))
	if err != nil || len(start) < startBytes {
		return string(start), err
	}
	if !workbook.Is(string(start[:8])) {
		if err := checkStart(string(start), options); err != nil {
			return "", err
		}
	}
	var all strings.Builder
	all.Grow(MaxBytes + 1) // at once, since a buffer that grows holds the file twice
	all.Write(start)
	_, err = io.Copy(&all, io.LimitReader(in, MaxBytes+1-startBytes))
	if all.Len() > MaxBytes {
		return "", ErrTooLarge
	}
	return all.String(), err
}

func checkStart(start string, options Options) error {
	isBetweenCells := strings.Contains(start[len(start)-maxRowBytes:], "\n") && strings.Count(start, `"`)%2 == 0
	if isUTF16 := strings.Contains(start, "\x00"); isBetweenCells && !isUTF16 {
		return nil
	}
	for cut := 1; cut < utf8.UTFMax && !utf8.ValidString(start); cut++ {
		start = start[:len(start)-1] // half a character would spoil the guess at the encoding
	}
	list := &List{}
	text, _ := list.decode(start, options.Encoding)
	failed, isOfALine := errors.AsType[*LineError](list.parse(unwrap(text), options))
	if isOfALine && (errors.Is(failed.Cause, workbook.ErrLongCell) || errors.Is(failed.Cause, ErrLongRow)) {
		return failed
	}
	return nil // any other error may be caused by cutting the file here
}
