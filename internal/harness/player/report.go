package player

import (
	"fmt"
	"slices"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

// report is at most 150 lines long: three failures of up to 34 lines, and 40 more rules.
func (r *run) report(rules []verdict) string {
	reds, inFull := having(rules, red), 3
	if r.OneAtATime {
		inFull = 1
	}
	var parts []string
	for _, v := range reds[:min(inFull, len(reds))] {
		parts = append(parts, r.describe(v))
	}
	if len(reds) > inFull && !r.OneAtATime {
		parts = append(parts, r.list(reds[inFull:]))
	}
	if next := having(rules, noExample); len(reds) == 0 && len(next) > 0 {
		parts = append(parts, r.invite(next[0]))
	}
	if r.stuckAt != nil {
		parts = append(parts, r.lang.Say("끝나지 않는 게임은 멈출 수 없어서 여기서 실행을 마칩니다.",
			"A game that does not end cannot be stopped, so the run ends here."))
	}
	return strings.Join(append(parts, r.total(rules)), "\n\n") + "\n"
}

func (r *run) list(reds []verdict) string {
	const mostListed = 40
	lines := []string{r.lang.Say("그 밖에 실패한 규칙:", "Also red:")}
	for _, v := range reds[:min(mostListed, len(reds))] {
		lines = append(lines, r.lang.Say("%s  %s (%s, %s부터)", "%s  %s (%s, from %s)",
			v.ID, screen.Show(v.Title, 0), scenarios(v.cases), v.first.Place))
	}
	if more := len(reds) - mostListed; more > 0 {
		lines = append(lines, r.lang.Say("외 %d개", "and %d more", more))
	}
	return strings.Join(lines, "\n  ")
}

func scenarios(count int) phrase.Phrase {
	if count == 1 {
		return phrase.New("시나리오 1개", "1 scenario")
	}
	return phrase.New("시나리오 %d개", "%d scenarios").With(count)
}

func (r *run) total(rules []verdict) string {
	if r.FirstSteps == nil {
		return r.lang.Say("규칙 %[2]d개 중 %[1]d개 통과", "%d of %d rules are green.", count(rules, green), len(rules))
	}
	total := r.lang.Say("통과 %d, 실패 %d, 예시 없음 %d", "%d green, %d red, %d without an example",
		count(rules, green), count(rules, red), count(rules, noExample))
	if n := count(rules, notRun); n > 0 {
		total += r.lang.Say(", 미실행 %d", ", %d not run", n)
	}
	if n := count(rules, noConsole); n > 0 {
		total += r.lang.Say(", 콘솔 밖 %d", ", %d that no console can show", n)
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
	text := v.heading("RED") + r.lang.Say("시나리오: %s", "Scenario: %s", screen.Show(v.first.Pickle.Name, 0))
	if v.first.Row != nil {
		text += r.lang.Say(" (%d행의 예)", " (the example on line %d)", v.first.Place.Line)
	}
	text += fmt.Sprintf("\n%s: %s%s\n\n", step.Place, step.Keyword, screen.Show(step.Text, 0))
	text += explain(failure.err, r.lang)
	if mismatchOf(failure.err) == nil { // or else the screen is already there
		text += failure.game.lastLines()
	}
	return text
}

func (g *Game) lastLines() string {
	const most = 8
	if !g.hasPlayed && g.Transcript == nil {
		return ""
	}
	var lines []string
	for _, entry := range g.Transcript {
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
		return "\n\n" + g.Lang.Say("게임이 아무것도 출력하지 않았습니다.", "The game has written nothing.")
	}
	shown := []string{g.Lang.Say("마지막 출력과 입력(>):", "The last lines that were written, or typed (>):")}
	for _, line := range lines[max(0, len(lines)-most):] {
		shown = append(shown, screen.Show(line, 0))
	}
	return "\n\n" + strings.Join(shown, "\n  ")
}

func (r *run) invite(v verdict) string {
	text := v.heading("NEXT")
	passed := slices.DeleteFunc(v.Cases(), func(c feature.Case) bool { return r.statusOf(c) != green })
	if len(passed) > 0 {
		text += r.lang.Say("지금까지 %s가 통과했습니다.\n", "It has %s green so far.\n", scenarios(len(passed)))
	}
	text += r.lang.Say(
		`%s: "%s"에 아직 예시가 없습니다. 다음을 참고해서 그 아래에 스텝을 쓰세요.`,
		`%s: "%s" has no example yet. Write its steps under it, starting from these:`,
		v.first.Place, screen.Show(v.first.Pickle.Name, 0))
	return text + "\n\n" + r.FirstSteps(v.language) + "\n\n" + r.lang.Say(
		"콘솔로 확인할 수 없는 요구 사항이면 시나리오나 규칙의 윗줄에 %s 태그를 붙이세요.",
		"If no console can show this requirement, write %s on the line above the scenario, or above its rule.",
		feature.NoConsole)
}
