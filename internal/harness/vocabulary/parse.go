package vocabulary

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dari/internal/text/phrase"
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
	Lines   []string       // for ShowsLines
	Pattern *regexp.Regexp // for ShowsMatch
	Status  int            // for EndsWithStatus
	Values  []string       // for Draws and Shuffles
	Time    time.Time      // for Today
	Path    string         // for File

	IsOptional bool // for Types: a program that has ended need not take the answer
}

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`)

// Parse reads one step. Its error is a phrase.Error.
func Parse(written Written) (Step, error) {
	if strings.Contains(written.Text, "\n") {
		return Step{}, mistakeIn(strings.ReplaceAll(written.Text, "\n", `\n`), phrase.Errorf(
			`셀의 \n 때문에 스텝에 줄바꿈이 들어갑니다. 글자 그대로 쓰려면 \\n으로 적고, 여러 줄은 """ 사이에 적으세요`,
			`\n in a cell puts a line break into the step; write \\n for a backslash and an n, or use a doc string`))
	}
	for _, definition := range Definitions {
		for _, wording := range []Wording{definition.English, definition.Korean} {
			if groups := wording.Pattern.FindStringSubmatch(written.Text); groups != nil {
				step, err := newStep(definition.Kind, strings.Join(groups[1:], ""), written)
				return step, mistakeIn(written.Text, err)
			}
		}
	}
	if IsKnown(strings.TrimRight(straightQuotes.Replace(written.Text), ".")) {
		return Step{}, mistakeIn(written.Text, phrase.Errorf(`따옴표는 곧은 큰따옴표(")를 쓰고, 끝에 마침표를 찍지 마세요`,
			`write straight quotes ("), and no full stop at the end`))
	}
	return Step{}, phrase.Errorf("알 수 없는 스텝입니다: %s (가장 비슷한 스텝: %s)",
		"unknown step: %s (the nearest known step is: %s)", written.Text, Nearest(written.Text))
}

// mistakeIn puts the step before the words of an error, if there is one.
func mistakeIn(step string, err error) error {
	if err == nil {
		return nil
	}
	return phrase.Errorf("%s: %s", "%s: %s", step, phrase.Of(err))
}

// IsKnown reports whether the text matches a step, even if its values are wrong.
func IsKnown(text string) bool {
	return slices.ContainsFunc(Definitions, func(d Definition) bool {
		return d.English.Pattern.MatchString(text) || d.Korean.Pattern.MatchString(text)
	})
}

func newStep(kind Kind, value string, written Written) (step Step, err error) {
	step = Step{Kind: kind, Text: value}
	switch {
	case kind.TakesDocString() && written.DocString == nil:
		return step, phrase.Errorf(`스텝 아래에 """로 감싼 내용이 있어야 합니다`, `the step needs a doc string, between lines of """`)
	case kind.TakesDocString():
		step.Text = *written.DocString
	case written.DocString != nil || written.HasTable:
		return step, phrase.Errorf(`이 스텝 아래에는 """나 표를 붙일 수 없습니다`, "the step takes no doc string or table")
	}
	switch kind {
	case Draws, Shuffles:
		step.Text = ""
		step.Values, err = parseValues(kind, value)
	case Today:
		step.Text = ""
		step.Time, err = parseTime(value)
	case File:
		step.Path, err = parsePath(value)
	case ShowsMatch:
		step.Pattern, err = parsePattern(value)
	case ShowsLine, ShowsLines, Dialogue:
		if len(wholeLines(step.Text)) == 0 {
			err = phrase.Errorf("빈 줄은 세지 않으므로 찾을 줄이 없습니다", "there is no line to look for, as blank lines do not count")
		}
	case ShowsExactly:
		step.Text = trimLineEnds(step.Text)
	case EndsWithStatus:
		step.Status, err = strconv.Atoi(value)
		if err != nil {
			err = phrase.Errorf("종료 코드가 너무 큽니다", "the status is too large")
		}
	default:
	}
	return step, err
}

func parsePattern(written string) (*regexp.Regexp, error) {
	// The pattern is compiled alone first, so that an error quotes what was written.
	if _, err := regexp.Compile(written); err != nil {
		return nil, phrase.Errorf("정규식이 잘못되었습니다 (%v)", "%v", err)
	}
	return regexp.Compile("(?m)" + written)
}

// Scenario reads the steps of one scenario in their order, those of its background first. Its zero
// value is ready for the first step.
type Scenario struct {
	Scene      Scene // of all the steps so far; each start of the program begins it afresh
	hasStarted bool
	expects    bool
}

// Next reads a step, and returns what there is to do: nothing for a step that sets the scene, and
// for a dialogue a step for each answer and each screen. Whole lines always come as ShowsLines.
func (s *Scenario) Next(written Written) ([]Step, error) {
	step, err := Parse(written)
	switch {
	case err != nil:
		return nil, err
	case step.Kind.SetsScene() && s.hasStarted:
		return nil, mistakeIn(written.Text, phrase.Errorf(
			"프로그램을 시작한 뒤에는 난수, 날짜, 파일을 정할 수 없습니다. 배경을 포함해 입력하거나 확인하는 스텝보다 앞에 쓰세요",
			"the scene is set after the program has started; put this before any step that plays, in a Background too"))
	case step.Kind.SetsScene():
		s.Scene.add(step)
		return nil, nil
	}
	actions := []Step{step}
	switch step.Kind {
	case TypesIfAsked:
		actions = []Step{{Kind: Types, Text: step.Text, IsOptional: true}}
	case ShowsLine, ShowsLines:
		actions = []Step{{Kind: ShowsLines, Lines: wholeLines(step.Text)}}
	case Dialogue:
		actions = turnsOf(step.Text)
	default:
	}
	s.hasStarted = true
	s.expects = s.expects || slices.ContainsFunc(actions, func(action Step) bool { return action.Kind >= Shows })
	return actions, nil
}

func turnsOf(dialogue string) (turns []Step) {
	for line := range strings.SplitSeq(dialogue, "\n") {
		line = strings.TrimLeft(line, " \t")
		last := len(turns) - 1
		switch shown := wholeLines(line); {
		case line == ">" || strings.HasPrefix(line, "> "): // an editor may have trimmed an empty answer's space
			turns = append(turns, Step{Kind: Types, Text: strings.TrimPrefix(line[1:], " ")})
		case last >= 0 && turns[last].Kind == ShowsLines:
			turns[last].Lines = append(turns[last].Lines, shown...)
		case len(shown) > 0:
			turns = append(turns, Step{Kind: ShowsLines, Lines: shown})
		}
	}
	return turns
}
