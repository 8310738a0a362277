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
	"dari/internal/text/phrase"
)

// These are the reasons why a page cannot be checked at all.
var (
	ErrNoRecord = draw.NewFileError(
		"확인할 기록이 없는 페이지입니다: %s (예전 dari로 만들었거나 메일 프로그램이 스크립트를 지운 파일입니다. 주최자에게 JSON 기록을 받아주세요)",
		"%s is a page with no record to check: an earlier dari made it, or a mail program took its scripts out. "+
			"Ask for the JSON record.")
	ErrRewritten = draw.NewFileError(
		"브라우저나 메일 프로그램이 다시 저장한 페이지라 확인할 수 없습니다: %s (첨부된 .html 파일을 그대로 내려받아주세요)",
		"%s was saved again by a browser or a mail program, and cannot be checked. Download the .html file itself.")
)

// changed is the error for a line that is not as dari writes it. It quotes the two if they show different texts.
func changed(line int, sent, redrawn string) error {
	shown, right := textOf(sent), textOf(redrawn)
	if shown == right {
		return phrase.Errorf("만든 뒤에 바뀐 페이지입니다. (%d번째 줄) 편집기나 메일 프로그램이 손댔을 수도 있으니 원본을 받아주세요.",
			"The page was changed after it was made, perhaps by an editor or a mail program. (line %d) "+
				"Ask for the original.", line)
	}
	return phrase.Errorf("페이지의 %d번째 줄이 다시 뽑은 결과와 다릅니다. (페이지: %s, 다시 뽑은 결과: %s)",
		"Line %d of the page differs from the draw made again. (page: %s, redrawn: %s)",
		line, label.Quote(shown), label.Quote(right))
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
		return draw.Draw{}, draw.ErrEncoding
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
	for _, lang := range []phrase.Lang{phrase.Korean, phrase.English} {
		for version := 1; version <= newestVersion; version++ {
			if head == fmt.Sprintf(opening, lang.Code(), version) {
				return edition{lang, version}, nil
			}
		}
	}
	later := 0
	_, rest, _ := strings.Cut(head, marker)
	_, _ = fmt.Sscanf(rest, "%d", &later)
	if later > newestVersion {
		return edition{}, draw.LaterVersion(later, newestVersion)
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
			return changed(line, "", "")
		case err != nil:
			return err
		case !hasMore && spare > 0:
			return nil
		case !hasMore:
			return draw.ErrCutShort
		case bytes.Equal(got.Bytes(), want.Bytes()), spare > 0 && len(bytes.TrimSpace(got.Bytes())) == 0:
		case bytes.HasPrefix(want.Bytes(), got.Bytes()):
			if !got.Scan() {
				return draw.ErrCutShort
			}
			return changed(line, "", "") // folded, as mail does to a long line
		case !utf8.Valid(got.Bytes()):
			return draw.ErrEncoding
		default:
			return changed(line, got.Text(), want.Text())
		}
	}
}

func textOf(line string) string {
	text := html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(line, " "))
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}
