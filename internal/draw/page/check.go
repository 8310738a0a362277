package page

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"dari/internal/draw"
	"dari/internal/text/label"
)

// These are the reasons why a page cannot be checked at all.
var (
	ErrNoRecord  = errors.New("a page without a record")
	ErrRewritten = errors.New("a page that a browser or a mail program wrote out again")
)

// ChangedError is for a line that is not as dari writes it. The texts are what the two versions show.
type ChangedError struct {
	Line           int
	Shown, Redrawn string
}

func (e *ChangedError) Error() string {
	return fmt.Sprintf("line %d shows %q, not %q", e.Line, e.Shown, e.Redrawn)
}

// ReplayAny replays a page or a bare record.
func ReplayAny(file io.Reader) (draw.Draw, error) {
	// PowerShell's > saves UTF-16, and Notepad may add a byte order mark.
	in := bufio.NewReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	start, err := in.Peek(in.Size())
	content := bytes.TrimLeft(start, " \t\r\n\x00")
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return draw.Draw{}, err
	case bytes.IndexAny(content, "{<") == 0 && bytes.ContainsRune(start[:min(len(start), 64)], 0):
		return draw.Draw{}, label.ErrEncoding
	case !bytes.HasPrefix(content, []byte("{")) && bytes.Contains(start, []byte(marker)):
		return replay(in)
	case bytes.HasPrefix(content, []byte("<")):
		return draw.Draw{}, ErrNoRecord
	}
	return draw.Replay(in)
}

// replay draws again from the page's record, and then requires every other line to be what dari writes.
// A style or a script could change what the page shows as well as its text can.
func replay(in *bufio.Reader) (draw.Draw, error) {
	written, err := readOpening(in)
	if err != nil {
		return draw.Draw{}, err
	}
	record := &upToTag{in: in}
	d, err := draw.Replay(record)
	if err != nil {
		return draw.Draw{}, err
	}
	redrawn, writer := io.Pipe()
	defer redrawn.Close()
	go func() {
		out := bufio.NewWriter(writer)
		writer.CloseWithError(cmp.Or(writeBody(out, d, written), out.Flush()))
	}()
	return d, compare(in, redrawn, strings.Count(opening, "\n")+record.lines+1)
}

func readOpening(in *bufio.Reader) (edition, error) {
	var lines []string
	for range strings.Count(opening, "\n") {
		line, _ := in.ReadSlice('\n') // a line that cannot be read will not match
		lines = append(lines, strings.TrimRight(string(line), "\r\n"))
	}
	head := strings.Join(lines, "\n") + "\n"
	for lang, code := range langCodes {
		for version := 1; version <= newestVersion; version++ {
			if head == fmt.Sprintf(opening, code, version) {
				return edition{lang, version}, nil
			}
		}
	}
	later := 0
	_, rest, _ := strings.Cut(head, marker)
	if _, _ = fmt.Sscanf(rest, "%d", &later); later > newestVersion {
		return edition{}, &draw.VersionError{Version: later, Known: newestVersion}
	}
	return edition{}, ErrRewritten
}

// upToTag ends before the next "<".
type upToTag struct {
	in    *bufio.Reader
	lines int
}

func (r *upToTag) Read(into []byte) (int, error) {
	if _, err := r.in.Peek(1); err != nil {
		return 0, err
	}
	ahead, _ := r.in.Peek(min(len(into), r.in.Buffered()))
	text, _, hasTag := bytes.Cut(ahead, []byte("<"))
	if hasTag && len(text) == 0 {
		return 0, io.EOF
	}
	r.lines += bytes.Count(text, []byte("\n"))
	return r.in.Read(into[:len(text)])
}

// compare tolerates only Windows line endings, and a few blank lines at the end.
func compare(sent, redrawn io.Reader, line int) error {
	const mostLineBytes, mostBlankLines = 8 << 20, 10
	got, want := bufio.NewScanner(sent), bufio.NewScanner(redrawn)
	got.Buffer(nil, mostLineBytes)
	want.Buffer(nil, mostLineBytes)
	for spare := 0; ; line++ {
		hasMore := got.Scan()
		if !want.Scan() {
			spare++
		}
		switch err := cmp.Or(got.Err(), want.Err()); {
		case errors.Is(err, bufio.ErrTooLong), spare > mostBlankLines:
			return &ChangedError{Line: line}
		case err != nil:
			return err
		case !hasMore && spare > 0:
			return nil
		case !hasMore:
			return io.ErrUnexpectedEOF
		case bytes.Equal(got.Bytes(), want.Bytes()), spare > 0 && len(bytes.TrimSpace(got.Bytes())) == 0:
		case bytes.HasPrefix(want.Bytes(), got.Bytes()):
			if !got.Scan() {
				return io.ErrUnexpectedEOF
			}
			return &ChangedError{Line: line} // folded, as mail does to a long line
		case !utf8.Valid(got.Bytes()):
			return label.ErrEncoding
		default:
			return &ChangedError{line, textOf(got.Text()), textOf(want.Text())}
		}
	}
}

func textOf(line string) string {
	text := html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(line, " "))
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}
