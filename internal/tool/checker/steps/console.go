package steps

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"

	"dari/internal/harness/screen"
	"dari/internal/tool/checker/reading"
)

// defineConsole defines the steps that suit any of the katas.
func defineConsole(c *conversation) {
	c.Step(`the game (?:starts|has started)`, c.start)
	c.Step(`answers come (with CRLF line ends|after a byte order mark|in UTF-16|between spaces)`, c.sendAnswers)
	c.Step(`the player (?:answers|has answered) (".*")`, c.answerEach)
	c.Step(`the player sends a line of (\d+) bytes`, c.sendLongLine)
	c.Step(`the input ends`, func() error { return c.endInput("") })
	c.Step(`the input ends after "([^"]*)", with no line end`, c.endInput)

	c.Step(`the game says "([^"]*)"`, c.says)
	c.Step(`the game asks for (.+)`, c.asksFor)
	c.Step(`the game ends`, c.ends)
	c.Step(`the game ends with status (\d+)`, c.endsWith)
	c.Step(`the error mentions "([^"]*)"`, c.errorMentions)
	c.Step(`one error line is shown, and the same prompt directly after it`, c.showsErrorAndPrompt)
	c.Step(`"([^"]*)" gets one error line and the same prompt, (\d+) times`, c.correctsRepeatedly)
	c.Step(`the last line is the only error`, c.endsOnError)
	c.Step(`no error is shown`, c.showsNoError)
	c.Step(`nothing is echoed raw`, c.showsOnlyText)
	c.Step(`the screen is exactly:`, func(text docString) error { return c.matches(text, c.screen.Out) })
	c.Step(`the whole game reads exactly:`, c.wholeGameMatches)
}

func (c *conversation) sendAnswers(form string) { c.form = form }

func (c *conversation) sendLongLine(size int) error { return c.answer(strings.Repeat("7", size)) }

// encode turns an answer into a line in the scenario's form, such as CRLF or UTF-16. It is still
// sent only when it is asked for, so the form is the only difference from typing.
func (c *conversation) encode(answer string) string {
	line, isFirst := answer+"\n", len(c.given) == 0
	if c.form != "" && isFirst {
		c.transcript.Add(screen.Remark, map[string]string{
			"with CRLF line ends":     c.Say("답마다 CRLF로 끝남", "each answer ends in CRLF"),
			"after a byte order mark": c.Say("맨 앞에 BOM을 붙여 보냄", "a byte order mark came first"),
			"in UTF-16":               c.Say("답마다 UTF-16으로 보냄", "each answer is in UTF-16"),
			"between spaces":          c.Say("답마다 앞뒤에 공백이 있음", "each answer has spaces around it"),
		}[c.form])
	}
	if isFirst && (c.form == "after a byte order mark" || c.form == "in UTF-16") {
		line = "\ufeff" + line
	}
	switch c.form {
	case "with CRLF line ends":
		line = answer + "\r\n"
	case "between spaces":
		line = "  " + answer + " \t\n"
	case "in UTF-16":
		line, _ = utf.UTF16(utf.LittleEndian, utf.IgnoreBOM).NewEncoder().String(line) // it encodes any text
	}
	return line
}

// answerEach stops typing once the program refuses an answer that it should have accepted.
func (c *conversation) answerEach(answers []string) error {
	for i, answer := range answers {
		if i > 0 && c.complained() {
			return c.expected("이 답을 받아들임: %q", "the answer %q to be accepted", answers[i-1])
		}
		if err := c.answer(answer); err != nil {
			return err
		}
	}
	return nil
}

func (c *conversation) correctsRepeatedly(answer string, times int) (err error) {
	for ; err == nil && times > 0; times-- {
		err = inTurn(func() error { return c.answer(answer) }, c.showsErrorAndPrompt)
	}
	return err
}

func (c *conversation) says(text string) error {
	if !reading.Says(c.screen.Out, text) {
		return c.lacks(text)
	}
	return nil
}

func (c *conversation) asksFor(name string) error {
	if question := c.protocol.Named(name); c.asking != question {
		return c.expectedQuestion(question)
	}
	return nil
}

func (c *conversation) ends() error {
	if !c.screen.Ended {
		return c.expected("게임 종료", "the game to end")
	}
	return nil
}

func (c *conversation) endsWith(status int) error {
	if !c.screen.Ended || c.screen.Status != status {
		return c.expected("종료 코드 %d(으)로 게임 종료", "the game to end with status %d", status)
	}
	return nil
}

func (c *conversation) errorMentions(words string) error {
	if message, _ := reading.ErrorMessage(c.screen.Out); !strings.Contains(message, words) {
		return c.expected("이 말이 들어 있는 [ERROR] 줄: %q", "an [ERROR] line that mentions %q", words).unless("B-12")
	}
	return nil
}

// What follows the prompt's line without a line end of its own is a mark such as "> ".
func (c *conversation) showsErrorAndPrompt() error {
	lines := strings.Split(c.screen.Out, "\n")
	hasTwoLines := len(lines) == 2 || len(lines) == 3
	if !hasTwoLines || !strings.HasPrefix(lines[0], "[ERROR] ") || !strings.HasPrefix(lines[1], c.answered.Prompt) {
		mismatch := c.expected("[ERROR]와 까닭 한 줄, 그리고 바로 다음 줄에: %s",
			"[ERROR] and the cause, then on the next line: %s", c.answered.Prompt).unless("B-12")
		if c.screen.Err == "" && !c.screen.Ended {
			mismatch.Actual = c.toTheLetter(c.screen.Out)
		}
		return mismatch
	}
	return nil
}

func (c *conversation) endsOnError() error {
	lines := reading.Lines(c.screen.Out)
	hasOneError := strings.Count(c.screen.Out, "[ERROR]") == 1
	if !hasOneError || !strings.HasPrefix(lines[len(lines)-1], "[ERROR] ") || c.screen.Err != "" {
		return c.expected("[ERROR]로 시작하는 마지막 한 줄. 표준 오류에는 아무것도 없어야 함",
			"one last line that starts with [ERROR], and nothing on standard error")
	}
	return nil
}

func (c *conversation) showsNoError() error {
	if c.complained() {
		return c.expected("오류 없음", "no error")
	}
	return nil
}

func (c *conversation) showsOnlyText() error {
	isRaw := func(r rune) bool { return r == utf8.RuneError || r != '\n' && unicode.IsControl(r) }
	if strings.ContainsFunc(c.screen.Out, isRaw) {
		expected := c.Say("화면에 찍을 수 있는 글자만 출력", "only printable text")
		return &Mismatch{Expected: expected, Actual: strconv.Quote(c.screen.Out)}
	}
	return nil
}

func (c *conversation) wholeGameMatches(expected docString) error {
	return c.matches(expected, c.transcript.Console())
}

// matches compares exactly. In the parts that are random, ░ matches any one character and … any part of a line.
func (c *conversation) matches(expected docString, actual string) error {
	pattern := strings.NewReplacer("░", ".", "…", ".*").Replace(regexp.QuoteMeta(string(expected)))
	if regexp.MustCompile("^" + pattern + "\n$").MatchString(actual) {
		return nil
	}
	return &Mismatch{Expected: c.toTheLetter(string(expected) + "\n"), Actual: c.toTheLetter(actual)}
}
