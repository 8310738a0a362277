package vocabulary

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Written is a step as it appears in a feature file, without its keyword.
type Written struct {
	Text      string
	DocString *string // nil if the step has none
	HasTable  bool
}

// Step is what a written step means. Which of the other fields is set depends on its kind.
type Step struct {
	Kind    Kind
	Text    string         // what is typed or looked for, a pattern as it was written, or the doc string
	Pattern *regexp.Regexp // for ShowsMatch
	Status  int            // for EndsWithStatus
	Draws   []string       // for Draws
}

// Mistake is a step that cannot be played, whatever the program does.
type Mistake struct {
	English, Korean string
}

func (m *Mistake) Error() string { return m.English }

func mistakeIn(step Written, english, korean string) *Mistake {
	return &Mistake{English: step.Text + ": " + english, Korean: step.Text + ": " + korean}
}

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`)

// Parse reads one step. Its error is a *Mistake.
func Parse(written Written) (Step, error) {
	if strings.Contains(written.Text, "\n") {
		return Step{}, mistakeIn(Written{Text: strings.ReplaceAll(written.Text, "\n", `\n`)},
			`\n in a cell puts a line break into the step; write \\n for a backslash and an n, or use a doc string`,
			`셀의 \n 때문에 스텝에 줄바꿈이 들어갑니다. 글자 그대로 쓰려면 \\n으로 적고, 여러 줄은 """ 사이에 적으세요`)
	}
	for _, definition := range Definitions {
		for _, wording := range []Wording{definition.English, definition.Korean} {
			if groups := wording.Pattern.FindStringSubmatch(written.Text); groups != nil {
				return newStep(definition.Kind, strings.Join(groups[1:], ""), written)
			}
		}
	}
	if plain := strings.TrimRight(straightQuotes.Replace(written.Text), "."); plain != written.Text && IsKnown(plain) {
		return Step{}, mistakeIn(written, `write straight quotes ("), and no full stop at the end`, `따옴표는 곧은 큰따옴표(")를 쓰고, 끝에 마침표를 찍지 마세요`)
	}
	nearest := Nearest(written.Text)
	return Step{}, &Mistake{
		English: fmt.Sprintf("unknown step: %s (the nearest known step is: %s)", written.Text, nearest),
		Korean:  fmt.Sprintf("알 수 없는 스텝입니다: %s (가장 비슷한 스텝: %s)", written.Text, nearest),
	}
}

// IsKnown reports whether the text matches a step, even if its values are wrong.
func IsKnown(text string) bool {
	return slices.ContainsFunc(Definitions, func(d Definition) bool {
		return d.English.Pattern.MatchString(text) || d.Korean.Pattern.MatchString(text)
	})
}

func newStep(kind Kind, value string, written Written) (Step, error) {
	switch {
	case kind == ShowsExactly && written.DocString == nil:
		return Step{}, mistakeIn(written, `the step needs a doc string, between lines of """`, `스텝 아래에 """로 감싼 내용이 있어야 합니다`)
	case kind == ShowsExactly:
		return Step{Kind: kind, Text: trimLineEnds(*written.DocString)}, nil
	case written.DocString != nil || written.HasTable:
		return Step{}, mistakeIn(written, "the step takes no doc string or table", `이 스텝 아래에는 """나 표를 붙일 수 없습니다`)
	case kind == ShowsMatch:
		// The pattern is compiled alone first, so that an error quotes what was written.
		if _, err := regexp.Compile(value); err != nil {
			return Step{}, mistakeIn(written, err.Error(), fmt.Sprintf("정규식이 잘못되었습니다 (%v)", err))
		}
		pattern, err := regexp.Compile("(?m)" + value)
		return Step{Kind: kind, Text: value, Pattern: pattern}, err
	case kind == EndsWithStatus:
		status, err := strconv.Atoi(value)
		if err != nil {
			return Step{}, mistakeIn(written, "the status is too large", "종료 코드가 너무 큽니다")
		}
		return Step{Kind: kind, Status: status}, nil
	case kind == Draws:
		draws := splitDraws(value)
		if slices.Contains(draws, "") {
			return Step{}, mistakeIn(written, "a draw is empty; write values with one comma between them", "빈 값이 있습니다. 값 사이에 쉼표를 하나씩 쓰세요")
		}
		return Step{Kind: kind, Draws: draws}, nil
	}
	return Step{Kind: kind, Text: value}, nil
}

// A draw that is a word may be written in quotes, as the text of every other step is.
func splitDraws(list string) (draws []string) {
	for draw := range strings.SplitSeq(list, ",") {
		draws = append(draws, strings.TrimSpace(strings.Trim(strings.TrimSpace(draw), `"`)))
	}
	return draws
}

// Scenario reads the steps of one scenario in their order, those of its background first. Its zero
// value is ready for the first step.
type Scenario struct {
	// Draws are those of all the steps so far. Each start of the program begins with the first.
	Draws      []string
	hasStarted bool
}

// Next is Parse, and also refuses a step that scripts chance once the program has started.
func (s *Scenario) Next(written Written) (Step, error) {
	step, err := Parse(written)
	switch {
	case err != nil:
		return Step{}, err
	case step.Kind != Draws:
		s.hasStarted = true
	case s.hasStarted:
		return Step{}, mistakeIn(written,
			"chance is scripted after the program has started; put this step before every other, those of a Background too",
			"프로그램을 시작한 뒤에는 난수를 정할 수 없습니다. 배경을 포함해 다른 모든 스텝보다 앞에 쓰세요")
	}
	s.Draws = append(s.Draws, step.Draws...)
	return step, nil
}
