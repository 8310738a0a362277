package console_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"

	"dari/internal/harness/player"
	"dari/internal/harness/screen"
	"dari/internal/testkit/acceptance/shell"
)

func TestFeatures(t *testing.T) {
	suite := godog.TestSuite{ScenarioInitializer: initializeScenario, Options: shell.Options(t)}
	if suite.Run() != 0 {
		t.Fail()
	}
}

// These rules are about bytes, flags and exit statuses, which lie outside the ports. So the steps
// run the whole command, and pause it whenever it has read all that was typed.
type steps struct {
	*shell.Shell
	typed          strings.Reader
	isInputOver    bool
	stdout, stderr string // since the last answer
	prompt         string // that the last answer was given to
}

func initializeScenario(sc *godog.ScenarioContext) {
	s := &steps{Shell: shell.New(sc, player.NewGame(sc))}
	sc.Step(`^"([^"]*)" has started$`, s.hasStarted)
	sc.Step(`^the player (?:answers|has answered) (".*")$`, s.thePlayerAnswers)
	sc.Step(`^the player answers (".*") (\d+) times$`, s.thePlayerAnswersRepeatedly)
	sc.Step(`^the player sends a line of (\d+) bytes$`, s.thePlayerSendsALongLine)
	sc.Step(`^the game reads the answers (".*") from a file (.+)$`, s.theGameReadsAFile)
	sc.Step(`^the input ends$`, s.theInputEnds)

	sc.Step(`^the game says "(.*)"$`, func(words string) { require.Contains(s.T, s.stdout, words) })
	sc.Step(`^the error mentions "(.*)"$`, s.theErrorMentions)
	sc.Step(`^one error line is shown, and the same prompt directly after it$`, s.anErrorAndThePromptAreShown)
	sc.Step(`^the last line is the only error$`, s.theLastLineIsTheOnlyError)
	sc.Step(`^no error is shown$`, func() { require.NotContains(s.T, s.Transcript.Console()+s.stderr, "[ERROR]") })
	sc.Step(`^nothing is echoed raw$`, s.nothingIsEchoedRaw)
	sc.Step(`^the screen is exactly:$`, func(text *godog.DocString) { s.RequireScreen(text.Content+"\n", s.stdout) })
	sc.Step(`^the whole game reads exactly:$`, func(text *godog.DocString) {
		s.RequireScreen(text.Content+"\n", s.Transcript.Console())
	})
	sc.Step(`^the game ends with status (\d+)$`, s.theGameEndsWith)
}

func (s *steps) hasStarted(line string) {
	args := s.Arguments(line)
	s.Start(func() error {
		s.Last.Status = s.Call(args, s, s.Stdout(), s.Stderr())
		return nil
	})
	s.stdout, s.stderr = s.Printed()
}

// Read is the command's standard input.
func (s *steps) Read(into []byte) (int, error) {
	if s.typed.Len() == 0 && !s.isInputOver && !s.Pause() {
		return 0, io.EOF
	}
	return s.typed.Read(into)
}

func (s *steps) send(text string) {
	s.prompt = s.lastLine()
	s.typed.Reset(text)
	s.Resume()
	s.stdout, s.stderr = s.Printed()
}

func (s *steps) lines() []string {
	return strings.Split(strings.TrimSuffix(s.stdout, "\n"), "\n")
}
func (s *steps) lastLine() string { return s.lines()[len(s.lines())-1] }

func (s *steps) thePlayerAnswers(list string) {
	for _, answer := range s.Items(list) {
		s.Transcript.Add(screen.Typed, answer)
		s.send(answer + "\n")
	}
}

func (s *steps) thePlayerAnswersRepeatedly(list string, times int) {
	for range times {
		s.thePlayerAnswers(list)
	}
}

func (s *steps) thePlayerSendsALongLine(size int) {
	s.Transcript.Add(screen.Remark, fmt.Sprintf("a line of %d bytes", size))
	s.send(strings.Repeat("7", size) + "\n")
}

func (s *steps) theGameReadsAFile(list, form string) {
	text, codec := strings.Join(s.Items(list), "\n")+"\n", encoding.Nop
	switch form {
	case "with CRLF line ends":
		text = strings.ReplaceAll(text, "\n", "\r\n")
	case "with a byte order mark":
		codec = utf.UTF8BOM
	case "in UTF-16":
		codec = utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case "without a last newline":
		text = strings.TrimSuffix(text, "\n")
	default:
		require.FailNow(s.T, "no such form of file", form)
	}
	text, err := codec.NewEncoder().String(text)
	require.NoError(s.T, err)
	s.Transcript.Add(screen.Remark, fmt.Sprintf("%s from a file %s", list, form))
	s.isInputOver = true
	s.send(text)
}

func (s *steps) theInputEnds() {
	s.Transcript.Add(screen.Remark, "end of input")
	s.isInputOver = true
	s.send("")
}

func isError(line string) bool { return strings.HasPrefix(line, "[ERROR] ") }

func (s *steps) theErrorMentions(words string) {
	at := slices.IndexFunc(s.lines(), isError)
	require.GreaterOrEqual(s.T, at, 0, "no error in:\n%s", s.stdout)
	require.Contains(s.T, s.lines()[at], words)
}

func (s *steps) anErrorAndThePromptAreShown() {
	require.True(s.T, isError(s.lines()[0]), "no error in:\n%s", s.stdout)
	require.Equal(s.T, []string{s.prompt}, s.lines()[1:])
}

func (s *steps) theLastLineIsTheOnlyError() {
	require.Equal(s.T, len(s.lines())-1, slices.IndexFunc(s.lines(), isError), "the first error in:\n%s", s.stdout)
	require.Empty(s.T, s.stderr)
}

func (s *steps) nothingIsEchoedRaw() {
	isRaw := func(r rune) bool { return r == utf8.RuneError || r != '\n' && unicode.IsControl(r) }
	require.False(s.T, strings.ContainsFunc(s.stdout, isRaw), "%q", s.stdout)
}

func (s *steps) theGameEndsWith(status int) {
	require.False(s.T, s.IsAsking(), "the game still asks: %s", s.lastLine())
	require.Equal(s.T, status, s.Last.Status)
}
