package probes

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

// Conversation is a game whose questions are known beforehand.
type Conversation struct {
	*steps.Game
	Kata
	script
	Limits Limits
	form   string // in which answers are sent; see encode

	Given    []*reading.Question // the questions that have been answered
	Answered *reading.Question   // what the last answer was given to
	Asking   *reading.Question   // nil once the game has ended
}

// Start begins a new game, and reads up to its first question.
func (c *Conversation) Start() error {
	first := c.Protocol.Questions[0]
	c.Given, c.Answered, c.Asking = nil, nil, nil
	if err := InTurn(c.Open, func() error { return c.readReply("", false) }); err != nil {
		return steps.Blame(err, first.Rule)
	}
	if c.Asking != nil && c.Asking.Rule == first.Rule {
		return nil
	}
	m := c.ExpectedQuestion(first).For(first.Rule)
	m.NeverAsked = true
	switch {
	case reading.IsGarbled(c.Shown.Out):
		m.Actual = c.Garbled()
	case c.Protocol.Asks(c.Shown.Err):
		m.Actual = c.Say("안내 문구가 표준 오류로 나왔습니다. 표준 출력으로 내보내세요.",
			"the prompt went to standard error; print it on standard output")
	default:
		return m
	}
	m.Stop = &driver.StoppedError{Reason: m.Actual} // every game would fail in the same way
	return m
}

// Answer types a line, and reads the reply.
func (c *Conversation) Answer(line string) error {
	if c.Asking == nil {
		return c.expectedToWait(line)
	}
	// A program may print its first prompt and crash, and yet be slow to end.
	hasThrown := vocabulary.Output{Err: c.Shown.Err}.Complains()
	asked, hasCrashed := c.Asking, c.Answered == nil && (hasThrown || c.Output().ShowsCrash())
	c.Type(line, c.encode(line))
	err := c.readReply(line, false)
	if err == nil && hasCrashed && c.Shown.Ended && c.Output().Visible() == "" {
		return c.expectedToWait(line).For(asked.Rule)
	}
	return err
}

func (c *Conversation) expectedToWait(answer string) *steps.Mismatch {
	return c.Expected("게임이 끝나지 않고 다음 답을 기다림: %q", "the game to wait for the answer %q", answer)
}

// endInput sends the last of the input, with no line end, and reads on until the program ends.
func (c *Conversation) endInput(last string) error {
	if last != "" {
		c.Type(last, last)
	}
	c.EndInput()
	return c.readReply(last, true)
}

// The "> " after a question may come so late that it seems to begin the next screen.
var lateMark = regexp.MustCompile(`^(?:>+|[»›❯$]) `)

// readReply reads the reply to an answer, and the question that comes with it. None of our katas replies
// with just the typed line, so if that comes first, it is dropped as an echo.
func (c *Conversation) readReply(typed string, toTheEnd bool) error {
	c.Answered, c.Asking = c.Asking, nil
	if c.Answered != nil && !slices.Contains(c.Given, c.Answered) {
		c.Given = append(c.Given, c.Answered)
	}
	withoutEcho := func(out string) string {
		if typed == "" {
			return out
		}
		return strings.TrimPrefix(out[len(lateMark.FindString(out)):], typed+"\n")
	}
	err := c.Read(withoutEcho, func(s driver.Screen) driver.Readiness {
		if _, readiness := c.Protocol.Read(s, c.Answered); !toTheEnd || readiness == driver.Looping {
			return readiness
		}
		return driver.Busy
	})
	asked, readiness := c.Protocol.Read(c.Shown, c.Answered)
	if err == nil && readiness == driver.Looping {
		err = c.Stopped(&driver.StoppedError{Reason: c.Say("무한 반복: 답을 기다리지 않고 같은 출력을 되풀이합니다.",
			"an endless loop: the program repeats itself, without waiting for an answer")})
	}
	if stop := steps.MismatchIn(err); stop != nil {
		return c.attribute(stop, asked, readiness == driver.Looping)
	} else if err == nil && !c.Shown.Ended {
		c.Asking = asked
	}
	return err
}

// attribute lays a stop on the question that should have come next, and not on the answer before it.
func (c *Conversation) attribute(stop *steps.Mismatch, asked *reading.Question, isLooping bool) *steps.Mismatch {
	const slowLines = 1000 // a screen this long may still have been on its way
	if stop.Stop.IsReading {
		stop.Expected = c.Say("다음 가운데 한 질문", "one of these questions")
		for _, question := range c.Protocol.Questions {
			stop.Expected += "\n  " + question.Prompt
		}
		if !c.Session.StandIn().IsLoaded {
			stop.Notes = append(stop.Notes, c.HeldBack())
		}
	}
	switch last := c.Protocol.Last(); {
	case c.Output().Complains() && !stop.Stop.IsHang && c.Answered != nil:
		return stop.For(c.RefusalRule)
	case isLooping && asked != nil && c.Answered != nil:
		return stop.For(asked.Rule)
	case c.Answered == last:
		return stop
	case c.Protocol.Settled == nil || !c.Protocol.Settled(c.Shown.Out):
		return stop.Or(c.Protocol.Questions[c.Protocol.Index(c.Answered)+1].Rule)
	case stop.Stop.IsHang && strings.Count(c.Shown.Out, "\n") < slowLines:
		return stop.For(last.Rule)
	default:
		return stop.Or(last.Rule)
	}
}

// HasRefused reports whether the program refused the last answer. A program that just exits,
// successfully and without a word, has not refused anything.
func (c *Conversation) HasRefused() bool {
	if c.Shown.Ended {
		return c.Shown.Status != 0 || strings.ContainsFunc(c.Output().Visible(), unicode.IsLetter)
	}
	return slices.Contains(c.Given, c.Asking)
}

// ExpectedQuestion is the verdict that the last screen should have asked this.
func (c *Conversation) ExpectedQuestion(question *reading.Question) *steps.Mismatch {
	return c.Expected("다음 질문: %[2]s", "the game to ask for %s: %s", question.Name, question.Prompt)
}

// RetrySmaller plays again, smaller each time, for as long as shrink can make it so. If that helps,
// the first refusal is only worked around.
func (c *Conversation) RetrySmaller(play func() error, shrink func() bool) error {
	err := play()
	first := steps.MismatchIn(err)
	if first == nil {
		return err
	}
	for last := c.Place(first); last.Stop == nil && c.HasRefused() && shrink(); {
		if err = play(); err == nil {
			c.WorkAround(first)
		}
		if last = steps.MismatchIn(err); last == nil {
			return err
		}
	}
	return first
}

// InTurn runs actions until one fails.
func InTurn(actions ...func() error) error {
	for _, action := range actions {
		if err := action(); err != nil {
			return err
		}
	}
	return nil
}

// UnlessMismatch keeps only an error that leaves no verdict, for a game whose faults are other scenarios' to find.
func UnlessMismatch(err error) error {
	if steps.MismatchIn(err) != nil {
		return nil
	}
	return err
}
