package feature

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// proseLine is a line of a description. Gherkin treats any line that it does not recognise as
// description, so a mistyped keyword silently turns the steps under it into prose.
type proseLine struct {
	place   Place
	text    string
	keyword string // the step keyword that it begins with, if any
	kind    messages.StepKeywordType
}

// English keywords in a file of another language are prose to Gherkin, and a mistake to us.
var english = gherkin.DialectsBuiltin().GetDialect(gherkin.DefaultDialect)

func (p *parser) proseOf(description string, heading *messages.Location) (prose []proseLine) {
	at := int(heading.Line)
	for text := range strings.Lines(description) {
		text = strings.TrimSpace(text)
		if text == "" {
			continue
		}
		for at < len(p.lines) && strings.TrimSpace(p.lines[at]) != text {
			at++ // a blank line or a comment
		}
		at++
		line := proseLine{place: p.place(int64(at)), text: text}
		beginsText := func(keyword string) bool { return strings.HasPrefix(text, keyword) }
		for _, dialect := range []*gherkin.Dialect{english, p.dialect} {
			if i := slices.IndexFunc(dialect.StepKeywords(), beginsText); i >= 0 {
				line.keyword = dialect.StepKeywords()[i]
				line.kind = dialect.StepKeywordType(line.keyword)
			}
		}
		prose = append(prose, line)
	}
	return prose
}

// lintProse looks through the description of a feature or a rule, where real prose is welcome.
func (p *parser) lintProse(prose []proseLine) {
	for i, line := range prose {
		var next proseLine
		if i+1 < len(prose) {
			next = prose[i+1]
		}
		isHeading := line.keyword == "" && (strings.Contains(line.text, ":") || p.lacksItsColon(line))
		isBeforeThen := next.looksLikeStep() && next.kind == messages.StepKeywordType_OUTCOME
		switch {
		case p.isMistypedScenario(line.text),
			next.looksLikeStep() && p.isNearHeading(line.text+":", (*gherkin.Dialect).BackgroundKeywords),
			isBeforeThen && (isHeading || line.looksLikeStep()):
			heading := p.headingOf(prose, i)
			p.mistakes = append(p.mistakes, mistyped.at(heading.place, heading.text))
			return
		}
	}
	p.prose = append(p.prose, prose...)
}

// headingOf goes up from a step to the heading of its steps, or else to the first of them.
func (p *parser) headingOf(prose []proseLine, i int) proseLine {
	for i > 0 && prose[i].keyword != "" {
		above := prose[i-1]
		if above.keyword == "" && !strings.Contains(above.text, ":") && !p.lacksItsColon(above) {
			break
		}
		i--
	}
	return prose[i]
}

// lintOnlySteps looks through the description of a scenario or a background, which should have none.
func (p *parser) lintOnlySteps(prose []proseLine) (hasProse bool) {
	if len(prose) == 0 {
		return false
	}
	isMistyped := func(line proseLine) bool { return p.isMistypedScenario(line.text) || p.isMistypedStep(line) }
	at := slices.IndexFunc(prose, isMistyped)
	line := prose[max(at, 0)]
	mistake := notAStep.at(line.place, line.text)
	mistake.IsStyle = at < 0
	p.mistakes = append(p.mistakes, mistake)
	return true
}

// StraySteps finds the known steps that appear in a description, for a caller that knows its steps.
func (f Feature) StraySteps(isKnown func(text string) bool) (mistakes Mistakes) {
	for _, line := range f.prose {
		if line.keyword != "" && isKnown(strings.TrimPrefix(line.text, line.keyword)) {
			mistakes = append(mistakes, mistyped.at(line.place, line.text))
		}
	}
	return mistakes
}

// A bullet or a whole sentence is not a step, even if it begins with a keyword.
func (l proseLine) looksLikeStep() bool {
	return l.keyword != "" && l.keyword != "* " && !l.isSentence()
}

func (l proseLine) isSentence() bool { return strings.ContainsAny(l.text[len(l.text)-1:], ".,!?") }

func (p *parser) lacksItsColon(line proseLine) bool {
	return p.isMistypedScenario(strings.Fields(line.text)[0] + ":")
}

func (p *parser) isMistypedScenario(line string) bool {
	return p.isNearHeading(line, func(dialect *gherkin.Dialect) []string {
		// The other keywords are words like "Example", which can begin prose too.
		usual := dialect.ScenarioKeywords()[len(dialect.ScenarioKeywords())-1]
		return append([]string{usual}, dialect.ScenarioOutlineKeywords()...)
	})
}

func (p *parser) isNearHeading(line string, keywords func(*gherkin.Dialect) []string) bool {
	end := strings.IndexAny(line, ":;：")
	if end < 0 {
		return false
	}
	word := line[:end]
	// "Scenario 1:" and "Scenarios:" are how prose introduces a list.
	introducesList := strings.ContainsAny(word, "0123456789") || slices.Contains(p.dialect.ExamplesKeywords(), word)
	return !introducesList && isNear(word, slices.Concat(keywords(p.dialect), keywords(english)))
}

func (p *parser) isMistypedStep(line proseLine) bool {
	word, _, _ := strings.Cut(line.text, " ")
	keywords := slices.Concat(p.dialect.Keywords["given"], p.dialect.Keywords["when"], p.dialect.Keywords["then"])
	isNearOne := isNear(word, slices.DeleteFunc(keywords, func(keyword string) bool { return keyword == "* " }))
	// "The" is one letter from "Then", and begins more sentences than any other word.
	isCommonWord := slices.Contains([]string{"the", "they", "them"}, strings.ToLower(word))
	return line.looksLikeStep() || isNearOne && !line.isSentence() && !isCommonWord
}

// isNear allows one typo in every four letters, or two adjacent letters that are swapped.
func isNear(word string, keywords []string) bool {
	typed := []rune(strings.ToLower(strings.TrimSpace(word)))
	sorted := func(letters []rune) []rune { return slices.Sorted(slices.Values(letters)) }
	return len(typed) < 40 && slices.ContainsFunc(keywords, func(keyword string) bool {
		keyword = strings.ToLower(strings.TrimSpace(keyword))
		distance := levenshtein.ComputeDistance(string(typed), keyword)
		hasSameLetters := slices.Equal(sorted(typed), sorted([]rune(keyword)))
		return distance <= max(1, utf8.RuneCountInString(keyword)/4) || distance == 2 && hasSameLetters
	})
}
