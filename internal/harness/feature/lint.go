package feature

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	messages "github.com/cucumber/messages/go/v34"
)

// lintScenario finds the mistakes with which a scenario would pass while checking less than it seems to.
func (p *parser) lintScenario(scenario Scenario) {
	written := scenario.Syntax
	hasProse := p.lintOnlySteps(p.proseOf(written.Description, written.Location))
	for _, examples := range written.Examples {
		if len(examples.TableBody) == 0 {
			p.report(emptyExamples, examples.Location.Line)
		} else {
			p.lintColumns(written, examples)
		}
	}
	if len(written.Steps) == 0 {
		return
	}
	// A step that begins with * may be of any kind.
	mayBeThen := func(step *messages.Step) bool {
		kind := step.KeywordType
		return kind == messages.StepKeywordType_OUTCOME || kind == messages.StepKeywordType_UNKNOWN
	}
	if !hasProse && !slices.ContainsFunc(written.Steps, mayBeThen) {
		p.report(noThen, written.Location.Line)
	}
	if len(written.Examples) == 0 && slices.Contains(p.dialect.ScenarioOutlineKeywords(), written.Keyword) {
		p.report(noExamples, written.Location.Line)
	}
}

var placeholder = regexp.MustCompile(`<[^<>\n]+>`)

// lintColumns treats an unknown <name> as plain text, unless a column that no step uses suggests a typo.
func (p *parser) lintColumns(written *messages.Scenario, examples *messages.Examples) {
	isUsed := map[string]bool{}
	for _, cell := range examples.TableHeader.Cells {
		isUsed["<"+cell.Value+">"] = false
	}
	var unknown string
	var at Place
	for _, step := range written.Steps {
		for _, name := range placeholder.FindAllString(wholeText(step), -1) {
			if _, isColumn := isUsed[name]; isColumn {
				isUsed[name] = true
			} else if unknown == "" {
				unknown, at = name, p.place(step.Location.Line)
			}
		}
	}
	for _, cell := range examples.TableHeader.Cells {
		column := "<" + cell.Value + ">"
		// A column may be meant for the title alone. Any two single letters are near each other, as in <b>.
		isWord := utf8.RuneCountInString(cell.Value) > 1
		isMisspelt := isWord && isNear(strings.Trim(unknown, "<>"), []string{cell.Value})
		if !isUsed[column] && unknown != "" && (isMisspelt || !strings.Contains(written.Name, column)) {
			p.mistakes = append(p.mistakes, noSuchColumn.at(at, unknown, column))
			return
		}
	}
}

func wholeText(step *messages.Step) string {
	texts := []string{step.Text}
	if step.DocString != nil {
		texts = append(texts, step.DocString.Content)
	}
	if step.DataTable != nil {
		for _, row := range step.DataTable.Rows {
			for _, cell := range row.Cells {
				texts = append(texts, cell.Value)
			}
		}
	}
	return strings.Join(texts, "\n")
}

// Unwritten lists the scenarios that have no example yet, for a caller that treats them as mistakes.
func Unwritten(features []Feature) (mistakes Mistakes) {
	for _, c := range Cases(features) {
		if c.HasNoExample() && !c.HasTag(NoConsole) {
			mistakes = append(mistakes, noSteps.at(c.Place))
		}
	}
	return mistakes
}
