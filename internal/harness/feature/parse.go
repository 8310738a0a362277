package feature

import (
	"bufio"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// parser reads one file.
type parser struct {
	file     string // as places show it
	lines    []string
	dialect  *gherkin.Dialect
	pickles  map[string][]*messages.Pickle // by the id of their scenario
	prose    []proseLine
	mistakes Mistakes
}

func parse(path, file string, saved []byte) (Feature, Mistakes) {
	p := &parser{file: file, pickles: map[string][]*messages.Pickle{}}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	if err != nil || !utf8.Valid(text) {
		return Feature{}, Mistakes{notUTF8.at(p.place(0))}
	}
	p.lines = strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n")
	document := p.document()
	if document != nil && p.untabDocStrings(document.Feature) {
		document = p.document()
	}
	if document == nil {
		return Feature{}, p.mistakes
	}
	syntax := document.Feature
	p.dialect = gherkin.DialectsBuiltin().GetDialect(syntax.Language)
	for _, pickle := range gherkin.Pickles(*document, path, (&messages.Incrementing{}).NewId) {
		p.pickles[pickle.AstNodeIds[0]] = append(p.pickles[pickle.AstNodeIds[0]], pickle)
	}
	rules := p.rules(syntax)
	return Feature{
		Path: path, Name: syntax.Name, Description: oneLine(syntax.Description),
		Text: p.text(), Rules: rules, Syntax: syntax, prose: p.prose,
	}, p.mistakes
}

func (p *parser) text() string { return strings.Join(p.lines, "\n") }

func (p *parser) place(line int64) Place { return Place{p.file, int(line)} }

func (p *parser) report(what Mistake, line int64, found ...any) {
	p.mistakes = append(p.mistakes, what.at(p.place(line), found...))
}

var syntaxError = regexp.MustCompile(`\((\d+):\d+\): (expected: .*?, got '(.*)'|.*)`)

// document is nil if the file cannot be parsed. Only the first error is reported, since the rest follow from it.
func (p *parser) document() *messages.GherkinDocument {
	if at := slices.IndexFunc(p.lines, func(line string) bool { return len(line) >= bufio.MaxScanTokenSize }); at >= 0 {
		p.report(lineTooLong, int64(at+1))
		return nil
	}
	document, err := gherkin.ParseGherkinDocument(strings.NewReader(p.text()), (&messages.Incrementing{}).NewId)
	if err == nil && document.Feature != nil {
		return document
	}
	if err == nil {
		p.report(noFeature, 1)
		return nil
	}
	found := syntaxError.FindStringSubmatch(err.Error())
	if found == nil {
		p.report(broken, 0, err.Error())
		return nil
	}
	line, _ := strconv.ParseInt(found[1], 10, 64) // the pattern takes only digits
	switch text := strings.TrimSpace(found[3]); {
	case strings.HasPrefix(text, "기능:") && strings.Contains(found[2], "#Language"):
		p.report(noLanguage, line)
	case strings.HasPrefix(text, "Rule:") && koreanGherkin.MatchString(p.text()):
		p.report(englishRule, line)
	case text != "":
		p.report(misplaced, line, text)
	default:
		p.report(broken, line, found[2])
	}
	return nil
}

// untabDocStrings turns a doc string's indent of tabs into spaces, which are all that Gherkin removes.
func (p *parser) untabDocStrings(syntax *messages.Feature) (hasChanged bool) {
	indentOf := func(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }
	for _, step := range stepsOf(syntax) {
		if step.DocString == nil {
			continue
		}
		opening := int(step.DocString.Location.Line) - 1
		margin := indentOf(p.lines[opening])
		for i := opening + 1; !strings.HasPrefix(strings.TrimLeft(p.lines[i], " \t"), step.DocString.Delimiter); i++ {
			indent := indentOf(p.lines[i])
			indent = indent[:min(len(indent), len(margin))]
			if !strings.HasPrefix(margin, indent) && strings.TrimSpace(p.lines[i]) != "" {
				p.report(mixedIndent, int64(i+1))
				break
			}
			if strings.Contains(indent, "\t") {
				p.lines[i], hasChanged = strings.Repeat(" ", len(indent))+p.lines[i][len(indent):], true
			}
		}
	}
	return hasChanged
}

func stepsOf(syntax *messages.Feature) (steps []*messages.Step) {
	add := func(background *messages.Background, scenario *messages.Scenario) {
		if background != nil {
			steps = append(steps, background.Steps...)
		}
		if scenario != nil {
			steps = append(steps, scenario.Steps...)
		}
	}
	for _, child := range syntax.Children {
		add(child.Background, child.Scenario)
		if child.Rule != nil {
			for _, child := range child.Rule.Children {
				add(child.Background, child.Scenario)
			}
		}
	}
	return steps
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
