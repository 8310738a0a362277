package reading

import (
	"slices"
	"strings"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/driver"
)

// Question is something a game asks. It is recognised by its usual prompt, or else by a keyword.
type Question struct {
	Name     phrase.Phrase // as scenarios call it
	Rule     string        // that requires it
	Prompt   string
	Keywords []string // in lower case, without spaces
	squeezed string
}

// NewQuestion makes a question.
func NewQuestion(rule, ko, en, prompt string, keywords ...string) *Question {
	return &Question{phrase.New(ko, en), rule, prompt, keywords, squeeze(prompt)}
}

// Protocol describes one game's prompts and replies.
type Protocol struct {
	Questions []*Question // in the order in which they are first asked
	// Replied reports whether the text shows progress, such as a map or a result.
	Replied func(text string) bool
	// Settled, if set, reports whether the text shows that only the last question is left to ask.
	Settled func(text string) bool
	// Over, if set, reports whether the text shows the game's final output.
	Over func(text string) bool
}

// A prompt is near the end of a screen, so long output need not be read again with every chunk.
const tailBytes = 4096

// This is more repeats of a prompt than a program would print if it read a wrong word letter by letter.
const mostRepeats = 10

// This is more than the longest stack trace that Java prints.
const mostErrorLines = 2000

// Read finds which question a screen asks, given the one that was answered before it (nil at the
// start). If the screen has no prompt, that question is still open.
func (p Protocol) Read(s driver.Screen, answered *Question) (*Question, driver.Readiness) {
	tail := s.Out[max(0, len(s.Out)-tailBytes):]
	lines := Lines(tail)
	complained, replied := Complains(s.Out) || Complains(s.Err), p.Replied(tail)
	if p.Settled != nil && answered != nil && p.Settled(tail) {
		answered = p.Last()
	}

	asked, prompt, exact, isLast := p.findPrompt(lines, answered, Complains(s.Out) && !replied)
	switch {
	case asked != nil && strings.Count(tail, prompt[max(0, len(prompt)-100):]) >= mostRepeats,
		exact && len(lines) >= mostRepeats && strings.Count(squeeze(tail), asked.squeezed) >= mostRepeats,
		!replied && Complains(tail) && strings.Count(s.Out, "\n") > mostErrorLines:
		return asked, driver.Looping
	case asked == nil && answered == nil && (IsGarbled(s.Out) || p.Asks(s.Err)):
		return nil, driver.Perhaps
	case asked == nil && p.Over != nil && p.Over(tail):
		return nil, driver.Finished
	case asked == nil && answered != nil && (complained || len(lines) > 0 && !replied):
		return answered, driver.Perhaps
	case asked == nil:
		return answered, driver.Busy
	}
	isNews := replied || p.Index(asked) > p.Index(answered)
	// Half of "bob : 100" looks like a prompt too, so a prompt is certain only if it has a keyword.
	if isLast && (exact || isNews && containsAny(squeeze(prompt), asked.Keywords...)) {
		return asked, driver.Asking
	}
	return asked, driver.Perhaps
}

// Asks reports whether the text ends with a prompt.
func (p Protocol) Asks(text string) bool {
	asked, _, _, _ := p.findPrompt(Lines(text[max(0, len(text)-tailBytes):]), nil, Complains(text))
	return asked != nil
}

// findPrompt looks upwards from the last line. Text around an error often has a keyword in it, so
// there only the usual prompts count.
func (p Protocol) findPrompt(
	lines []string, answered *Question, afterError bool,
) (asked *Question, prompt string, exact, isLast bool) {
	isLast = true
	for _, line := range slices.Backward(lines) {
		words := squeeze(line)
		for _, question := range p.Questions {
			if strings.Contains(words, question.squeezed) && !Complains(line) {
				return question, line, true, isLast
			}
		}
		if !afterError && isRequest(line) {
			if asked := p.byKeyword(words, answered); asked != nil {
				return asked, line, false, isLast
			}
		}
		isLast = isLast && words == ""
	}
	return nil, "", false, false
}

func (p Protocol) byKeyword(words string, answered *Question) *Question {
	if last := p.Last(); p.Settled != nil && answered == last {
		return last
	}
	// The expected question is tried first, since prompts share words. A prompt may also mention an earlier answer.
	due := min(p.Index(answered)+1, len(p.Questions)-1)
	earlier := slices.Clone(p.Questions[:due])
	slices.Reverse(earlier)
	for _, question := range slices.Concat(p.Questions[due:], earlier) {
		if containsAny(words, question.Keywords...) {
			return question
		}
	}
	return nil
}

func isRequest(line string) bool {
	return containsAny(strings.ToLower(line), "?", "입력", "세요", "시오", "enter", "choose") || strings.HasSuffix(line, ":")
}

// Last is the question that comes last.
func (p Protocol) Last() *Question { return p.Questions[len(p.Questions)-1] }

// Named returns the question of that name.
func (p Protocol) Named(name string) *Question {
	return p.Questions[slices.IndexFunc(p.Questions, func(q *Question) bool { return q.Name.En == name })]
}

// Index is the question's place in the protocol, and -1 for nil.
func (p Protocol) Index(question *Question) int { return slices.Index(p.Questions, question) }
