package page_test

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"dari/internal/draw"
	"dari/internal/draw/page"
	"dari/internal/testkit"
	"dari/internal/text/phrase"
)

func pageOf(t testing.TB, made draw.Draw, lang phrase.Lang) string {
	var text strings.Builder
	out := bufio.NewWriter(&text)
	require.NoError(t, page.Write(out, made, lang))
	require.NoError(t, out.Flush())
	return text.String()
}

func read(t testing.TB, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func replay(text string) (draw.Draw, error) { return page.ReplayAny(strings.NewReader(text)) }

// Every later release must replay these files. Never write them again.
const storedLadder, storedList = "testdata/version1.html", "testdata/version1-list.html"

func TestStoredPagesAndRecordsReplayHoweverTheyWereSaved(t *testing.T) {
	for path, winner := range map[string]string{
		storedLadder: "철수", "testdata/version2.html": "영희", "testdata/version3.html": "영희",
		"testdata/version4.html": "영희", storedList: "62", "../testdata/version1.json": "철수",
	} {
		stored := read(t, path)
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(stored)
		require.NoError(t, err)
		for _, saved := range []string{
			stored, utf16, "\ufeff" + strings.ReplaceAll(stored, "\n", "\r\n") + "  \r\n", strings.TrimSpace(stored),
		} {
			made, err := replay(saved)
			require.NoError(t, err, path)
			for first := range made.Assignments() {
				assert.Equal(t, winner, first.Name)
				break
			}
		}
	}
}

func TestAPageOfAnyNamesReplaysAsItsDraw(t *testing.T) {
	made, err := draw.New(`<!--"`, []string{"</script><b>", `&amp; \u003c`, "{{.}}", "%s"},
		draw.Prizes([]draw.Share{{Text: "<", Count: 1}}, ""))
	require.NoError(t, err)
	made.Title, made.LeftOut = "</title>", 2
	for _, lang := range []phrase.Lang{phrase.Korean, phrase.English} {
		replayed, err := replay(pageOf(t, made, lang))
		require.NoError(t, err)
		assert.Equal(t, made, replayed)
	}
}

func TestNoLineOfAPageCanBeChanged(t *testing.T) {
	lines := strings.Split(read(t, storedLadder), "\n")
	endOfRecord := slices.Index(lines, "</script>")
	for at, line := range lines {
		if testing.Short() && at%10 > 0 {
			continue
		}
		lines[at] = line + "x"
		_, err := replay(strings.Join(lines, "\n"))
		require.Error(t, err, line)
		if at >= endOfRecord {
			assert.Regexp(t, fmt.Sprintf(`[Ll]ine %d\b`, at+1), err.Error())
		}
		lines[at] = line
	}
}

func TestAPageThatCannotBeCheckedIsRefusedWithTheCause(t *testing.T) {
	stored := read(t, storedLadder)
	before := func(text string) string { start, _, _ := strings.Cut(stored, text); return start }
	cp949, err := korean.EUCKR.NewEncoder().String(before("영희"))
	require.NoError(t, err)
	saved := strings.Replace(stored, "<!doctype html>", "<!DOCTYPE html>\n<!-- saved from url=about:internet -->", 1)
	mailed := "Content-Type: text/html\r\n\r\n" + strings.ReplaceAll(stored, "=", "=3D")
	for text, want := range map[string]error{
		"":               draw.ErrCutShort,
		before("<main>"): draw.ErrCutShort,
		stored[:strings.LastIndex(stored, "영희")+1]: draw.ErrCutShort,
		cp949 + `"`:   draw.ErrEncoding,
		"{\x00\n\x00": draw.ErrEncoding,
		saved:         page.ErrRewritten,
		mailed:        page.ErrRewritten,
		"<html>":      page.ErrNoRecord,
		"철수\n영희":      draw.ErrNotARecord,
		// A field that a record may have must not carry markup into the page.
		strings.Replace(stored, `"seed"`, `"note": "</script><h1>민수", "seed"`, 1): draw.ErrCutShort,
	} {
		_, err := replay(text)
		assert.ErrorIs(t, err, want, "%.40q", text)
	}
	_, err = replay(strings.Replace(stored, "<title>송년회", "<title>송년회\n", 1))
	assert.ErrorContains(t, err, fmt.Sprintf("(line %d)", 1+strings.Count(before("<title>"), "\n")))
	for _, endless := range []string{"\n", "x"} {
		_, err = page.ReplayAny(io.MultiReader(strings.NewReader(stored), testkit.Endless(endless)))
		assert.ErrorContains(t, err, "The page was changed")
	}
}

// A page is too long to fuzz whole, so a stretch of one is replaced. If that passes, it shows what it did.
func FuzzReplayPage(f *testing.F) {
	require.NoError(f, flag.Set("test.fuzzminimizetime", "100x")) // see FuzzReplay
	stored := read(f, storedLadder)
	shown := func(text string) string {
		_, body, _ := strings.Cut(text, "</script>")
		return strings.TrimSpace(strings.ReplaceAll(body, "\r", ""))
	}
	f.Add(uint16(0), uint16(0), "\ufeff")
	f.Add(uint16(strings.Index(stored, `"seed"`)), uint16(0), `"note": [1], `)
	f.Add(uint16(strings.LastIndex(stored, "영희")), uint16(6), "민수")
	f.Fuzz(func(t *testing.T, at, length uint16, text string) {
		from := int(at) % len(stored)
		changed := stored[:from] + text + stored[min(len(stored), from+int(length)):]
		if _, err := replay(changed); err == nil && strings.Contains(changed, "</script>") {
			assert.Equal(t, shown(stored), shown(changed))
		}
	})
}
