package steps

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/reading"
)

// conversation is a scenario in progress, and its latest game as far as the console has shown it.
type conversation struct {
	Stage
	bindings
	perform func(feature.Step) error
	finish  func() error // after the last step; optional

	ctx         context.Context
	step        feature.Step
	nonFatal    []*Mismatch
	form        string           // in which answers are sent; see encode
	scene       vocabulary.Scene // of each game
	hasAnswered bool             // in any game
	hasGoneOn   bool

	session    driver.Session
	transcript screen.Transcript
	screen     driver.Screen       // printed since the last answer
	given      []*reading.Question // the questions that have been answered
	answered   *reading.Question   // what the last answer was given to
	asking     *reading.Question   // nil once the game has ended
}

// open starts the program, and abandons the previous game.
func (c *conversation) open() (err error) {
	c.close()
	c.transcript, c.screen, c.given, c.answered, c.asking = nil, driver.Screen{}, nil, nil, nil
	c.session, err = c.Driver.Start(c.ctx, c.scene)
	return err
}

func (c *conversation) close() {
	if c.session != nil {
		c.session.Close()
		c.session = nil
	}
}

// start begins a new game, and reads up to its first question.
func (c *conversation) start() error {
	if err := inTurn(c.open, func() error { return c.await("") }); err != nil {
		return blame(err, c.FirstRule)
	}
	if c.asking != nil && ruleOfQuestion[c.asking] == "" {
		return nil
	}
	mismatch := c.expectedQuestion(c.protocol.Questions[0]).forRule(c.FirstRule)
	mismatch.NeverAsked = true
	switch {
	case reading.IsGarbled(c.screen.Out):
		return c.withCause(mismatch, c.garbled())
	case c.protocol.Asks(c.screen.Err):
		return c.withCause(mismatch, c.Say("안내 문구가 표준 오류로 나왔습니다. 표준 출력으로 내보내세요.",
			"the prompt went to standard error; print it on standard output"))
	}
	return mismatch
}

func (c *conversation) garbled() string {
	return c.Say("출력이 UTF-8이 아니어서 한글이 깨졌습니다. CP949나 ASCII 말고 UTF-8로 출력하세요.",
		"the output is not UTF-8, so its Hangul is lost; print UTF-8, not CP949 or ASCII")
}

// withCause records a cause that would make every game fail in the same way.
func (c *conversation) withCause(m *Mismatch, cause string) *Mismatch {
	m.Actual, m.Stop = cause, &driver.StoppedError{Reason: cause}
	return m
}

func (c *conversation) answer(line string) error {
	if c.asking == nil {
		return c.expected("게임이 끝나지 않고 다음 답을 기다림: %q", "the game to wait for the answer %q", line)
	}
	c.transcript.Add(screen.Typed, line)
	c.hasAnswered = true
	c.session.Send(c.encode(line))
	return c.await(line)
}

func (c *conversation) await(typed string) error {
	return c.readReply(typed, func(readiness driver.Readiness) driver.Readiness { return readiness })
}

// endInput sends the last of the input, with no line end, and reads on until the program ends.
func (c *conversation) endInput(last string) error {
	if last != "" {
		c.transcript.Add(screen.Typed, last)
		c.session.Send(last)
	}
	c.session.EndInput()
	c.transcript.Add(screen.Remark, c.Say("입력 끝", "end of input"))
	return c.readReply(last, func(readiness driver.Readiness) driver.Readiness {
		if readiness == driver.Looping {
			return readiness
		}
		return driver.Busy
	})
}

// ruleOfQuestion names the rule that requires each question. The questions that set a game up belong to the first rule.
var ruleOfQuestion = map[*reading.Question]string{
	reading.Move: "B-04", reading.Retry: "B-08", reading.Start: "N-09", reading.Whom: "L-15",
}

// readReply reads the reply to an answer, and the question that comes with it.
func (c *conversation) readReply(typed string, adjust func(driver.Readiness) driver.Readiness) error {
	c.answered = c.asking
	if c.asking != nil && !slices.Contains(c.given, c.asking) {
		c.given = append(c.given, c.asking)
	}
	c.screen, c.asking = driver.Screen{}, nil
	err := c.read(typed, func(s driver.Screen) driver.Readiness {
		_, readiness := c.protocol.Read(s, c.answered)
		return adjust(readiness)
	})
	asked, readiness := c.protocol.Read(c.screen, c.answered)
	if err == nil && readiness == driver.Looping {
		err = c.stopped(&driver.StoppedError{Reason: c.Say("무한 반복: 답을 기다리지 않고 같은 출력을 되풀이합니다.",
			"an endless loop: the program repeats itself, without waiting for an answer")})
	}
	mismatch, isStopped := asMismatch(err)
	if isStopped && mismatch.Stop.IsReading && !c.session.StandIn().IsLoaded {
		mismatch.Notes = append(mismatch.Notes, c.heldBack())
	}
	switch {
	case isStopped && c.complained() && !mismatch.Stop.IsHang && c.answered != nil:
		mismatch.Rule = c.refusalRule
	case isStopped && readiness == driver.Looping:
		mismatch.Rule = cmp.Or(ruleOfQuestion[asked], c.FirstRule)
	case isStopped:
		return c.blameUnasked(mismatch)
	case err == nil && !c.screen.Ended:
		c.asking = asked
	}
	return err
}

// blameUnasked attributes a stop to the question that should have come next, and not to the answer.
func (c *conversation) blameUnasked(stop *Mismatch) error {
	const slowRows = 1000 // a ladder this high may still have been on its way
	shown, _ := reading.FindMap(reading.Lines(c.screen.Out))
	ladder, isDrawn := reading.FindLadder(c.screen.Out)
	switch last := c.protocol.Last(); {
	case c.answered == reading.Length:
		return stop.unless(ruleOfQuestion[reading.Move])
	case c.answered == reading.Move && shown.ShowsFall():
		return stop.unless(ruleOfQuestion[reading.Retry])
	case c.protocol.Settled == nil || !isDrawn || c.answered == last:
		return stop
	case stop.Stop.IsHang && len(ladder.Rows) < slowRows:
		return stop.forRule(ruleOfQuestion[last])
	default:
		return stop.unless(ruleOfQuestion[last])
	}
}

// The "> " after a question may come so late that it seems to begin the next screen.
var lateMark = regexp.MustCompile(`^(?:>+|[»›❯$]) `)

// read adds to the screen. None of our katas replies with just the typed line, so if that is given
// and comes first, it is dropped as an echo.
func (c *conversation) read(typed string, ready func(driver.Screen) driver.Readiness) error {
	before := c.screen
	join := func(s driver.Screen) driver.Screen {
		s.Out = strings.ReplaceAll(s.Out, "\r\n", "\n")
		if before.Out == "" && typed != "" {
			s.Out = strings.TrimPrefix(s.Out[len(lateMark.FindString(s.Out)):], typed+"\n")
		}
		s.Out, s.Err = before.Out+s.Out, before.Err+s.Err
		return s
	}
	shown, err := c.session.Await(func(s driver.Screen) driver.Readiness { return ready(join(s)) })
	stop, isStopped := errors.AsType[*driver.StoppedError](err)
	if isStopped {
		shown.Out, shown.Err = truncate(shown.Out), truncate(shown.Err)
	}
	c.screen = join(shown)
	c.transcript.Add(screen.Stdout, c.screen.Out[len(before.Out):])
	c.transcript.Add(screen.Stderr, shown.Err)
	if isStopped {
		return c.stopped(stop)
	}
	return err
}

// truncate keeps only the start of a flood of output, since a report shows only a few lines of it.
func truncate(text string) string {
	const mostBytes = 64 << 10
	if len(text) <= mostBytes {
		return text
	}
	return strings.ToValidUTF8(strings.Clone(text[:mostBytes]), "")
}

func (c *conversation) stopped(stop *driver.StoppedError) *Mismatch {
	expected := c.Say("다음 질문 또는 게임 종료", "the next question, or the end of the game")
	return &Mismatch{Expected: expected, Actual: stop.Reason, Stop: stop}
}

// complained reports whether the last screen has an error, on either stream.
func (c *conversation) complained() bool {
	return reading.Complains(c.screen.Out) || reading.Complains(c.screen.Err)
}

// crashed reports whether the last screen has an exception that nobody throws on purpose.
func (c *conversation) crashed() bool { return reading.ShowsCrash(c.screen.Out + c.screen.Err) }

// hasRefused reports whether the program refused the last answer. A program that just exits,
// successfully and silently, has not refused anything.
func (c *conversation) hasRefused() bool {
	if c.screen.Ended {
		return c.screen.Status != 0 || strings.TrimSpace(screen.Plain(c.screen.Out+c.screen.Err)) != ""
	}
	return slices.Contains(c.given, c.asking)
}
