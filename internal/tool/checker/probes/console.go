package probes

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"

	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

// defineConsole defines the steps that suit any of the katas.
func defineConsole(c *Conversation) {
	c.Define(`the game (?:starts|has started)`, "게임을 켠다", c.Start)
	c.Define(`answers come (with CRLF line ends|after a byte order mark|in UTF-16|between spaces)`,
		"답을 이렇게 보낸다: $1", c.sendAnswers)
	c.Define(`the player (?:answers|has answered) (".*")`, "$1을(를) 입력한다", c.answerEach)
	c.Define(`the player sends a line of (\d+) bytes`, "$1바이트짜리 줄을 입력한다", c.sendLongLine)
	c.Define(`the input ends`, "입력이 끝난다", func() error { return c.endInput("") })
	c.Define(`the input ends after "([^"]*)", with no line end`, `"$1" 뒤에 줄바꿈 없이 입력이 끝난다`, c.endInput)

	c.Define(`the game says "([^"]*)"`, `"$1"(이)라고 알려 준다`, c.says)
	c.Define(`the game asks for (.+)`, "$1을(를) 묻는다", c.AsksFor)
	c.Define(`the game ends`, "게임이 끝난다", c.Ends)
	c.Define(`the game ends with status (\d+)`, "종료 코드 $1(으)로 끝난다", c.endsWith)
	c.Define(`the error mentions "([^"]*)"`, `오류 메시지에 "$1"이(가) 들어 있다`, c.errorMentions)
	c.Define(`one error line is shown, and the same prompt directly after it`,
		"오류 한 줄 바로 다음에 같은 질문이 나온다", c.showsErrorAndPrompt)
	c.Define(`"([^"]*)" gets one error line and the same prompt, (\d+) times`,
		`"$1"을(를) $2번 입력해도 그때마다 오류 한 줄과 같은 질문이 나온다`, c.correctsRepeatedly)
	c.Define(`the last line is the only error`, "마지막 한 줄만 오류다", c.endsOnError)
	c.Define(`no error is shown`, "오류가 나오지 않는다", c.showsNoError)
	c.Define(`nothing is echoed raw`, "깨진 글자나 제어 문자를 그대로 출력하지 않는다", c.showsOnlyText)
	c.Define(`the screen is exactly:`,
		"화면이 기대한 것과 똑같다", func(text *vocabulary.DocString) error { return c.matches(text, c.Shown.Out) })
	c.Define(`the whole game reads exactly:`, "게임 전체가 기대한 것과 똑같다", c.wholeGameMatches)
}

var forms = map[string]phrase.Phrase{
	"with CRLF line ends":     phrase.New("답마다 CRLF로 끝남", "each answer ends in CRLF"),
	"after a byte order mark": phrase.New("맨 앞에 BOM을 붙여 보냄", "a byte order mark comes first"),
	"in UTF-16":               phrase.New("답마다 UTF-16으로 보냄", "each answer is in UTF-16"),
	"between spaces":          phrase.New("답마다 앞뒤에 공백이 있음", "each answer has spaces around it"),
}

func (c *Conversation) sendAnswers(form string) { c.form = form }

func (c *Conversation) sendLongLine(size int) error { return c.Answer(strings.Repeat("7", size)) }

// encode turns an answer into a line in the scenario's form, such as CRLF or UTF-16. It is still
// sent only when it is asked for, so the form is the only difference from typing.
func (c *Conversation) encode(answer string) string {
	line, isFirst := answer+"\n", len(c.Given) == 0
	if c.form != "" && isFirst {
		c.Transcript.Add(screen.Remark, forms[c.form].In(c.Lang))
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
func (c *Conversation) answerEach(list string) error {
	answers := Texts(list)
	for i, answer := range answers {
		if i > 0 && c.Output().Complains() {
			return c.Expected("이 답을 받아들임: %q", "the answer %q to be accepted", answers[i-1])
		}
		if err := c.Answer(answer); err != nil {
			return err
		}
	}
	return nil
}

func (c *Conversation) correctsRepeatedly(answer string, times int) (err error) {
	for ; err == nil && times > 0; times-- {
		err = InTurn(func() error { return c.Answer(answer) }, c.showsErrorAndPrompt)
	}
	return err
}

func (c *Conversation) says(text string) error {
	if !reading.Says(c.Shown.Out, text) {
		return c.Lacks(text)
	}
	return nil
}

func (c *Conversation) AsksFor(name string) error {
	if question := c.Protocol.Named(name); c.Asking != question {
		return c.ExpectedQuestion(question)
	}
	return nil
}

func (c *Conversation) Ends() error {
	if !c.Shown.Ended {
		return c.Expected("게임 종료", "the game to end")
	}
	return nil
}

func (c *Conversation) endsWith(status int) error {
	if !c.Shown.Ended || c.Shown.Status != status {
		return c.Expected("종료 코드 %d(으)로 게임 종료", "the game to end with status %d", status)
	}
	return nil
}

func (c *Conversation) errorMentions(words string) error {
	if message, _ := reading.ErrorMessage(c.Shown.Out); !strings.Contains(message, words) {
		return c.Expected("이 말이 들어 있는 [ERROR] 줄: %q", "an [ERROR] line that mentions %q", words)
	}
	return nil
}

// What follows the prompt's line without a line end of its own is a mark such as "> ".
func (c *Conversation) showsErrorAndPrompt() error {
	lines := strings.Split(c.Shown.Out, "\n")
	hasTwoLines := len(lines) == 2 || len(lines) == 3
	if !hasTwoLines || !strings.HasPrefix(lines[0], "[ERROR] ") || !strings.HasPrefix(lines[1], c.Answered.Prompt) {
		mismatch := c.Expected("[ERROR]와 까닭 한 줄, 그리고 바로 다음 줄에: %s",
			"[ERROR] and the cause, then on the next line: %s", c.Answered.Prompt)
		if c.Shown.Err == "" && !c.Shown.Ended {
			mismatch.Actual = c.ToTheLetter(c.Shown.Out)
		}
		return mismatch
	}
	return nil
}

func (c *Conversation) endsOnError() error {
	lines := reading.Lines(c.Shown.Out)
	hasOneError := strings.Count(c.Shown.Out, "[ERROR]") == 1
	if !hasOneError || !strings.HasPrefix(lines[len(lines)-1], "[ERROR] ") || c.Shown.Err != "" {
		return c.Expected("[ERROR]로 시작하는 마지막 한 줄. 표준 오류에는 아무것도 없어야 함",
			"one last line that starts with [ERROR], and nothing on standard error")
	}
	return nil
}

func (c *Conversation) showsNoError() error {
	if c.Output().Complains() {
		return c.Expected("오류 없음", "no error")
	}
	return nil
}

func (c *Conversation) showsOnlyText() error {
	isRaw := func(r rune) bool { return r == utf8.RuneError || r != '\n' && unicode.IsControl(r) }
	if strings.ContainsFunc(c.Shown.Out, isRaw) {
		expected := c.Say("화면에 찍을 수 있는 글자만 출력", "only printable text")
		return &steps.Mismatch{Expected: expected, Actual: strconv.Quote(c.Shown.Out)}
	}
	return nil
}

func (c *Conversation) wholeGameMatches(expected *vocabulary.DocString) error {
	return c.matches(expected, c.Transcript.Console())
}

// matches compares exactly. In the parts that are random, ░ matches any one character and … any part of a line.
func (c *Conversation) matches(expected *vocabulary.DocString, actual string) error {
	pattern := strings.NewReplacer("░", ".", "…", ".*").Replace(regexp.QuoteMeta(expected.Content))
	if regexp.MustCompile("^" + pattern + "\n$").MatchString(actual) {
		return nil
	}
	return &steps.Mismatch{Expected: c.ToTheLetter(expected.Content + "\n"), Actual: c.ToTheLetter(actual)}
}
