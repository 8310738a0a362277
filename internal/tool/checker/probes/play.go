package probes

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/steps"
)

// script is the steps that a kata's probes can use.
type script struct {
	definitions vocabulary.Definitions
	korean      []string // of each definition
	// Review, if it is set, may attribute a mismatch anew before it is reported.
	Review func(*steps.Mismatch)
}

// Define defines a step. In its Korean, $1 stands for the pattern's first group, or for the kata's word for that.
func (s *script) Define(pattern, korean string, function any) {
	s.definitions.Step("^"+pattern+"$", function)
	s.korean = append(s.korean, korean)
}

// CarriesOn is the symptom of a program that complains of an answer, and then plays with it.
const CarriesOn = "carries on after an error"

// ErrNotApplicable ends a scenario about a situation that this program cannot reach.
var ErrNotApplicable = errors.New("nothing is left to try")

func (k Kata) newConversation(g *steps.Game, limits Limits) *Conversation {
	c := &Conversation{Game: g, Kata: k, Limits: limits}
	defineConsole(c)
	k.Steps(c)
	return c
}

func (c *Conversation) play(scenario []feature.Step) error {
	for _, c.Step = range scenario {
		c.Hint = strings.TrimPrefix(c.Hint+"\n"+c.word(c.Step), "\n")
		err := c.definitions.Perform(c.Step)
		if m := steps.MismatchIn(err); m != nil {
			return c.fail(m, scenario)
		} else if errors.Is(err, ErrNotApplicable) {
			break
		} else if err != nil {
			return err
		}
	}
	return nil
}

// The numbers in an exception's message change from game to game. Those of its lines follow a colon.
var changingNumber = regexp.MustCompile(`[^:\d]\d+`)

func (c *Conversation) fail(m *steps.Mismatch, scenario []feature.Step) error {
	if m = c.Place(m); c.Review != nil {
		c.Review(m)
	}
	m.IsEarly = m.Rule == "" && c.Step.Kind == messages.PickleStepType_CONTEXT
	// A crash after a reply may have nothing to do with what was wrong in that reply.
	if m.Symptom == "" && c.Output().ShowsCrash() && !c.Protocol.Replied(c.Shown.Out) {
		m.Symptom = changingNumber.ReplaceAllString(cmp.Or(c.Shown.Err, c.Shown.Out), "")
	}
	if c.form == "" || m.Stop != nil {
		return m
	}
	// The first step has set a form for the answers, such as UTF-16. If the scenario passes
	// without it, the form was the cause, whatever else the program gets wrong.
	c.Close()
	plain, err := c.Play(c.Ctx, c.player(c.Limits), scenario[1:])
	if !slices.ContainsFunc(plain.Mismatches, func(m *steps.Mismatch) bool { return !m.IsNonFatal }) {
		m.Rule, m.Unless, m.IsEarly = "", nil, false
	}
	return cmp.Or[error](err, m)
}

var keywords = map[string]string{"Given ": "먼저 ", "When ": "만약 ", "Then ": "그러면 ", "And ": "그리고 "}

// word writes a step in the reader's language.
func (c *Conversation) word(step feature.Step) string {
	for i, d := range c.definitions {
		if groups := d.Pattern.FindStringSubmatch(step.Text); groups != nil && c.Lang == phrase.Korean {
			var blanks []string
			for at, group := range groups {
				blanks = append(blanks, fmt.Sprint("$", at), c.inKorean(group))
			}
			return keywords[step.Keyword] + strings.NewReplacer(blanks...).Replace(c.korean[i])
		}
	}
	return step.Keyword + step.Text
}

func (k Kata) inKorean(word string) string {
	for _, question := range k.Protocol.Questions {
		if question.Name.En == word {
			return question.Name.Ko
		}
	}
	return cmp.Or(k.Words[word], forms[word].Ko, word)
}

var quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// Texts reads a step's list such as "U", "\t", which has Go's escapes.
func Texts(list string) []string {
	texts := quoted.FindAllString(list, -1)
	for i := range texts {
		texts[i], _ = strconv.Unquote(texts[i]) // a test reads every list
	}
	return texts
}
