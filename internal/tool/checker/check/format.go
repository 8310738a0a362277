package check

import (
	"cmp"
	"encoding/json"
	"io"
	"strings"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
	"dari/internal/tool/junit"
)

// WriteJSON writes the report for a program to read.
func (r Report) WriteJSON(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// WriteJUnit writes the report for a CI server.
func (r Report) WriteJUnit(out io.Writer) error {
	return junit.Write(out, "kata check "+r.Game, r.Cases())
}

// Cases returns a test case per rule. Advice counts as skipped, so that it fails no build.
func (r Report) Cases() (cases []junit.Case) {
	for _, v := range r.Rules {
		c := junit.Case{Class: r.Game, Name: v.ID + " " + v.Title, Time: junit.Seconds(v.took.Seconds())}
		switch v.Status {
		case Fail:
			c.Failure = &junit.Note{Message: v.Step, Detail: r.Details(v)}
		case Advice:
			c.Skipped, c.Output = &junit.Note{Message: "advice: " + v.Step}, r.Details(v)
		case Skip:
			c.Skipped = &junit.Note{Message: v.Reason}
		}
		cases = append(cases, c)
	}
	return cases
}

// Text lists every rule, and then explains how each broken one was broken.
func (r Report) Text() string {
	var text strings.Builder
	for _, v := range r.Rules {
		text.WriteString(r.Line(v) + "\n")
	}
	for _, v := range r.with(Fail) {
		text.WriteString("\n" + r.Details(v))
	}
	text.WriteString("\n" + r.Totals())
	return text.String()
}

// NextText reports only the first broken rule.
func (r Report) NextText() string {
	var skipped strings.Builder
	for _, v := range r.Next().with(Skip) {
		skipped.WriteString(r.Line(v) + "\n")
	}
	if skipped.Len() > 0 {
		skipped.WriteString("\n")
	}
	if first := r.FirstBroken(); first != nil {
		return skipped.String() + r.Details(*first) + "\n" + r.Totals()
	} else if skipped.Len() > 0 {
		return skipped.String() + r.Totals()
	}
	if r.Count(Pass)+r.Count(Advice) == 0 {
		return r.lang.Say("확인할 수 있는 규칙이 없습니다. --next 없이 실행하면 규칙마다 까닭이 나옵니다.",
			"No rule could be tried. Without --next, the report says what each needs.") + "\n" + r.Totals()
	}
	return r.lang.Say("어긴 규칙이 없습니다.", "No rule is broken.") + "\n" + r.Totals()
}

// Totals counts the rules in its first line, and gives any notes under that.
func (r Report) Totals() string {
	totals := r.lang.Say("통과 %d, 실패 %d, 권고 %d, 생략 %d",
		"%d pass, %d fail, %d advice, %d skip", r.Count(Pass), r.Count(Fail), r.Count(Advice), r.Count(Skip)) + "\n"
	if r.Count(Advice) > 0 {
		totals += r.lang.Say("권고는 과제가 요구하지 않는 자체 규칙입니다. --strict나 --only %s 옵션을 주면 어디서 어긋났는지 보여 줍니다.",
			"Advice is a house rule that the kata does not ask for; --strict or --only %s shows how it is broken.",
			r.with(Advice)[0].ID) + "\n"
	}
	if len(r.Notes) > 0 {
		totals += strings.Join(r.Notes, "\n") + "\n"
	}
	return totals
}

// Line is a rule's line in the report.
func (r Report) Line(v Verdict) string { return statusWords[v.Status].In(r.lang) + " " + r.Heading(v) }

var statusWords = map[Status]phrase.Phrase{
	Pass:   phrase.New("통과", "pass  "),
	Fail:   phrase.New("실패", "FAIL  "),
	Advice: phrase.New("권고", "advice"),
	Skip:   phrase.New("생략", "skip  "),
}

// Our probes' titles, scenarios and steps are English, so a Korean report has the rule's sentence instead.
func (r Report) showsSteps() bool { return r.lang == phrase.English || !r.hasEnglishSteps }

// Heading names a rule, and says why it was skipped or how it was tried.
func (r Report) Heading(v Verdict) string {
	heading := v.ID + "  " + v.Title
	if !r.showsSteps() {
		heading = v.ID + "  " + v.Korean
	}
	switch {
	case v.Reason != "":
		heading += " (" + v.Reason + ")"
	case v.Limits != "":
		heading += " (" + r.lang.Say("%s 기준으로 확인", "tried with %s", v.Limits) + ")"
	case v.IsPartial:
		heading += " (" + r.lang.Say("콘솔에 보이는 데까지만 확인", "as far as a console shows") + ")"
	}
	return label.Printable(heading)
}

// Details explains how a rule was broken.
func (r Report) Details(v Verdict) string {
	text := r.Heading(v) + "\n"
	if r.showsSteps() && v.Korean != "" {
		text += "      " + label.Printable(v.Korean) + "\n"
	}
	return text + r.evidence(v.Evidence) + r.failingExamples(v)
}

// Explain writes out one piece of evidence, with no margin.
func (r Report) Explain(e *Evidence) string {
	return strings.TrimSpace(strings.ReplaceAll(r.evidence(e), "\n  ", "\n"))
}

func (r Report) evidence(e *Evidence) (text string) {
	if r.showsSteps() {
		text = r.lang.Say("\n  시나리오: %s\n  스텝:     %s\n", "\n  Scenario: %s\n  Step:     %s\n",
			label.Printable(e.Scenario), label.Printable(e.Step))
	}
	nothing := r.lang.Say("(없음)", "(nothing)")
	text += section(r.lang.Say("입력(>)과 출력", "What was typed (>) and what came back"), cmp.Or(e.Console, nothing))
	text += section(r.lang.Say("기대한 것", "Expected"), cmp.Or(e.Expected, nothing))
	text += section(r.lang.Say("실제로 나온 것", "Actual"), cmp.Or(e.unseen, e.Actual, nothing))
	if len(e.Notes) > 0 {
		text += section(r.lang.Say("참고", "Note"), strings.Join(e.Notes, "\n"))
	}
	if e.Hint != "" {
		text += section(r.lang.Say("힌트(실패한 경우)", "Hint, the case that failed"), e.Hint)
	}
	return text
}

// failingExamples lists every failing example of a rule that has several, each with the step at which it failed.
func (r Report) failingExamples(v Verdict) string {
	var failing []string
	var skipped int
	for _, example := range v.Examples {
		if example.Evidence != nil {
			failing = append(failing, label.Printable(example.Name)+"\n  "+label.Printable(example.Step))
		} else if example.Status == Skip {
			skipped++
		}
	}
	if len(failing) < 2 {
		return ""
	}
	title := r.lang.Say("예시 %[2]d개 가운데 실패한 %[1]d개", "%d of its %d examples fail", len(failing), len(v.Examples))
	if skipped > 0 {
		title += r.lang.Say("(%d개는 판정하지 못함)", ", with %d not judged", skipped)
	}
	return section(title, strings.Join(failing, "\n"))
}

func section(title, body string) string {
	var text strings.Builder
	text.WriteString("\n  " + title + ":\n")
	for line := range strings.SplitSeq(body, "\n") {
		text.WriteString(strings.TrimRight("    "+line, " ") + "\n")
	}
	return text.String()
}
