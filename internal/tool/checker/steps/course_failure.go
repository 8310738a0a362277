package steps

import (
	"strings"

	"dari/internal/harness/vocabulary"
	"dari/internal/text/label"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/reading"
)

func (u *user) expectation(step vocabulary.Step) string {
	switch step.Kind {
	case vocabulary.DoesNotShow:
		return u.Say("이 글이 없는 화면: %q", "a screen without %q", step.Text)
	case vocabulary.ShowsMatch:
		return u.Say("이 패턴에 맞는 글: %s", "text matching %s", step.Text)
	case vocabulary.ShowsLines:
		return strings.Join(step.Lines, "\n")
	case vocabulary.Waits:
		return u.Say("프로그램이 입력을 기다림", "the program to wait for input")
	case vocabulary.Ends:
		return u.Say("프로그램 종료", "the program to end")
	case vocabulary.EndsWithStatus:
		return u.Say("종료 코드 %d(으)로 프로그램 종료", "the program to end with status %d", step.Status)
	case vocabulary.EndsInFailure:
		return u.Say("0이 아닌 종료 코드로 프로그램 종료", "the program to end in failure, with any status but 0")
	default:
		return step.Text
	}
}

func (u *user) drawFault(line string) *Mismatch {
	scripted := strings.Join(u.scene.Draws, ", ")
	for _, first := range u.scene.Shuffles {
		scripted = strings.TrimPrefix(scripted+"; "+strings.Join(first, ", "), "; ")
	}
	return &Mismatch{
		Expected: u.Say("정해 둔 난수로 응답할 수 있는 호출: %s", "random calls that these draws can serve: %s", scripted),
		Actual:   vocabulary.ExplainDrawFault(line).In(u.Lang) + "\n" + line,
	}
}

// noteUnusedDraws speaks only of a program that has had a reason to draw: one that has taken an answer
// or come to its end, and has neither refused nor crashed.
func (u *user) noteUnusedDraws(m *Mismatch) {
	_, hasHalted := u.output().DrawFault()
	standIn := u.session.StandIn()
	hasGoneOn := (u.hasAnswered || u.screen.Ended) && !u.complained() && u.screen.Status == 0 && m.Stop == nil
	switch {
	case !u.scene.CanRunOut() || standIn.HasDrawn || hasHalted || !hasGoneOn:
	case standIn.IsLoaded:
		m.IsDrawDue = true
	default:
		m.Notes = append(m.Notes, u.Say(
			"정해 둔 난수를 쓴 흔적이 없어, 난수 대역(stand-in)이 로드되지 않았을 수 있습니다. --stand-in 옵션을 확인하세요.",
			"No draw is known to have been used, so the stand-in may not have been loaded. Check --stand-in."))
	}
}

// explainMissing adds what a reader needs to see why a text was not found.
func (u *user) explainMissing(step vocabulary.Step, m *Mismatch) {
	if reading.HasHangul(u.expectation(step)) && reading.IsGarbled(u.screen.Out) {
		m.Actual = u.garbled()
		return
	}
	if exact := u.output().Exact(); step.Kind == vocabulary.ShowsExactly && m.Stop == nil {
		m.Notes = u.firstDifference(step.Text, exact)
		if u.screen.Err == "" {
			m.Expected, m.Actual = u.toTheLetter(step.Text+"\n"), u.toTheLetter(exact+"\n")
		}
		if u.screen.Out == "" && u.screen.Err == "" {
			m.Actual = ""
		}
	}
	if len(m.Notes) == 0 {
		compared := *m
		if step.Kind == vocabulary.ShowsMatch || step.Kind == vocabulary.ShowsLines {
			compared.Actual = strings.ReplaceAll(m.Actual, "\t", " ") // to these a tab may be as good as a space
		}
		m.Notes = u.invisibleCharacters(&compared)
	}
	trimmed := strings.Trim(step.Text, " ")
	if step.Kind == vocabulary.Shows && trimmed != step.Text && strings.Contains(u.output().Visible(), trimmed) {
		m.Notes = append(m.Notes, u.Say("기대한 내용은 출력에 있지만, 그 앞이나 뒤의 공백이 없습니다.",
			"The screen has the expected text, but not the space at its start or end."))
	}
	if missing := step.Missing(u.output()); step.Kind == vocabulary.ShowsLines && missing.Nearest != "" {
		marked := label.PrintableLines(missing.Error())
		m.Notes = append(m.Notes, vocabulary.Introduce(missing).In(u.Lang)+"\n"+marked)
	}
	if m.Stop == nil && u.mayHoldBack(step) {
		m.Notes = append(m.Notes, u.heldBack())
	}
}

// mayHoldBack reports whether a program waits for input with its prompt unprinted. A stand-in would have
// flushed that. The evidence is an empty screen, or a text that comes out when the input is ended.
func (u *user) mayHoldBack(step vocabulary.Step) bool {
	switch {
	case u.screen.Ended || u.session.StandIn().IsLoaded:
		return false
	case u.output().Visible() == "":
		return !u.hasAnswered
	case u.hasAnswered:
		return false
	}
	u.session.EndInput()
	late, _ := u.session.Await(func(late driver.Screen) driver.Readiness { // the verdict is given already
		if late.Out+late.Err != "" {
			return driver.Enough
		}
		return driver.Perhaps
	})
	return step.IsMetBy(vocabulary.Output{Out: u.screen.Out + late.Out, Err: u.screen.Err})
}
