package terminal_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dari/internal/cli/terminal"
	"dari/internal/game/console"
)

func readLines(in io.Reader) (lines []string, err error) {
	reader := terminal.NewLines(in, func() error { return nil })
	for {
		line, err := reader.ReadLine()
		if err != nil {
			return lines, err
		}
		lines = append(lines, line)
	}
}

func TestEveryFormOfFileGivesTheSameLines(t *testing.T) {
	for _, file := range []string{
		"3\n\n가\n", "3\r\n\r\n가\r\n", "3\n\n가",
		"\xff\xfe3\x00\r\x00\n\x00\n\x00\x00\xac", "\xfe\xff\x003\x00\n\x00\n\xac\x00\x00\n",
	} {
		lines, err := readLines(iotest.OneByteReader(strings.NewReader(file)))
		assert.Equal(t, []string{"3", "", "가"}, lines, "%q", file)
		assert.ErrorIs(t, err, io.EOF)
	}
}

func TestTheLongestLineIs64KiB(t *testing.T) {
	longest := strings.Repeat("a", 65536)
	for _, tooLong := range []string{longest + "a", longest + "a\n", longest + "\r\rb", longest + longest} {
		lines, err := readLines(strings.NewReader(longest + "\r\n" + tooLong))
		assert.Equal(t, []string{longest}, lines)
		assert.ErrorIs(t, err, console.ErrLineTooLong)
	}
}

func TestAShortFirstAnswerIsNotHeldUpByTheSearchForAMark(t *testing.T) {
	for _, answer := range []string{"", "3", "\xff"} {
		reads := 0
		lines := terminal.NewLines(strings.NewReader(answer+"\n"), func() error { reads++; return nil })
		line, err := lines.ReadLine()
		require.NoError(t, err)
		assert.Equal(t, answer, line)
		assert.Equal(t, 1, reads)
	}
}

func TestNothingIsReadWhenThePromptCouldNotBeShown(t *testing.T) {
	full := errors.New("full")
	in := strings.NewReader("3\n")
	_, err := terminal.NewLines(in, func() error { return full }).ReadLine()
	require.ErrorIs(t, err, full)
	assert.Equal(t, 2, in.Len())
}

func FuzzLines(f *testing.F) {
	f.Add("3\r\n\n가")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text[:min(len(text), console.MaxLineBytes)], "")
		var want []string
		for line := range strings.Lines(text) {
			want = append(want, strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r"))
		}
		wide, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		require.NoError(t, err)
		for _, file := range []string{text, wide} {
			lines, err := readLines(strings.NewReader(file))
			assert.Equal(t, want, lines)
			assert.ErrorIs(t, err, io.EOF)
		}
	})
}
