package results

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/harness/feature"
	"dari/internal/tool/docs/book"
)

// index finds the file that a report speaks of. A report's paths start wherever its tests ran, so
// each file is listed under every ending of its path.
type index map[fileName][]*file

type fileName struct{ pathEnding, feature string }

// file finds the case that a report speaks of.
type file struct {
	byLine    map[int][]writtenCase
	byWording map[string][]writtenCase
}

// writtenCase is a case, and what a report would say of it.
type writtenCase struct {
	feature.Case
	report reportedScenario
}

func newIndex(features book.Book) index {
	files := index{}
	for _, f := range features.Features() {
		cases := &file{map[int][]writtenCase{}, map[string][]writtenCase{}}
		for _, rule := range f.Rules {
			for _, c := range rule.Cases() {
				for _, report := range reportsOf(c, rule) {
					cases.add(writtenCase{c, report})
				}
			}
		}
		for _, ending := range endingsOf(path.Join(features.Folder, f.Path)) {
			name := fileName{ending, f.Name}
			files[name] = append(files[name], cases)
		}
	}
	return files
}

func (f *file) add(written writtenCase) {
	line, wording := written.Place.Line, written.report.wording()
	f.byLine[line] = append(f.byLine[line], written)
	f.byWording[wording] = append(f.byWording[wording], written)
}

// endingsOf lists a path, and then what is left of it as each folder is taken off its front.
func endingsOf(file string) (endings []string) {
	for hasMore := true; hasMore; _, file, hasMore = strings.Cut(file, "/") {
		endings = append(endings, file)
	}
	return endings
}

// godog adds the line to the name of a file that was chosen as FILE:LINE.
var chosenLine = regexp.MustCompile(`:\d+$`)

// findFile has no cases unless exactly one file fits best.
func (files index) findFile(reported reportedFeature) *file {
	name := strings.ReplaceAll(chosenLine.ReplaceAllString(reported.URI, ""), `\`, "/")
	if address, err := url.Parse(name); err == nil && (address.Scheme == "classpath" || address.Scheme == "file") {
		name, _ = url.PathUnescape(address.Opaque + address.EscapedPath()) // as cucumber-jvm writes it
	}
	for _, ending := range endingsOf(name) {
		if fitting := files[fileName{ending, reported.Name}]; len(fitting) == 1 {
			return fitting[0]
		}
	}
	return &file{}
}

// findCase goes by what the scenario says, so a scenario that has only moved in its file keeps its result.
func (f *file) findCase(reported reportedScenario) (feature.Case, bool) {
	for _, written := range f.byLine[reported.Line] {
		if reported.isRunOf(written.report) {
			return written.Case, true
		}
	}
	if moved := f.byWording[reported.wording()]; len(moved) == 1 && reported.isRunOf(moved[0].report) {
		return moved[0].Case, true
	}
	return feature.Case{}, false
}

// reportsOf is the case as godog reports it, without the tags of its rule, and as other tools do, if that differs.
func reportsOf(c feature.Case, rule feature.Rule) []reportedScenario {
	godogs := reportedScenario{Name: c.Pickle.Name, Steps: stepsOf(c)}
	others := godogs
	for _, tag := range c.Pickle.Tags {
		others.Tags = append(others.Tags, reportedTag{tag.Name})
		isThis := func(written *messages.Tag) bool { return written.Id == tag.AstNodeId }
		if rule.Syntax == nil || !slices.ContainsFunc(rule.Syntax.Tags, isThis) {
			godogs.Tags = append(godogs.Tags, reportedTag{tag.Name})
		}
	}
	if len(godogs.Tags) == len(others.Tags) {
		return []reportedScenario{godogs}
	}
	return []reportedScenario{godogs, others}
}

func stepsOf(c feature.Case) (steps []reportedStep) {
	for _, written := range c.Steps {
		step := reportedStep{Keyword: written.Keyword, Name: written.Text}
		if argument := written.Argument; argument != nil && argument.DocString != nil {
			step.DocString.Value = argument.DocString.Content
		} else {
			for _, cells := range feature.Table(argument) {
				step.Rows = append(step.Rows, reportedRow{cells})
			}
		}
		steps = append(steps, step)
	}
	return steps
}

// wording is all that the scenario says, but for the spaces in its doc strings.
func (s reportedScenario) wording() string {
	text := fmt.Appendf(nil, "%q %q", s.Name, s.Tags)
	for _, step := range s.Steps {
		words := strings.Fields(step.DocString.Value)
		text = fmt.Appendf(text, " %q %q %q %q", step.Keyword, step.Name, step.Rows, words)
	}
	return string(text)
}

func (s reportedScenario) isRunOf(written reportedScenario) bool {
	if s.failedStep() >= 0 { // a step that ends its goroutine takes the later ones out of the report
		written.Steps = written.Steps[:min(len(written.Steps), len(s.Steps))]
	}
	return s.wording() == written.wording() && slices.EqualFunc(s.Steps, written.Steps, hasSameDocString)
}

func hasSameDocString(ran, written reportedStep) bool {
	lines := func(step reportedStep) []string { return strings.Split(step.DocString.Value, "\n") }
	return slices.EqualFunc(lines(ran), lines(written), isSameLine)
}

// godog leaves a doc string's indent in its text if that has tabs, and our reader removes it.
func isSameLine(ran, written string) bool {
	indent, isEnding := strings.CutSuffix(ran, written)
	return isEnding && (indent == "" || strings.Contains(indent, "\t"))
}
