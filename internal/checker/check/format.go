package check

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"dari/internal/livingdoc/junit"
)

// WriteJSON writes the report for a program to read.
func (r Report) WriteJSON(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// WriteJUnit writes a test case per rule. Advice counts as skipped, so that it fails no build.
func (r Report) WriteJUnit(out io.Writer) error {
	var cases []junit.Case
	for _, v := range r.Rules {
		c := junit.Case{Class: r.Game, Name: v.ID + " " + v.Title}
		switch v.Status {
		case Fail:
			c.Failure = &junit.Note{Message: v.Step, Detail: v.details()}
		case Advice:
			c.Skipped, c.Output = &junit.Note{Message: "advice: " + v.Step}, v.details()
		case Skip:
			c.Skipped = &junit.Note{Message: v.Reason}
		}
		cases = append(cases, c)
	}
	return junit.Write(out, "kata check "+r.Game, cases)
}

// Text lists every rule, and then tells how each broken one was broken.
func (r Report) Text() string {
	var text strings.Builder
	for _, v := range r.Rules {
		status := string(v.Status)
		if v.Status == Fail {
			status = "FAIL"
		}
		fmt.Fprintf(&text, "%-6s %s  %s", status, v.ID, v.Title)
		if v.Reason != "" {
			fmt.Fprintf(&text, " (%s)", v.Reason)
		}
		text.WriteString("\n")
	}
	for _, v := range r.with(Fail) {
		text.WriteString("\n" + v.details())
	}
	text.WriteString("\n" + r.totals())
	return text.String()
}

// NextText tells of the first broken rule alone.
func (r Report) NextText() string {
	if next := r.Next().Rules; len(next) > 0 {
		return next[0].details() + "\n" + r.totals()
	}
	if r.Count(Pass) == 0 {
		return "No rule could be tried. Without --next, the report says what each needs.\n" + r.totals()
	}
	return "No rule is broken.\n" + r.totals()
}

func (r Report) totals() string {
	totals := fmt.Sprintf("%d pass, %d fail, %d advice, %d skip\n", r.Count(Pass), r.Count(Fail), r.Count(Advice), r.Count(Skip))
	if r.Count(Advice) > 0 && r.Count(Fail) == 0 {
		totals += "Advice is a house rule that the kata does not ask for; --strict shows how each is broken.\n"
	}
	if len(r.Notes) > 0 {
		totals += strings.Join(r.Notes, "\n") + "\n"
	}
	return totals
}

func (v Verdict) details() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s  %s\n      %s\n\n  Scenario: %s\n  Step:     %s\n", v.ID, v.Title, v.Korean, v.Scenario, v.Step)
	for _, part := range [][2]string{{"What was typed (>) and what came back", v.Console}, {"Expected", v.Expected}, {"Actual", v.Actual}} {
		text.WriteString("\n  " + part[0] + ":\n")
		for line := range strings.SplitSeq(cmp.Or(part[1], "(nothing)"), "\n") {
			text.WriteString(strings.TrimRight("    "+line, " ") + "\n")
		}
	}
	return text.String()
}
