package steps

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cucumber/godog"
	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"

	"dari/internal/checker/screen"
	"dari/internal/checker/suite"
	"dari/internal/transcript"
)

// defineConsole defines the steps that suit any game.
func defineConsole(c *conversation) {
	c.Step(`the seed "([^"]*)"`, func(seed string) { c.launch.Seed = seed })
	c.Step(`the game (?:starts|has started)`, c.start)
	c.Step(`the player (?:answers|has answered) (".*")`, c.answerEach)
	c.Step(`the player answers "([^"]*)" (\d+) times`, c.answerRepeatedly)
	c.Step(`the player sends a line of (\d+) bytes`, c.sendLongLine)
	c.Step(`the input ends`, func() error { return c.endInput("") })
	c.Step(`the game reads the answers (".*") from a file (.+)`, c.playFile)

	c.Step(`the game says "([^"]*)"`, c.says)
	c.Step(`the game asks for (.+)`, c.asksFor)
	c.Step(`the game ends`, c.ends)
	c.Step(`the game ends with status (\d+)`, c.endsWith)
	c.Step(`the error mentions "([^"]*)"`, c.errorMentions)
	c.Step(`one error line is shown, and the same prompt directly after it`, c.showsErrorAndPrompt)
	c.Step(`the last line is the only error`, c.endsOnError)
	c.Step(`no error is shown`, c.showsNoError)
	c.Step(`nothing is echoed raw`, c.showsOnlyText)
	c.Step(`the screen is exactly:`, func(text *godog.DocString) error { return matches(text, c.screen.Out) })
	c.Step(`the whole game reads exactly:`, func(text *godog.DocString) error {
		return matches(text, c.Transcript.LastRun().Console())
	})
}

var quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// Unquote reads a list such as `"3", "U"`. Go's escapes stand for what cannot be seen.
func Unquote(list string) ([]string, error) {
	var texts []string
	for _, literal := range quoted.FindAllString(list, -1) {
		text, err := strconv.Unquote(literal)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", literal, err)
		}
		texts = append(texts, text)
	}
	return texts, nil
}

func (c *conversation) answerEach(list string) error {
	answers, err := Unquote(list)
	for i := 0; err == nil && i < len(answers); i++ {
		err = c.answer(answers[i])
	}
	return err
}

func (c *conversation) answerRepeatedly(answer string, times int) error {
	for range times {
		if err := c.answer(answer); err != nil {
			return err
		}
	}
	return nil
}

func (c *conversation) sendLongLine(size int) error {
	c.Transcript.Add(transcript.Remark, fmt.Sprintf("a line of %d bytes", size))
	line := strings.Repeat("7", size)
	c.session.Send(line + "\n")
	return c.await(line)
}

func (c *conversation) playFile(list, form string) error {
	answers, err := Unquote(list)
	if err != nil {
		return err
	}
	text := strings.Join(answers, "\n") + "\n"
	codec := encoding.Nop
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
		return fmt.Errorf("no such form of file: %s", form)
	}
	if text, err = codec.NewEncoder().String(text); err != nil {
		return err
	}
	if err := c.start(); err != nil {
		return err
	}
	c.Transcript.Add(transcript.Remark, fmt.Sprintf("%s from a file %s", list, form))
	return c.endInput(text)
}

func (c *conversation) says(phrase string) error {
	if !screen.Says(c.screen.Out, phrase) {
		return c.expected("%s", phrase)
	}
	return nil
}

func (c *conversation) asksFor(name string) error {
	if c.asking == nil || c.asking.Name != name {
		return c.expected("the game to ask for %s", name)
	}
	return nil
}

func (c *conversation) ends() error {
	if !c.screen.Ended {
		return c.expected("the game to end")
	}
	return nil
}

func (c *conversation) endsWith(status int) error {
	if !c.screen.Ended || c.screen.Status != status {
		return c.expected("the game to end with status %d", status)
	}
	return nil
}

func (c *conversation) errorMentions(words string) error {
	if message, _ := screen.ErrorMessage(c.screen.Out); !strings.Contains(message, words) {
		return c.expected("an [ERROR] line that mentions %q", words).Barring("B-12")
	}
	return nil
}

func (c *conversation) showsErrorAndPrompt() error {
	lines := strings.Split(strings.TrimSuffix(c.screen.Out, "\n"), "\n")
	if len(lines) != 2 || !strings.HasPrefix(lines[0], "[ERROR] ") || !strings.HasPrefix(lines[1], c.answered.Prompt) {
		return c.expected("[ERROR] and the cause, then on the next line: %s", c.answered.Prompt).Barring("B-12")
	}
	return nil
}

func (c *conversation) endsOnError() error {
	lines := screen.Lines(c.screen.Out)
	if strings.Count(c.screen.Out, "[ERROR]") != 1 || !strings.HasPrefix(lines[len(lines)-1], "[ERROR] ") || c.screen.Err != "" {
		return c.expected("one last line that starts with [ERROR], and nothing on standard error")
	}
	return nil
}

func (c *conversation) showsNoError() error {
	if c.complained() {
		return c.expected("no error")
	}
	return nil
}

func (c *conversation) showsOnlyText() error {
	isRaw := func(r rune) bool { return r == utf8.RuneError || r != '\n' && unicode.IsControl(r) }
	if strings.ContainsFunc(c.screen.Out, isRaw) {
		return &suite.Mismatch{Expected: "only printable text", Actual: strconv.Quote(c.screen.Out)}
	}
	return nil
}

// matches compares to the letter, except that ░ stands for any one character left to chance.
func matches(expected *godog.DocString, actual string) error {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(expected.Content), "░", ".")
	if regexp.MustCompile("^" + pattern + "\n$").MatchString(actual) {
		return nil
	}
	return &suite.Mismatch{Expected: expected.Content + "\n", Actual: actual}
}
