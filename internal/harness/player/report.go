package player

import (
	"fmt"
	"slices"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
)

type status int

// These are the statuses of a rule. A rule gets the last one in this list that any of its cases has.
const (
	noConsole status = iota
	green
	notRun
	noExample
	red
)

// verdict is a rule's status, with the first case that has it.
type verdict struct {
	feature.Rule
	language string
	status   status
	first    feature.Case
	cases    int // that have the status
}

func (r *run) judge(features []feature.Feature, chosen map[feature.Place]bool) (rules []verdict) {
	for _, f := range features {
		for _, rule := range f.Rules {
			v := verdict{Rule: rule, language: f.Syntax.Language}
			for _, c := range rule.Cases() {
				if s := r.statusOf(c); chosen[c.Place] && (s > v.status || v.cases == 0) {
					v.status, v.first, v.cases = s, c, 1
				} else if chosen[c.Place] && s == v.status {
					v.cases++
				}
				if r.isStuckAt(c) {
					v.first = c
				}
			}
			if r.isStuckAt(v.first) {
				rules = slices.Insert(rules, 0, v) // it explains why the run ended, so it is always shown
			} else if v.cases > 0 {
				rules = append(rules, v)
			}
		}
	}
	return rules
}

func (r *run) isStuckAt(c feature.Case) bool { return r.stuckAt != nil && *r.stuckAt == c.Place }

func (r *run) statusOf(c feature.Case) status {
	switch outcome, hasRun := r.outcomes[c.Place]; {
	case c.HasNoExample() && c.HasTag(feature.NoConsole):
		return noConsole
	case c.HasNoExample():
		return noExample
	case !hasRun:
		return notRun
	case outcome.err != nil:
		return red
	}
	return green
}

func having(rules []verdict, s status) []verdict {
	return slices.DeleteFunc(slices.Clone(rules), func(v verdict) bool { return v.status != s })
}

func count(rules []verdict, s status) int { return len(having(rules, s)) }

// report is at most 150 lines long: three failures of up to 34 lines, and 40 more rules.
func (r *run) report(rules []verdict) string {
	const mostListed = 40
	reds, inFull := having(rules, red), 3
	if r.OneAtATime {
		inFull = 1
	}
	var parts []string
	for _, v := range reds[:min(inFull, len(reds))] {
		parts = append(parts, r.describe(v))
	}
	if others := reds[min(inFull, len(reds)):]; len(others) > 0 && !r.OneAtATime {
		list := []string{"Also red:"}
		for _, v := range others[:min(mostListed, len(others))] {
			list = append(list, fmt.Sprintf("%s  %s (%s, from %s)", v.ID, screen.Show(v.Title, 0), scenarios(v.cases), v.first.Place))
		}
		if more := len(others) - mostListed; more > 0 {
			list = append(list, fmt.Sprintf("and %d more", more))
		}
		parts = append(parts, strings.Join(list, "\n  "))
	}
	if next := having(rules, noExample); len(reds) == 0 && len(next) > 0 {
		parts = append(parts, r.invite(next[0]))
	}
	if r.stuckAt != nil {
		parts = append(parts, "A game that does not end cannot be stopped, so the run ends here.")
	}
	return strings.Join(append(parts, r.total(rules)), "\n\n") + "\n"
}

func scenarios(count int) string {
	if count == 1 {
		return "1 scenario"
	}
	return fmt.Sprintf("%d scenarios", count)
}

func (r *run) total(rules []verdict) string {
	if r.FirstSteps == nil {
		return fmt.Sprintf("%d of %d rules are green.", count(rules, green), len(rules))
	}
	total := fmt.Sprintf("%d green, %d red, %d without an example", count(rules, green), count(rules, red), count(rules, noExample))
	if n := count(rules, notRun); n > 0 {
		total += fmt.Sprintf(", %d not run", n)
	}
	if n := count(rules, noConsole); n > 0 {
		total += fmt.Sprintf(", %d that no console can show", n)
	}
	return total
}

func (v verdict) heading(label string) string {
	heading := fmt.Sprintf("%s %s  %s\n", label, v.ID, screen.Show(v.Title, 0))
	if v.Description != "" {
		heading += "    " + screen.Show(v.Description, 0) + "\n"
	}
	return heading
}

func (r *run) describe(v verdict) string {
	failure := r.outcomes[v.first.Place]
	step := v.first.Steps[failure.step]
	name := screen.Show(v.first.Pickle.Name, 0)
	if v.first.Row != nil {
		name += fmt.Sprintf(" (the example on line %d)", v.first.Place.Line)
	}
	lines := 8
	if mismatchOf(failure.err) != nil {
		lines = 0 // the screen is already there
	}
	return fmt.Sprintf("%sScenario: %s\n%s: %s%s\n\n%s%s",
		v.heading("RED"), name, step.Place, step.Keyword, screen.Show(step.Text, 0), explain(failure.err), lastLines(failure.game, lines))
}

func lastLines(game *Game, most int) string {
	if most == 0 || !game.hasPlayed && game.Transcript == nil {
		return ""
	}
	var lines []string
	for _, entry := range game.Transcript {
		switch entry.Source {
		case screen.Typed:
			lines = append(lines, "> "+entry.Text)
		case screen.Command, screen.Remark:
			lines = append(lines, "("+entry.Text+")")
		default:
			lines = append(lines, strings.FieldsFunc(entry.Text, func(r rune) bool { return r == '\n' })...)
		}
	}
	if len(lines) == 0 {
		return "\n\nThe game has written nothing."
	}
	lines = lines[max(0, len(lines)-most):]
	for i := range lines {
		lines[i] = screen.Show(lines[i], 0)
	}
	return "\n\nThe last lines that were written, or typed (>):\n  " + strings.Join(lines, "\n  ")
}

func (r *run) invite(v verdict) string {
	heading := v.heading("NEXT")
	if passed := len(slices.DeleteFunc(v.Cases(), func(c feature.Case) bool { return r.statusOf(c) != green })); passed > 0 {
		heading += "It has " + scenarios(passed) + " green so far.\n"
	}
	return fmt.Sprintf("%s%s: \"%s\" has no example yet. Write its steps under it, starting from these:\n\n%s\n\n%s",
		heading, v.first.Place, screen.Show(v.first.Pickle.Name, 0), r.FirstSteps(v.language),
		"If no console can show this requirement, write "+feature.NoConsole+" on the line above the scenario, or above its rule.")
}
