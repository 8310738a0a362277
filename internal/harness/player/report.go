package player

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/cucumber/godog"

	"dari/internal/harness/screen"
)

// report turns what went wrong in a step into the failure of its subtest. godog prints the step's
// error, and the report logs above that which rule and line it belongs to.
type report struct {
	game     *Game
	features *Features
	done     int   // steps
	cause    error // of the failure
}

func (r *report) begin(ctx context.Context, scenario *godog.Scenario) (context.Context, error) {
	features, isLoaded := ctx.Value(featuresKey{}).(*Features)
	if !isLoaded {
		return ctx, errors.New("the suite needs player.Options")
	}
	at := slices.IndexFunc(features.Examples, func(e *Example) bool { return e.Place == placeOf(scenario) })
	r.features, r.game.Example, r.game.Lang = features, features.Examples[at], features.Lang
	return ctx, nil
}

func (r *report) afterStep(
	ctx context.Context, _ *godog.Step, _ godog.StepResultStatus, err error,
) (context.Context, error) {
	if r.cause != nil && errors.Is(err, godog.ErrUndefined) && !errors.Is(r.cause, godog.ErrUndefined) {
		godog.Log(ctx, r.cause) // godog would report only the later, undefined step
	}
	if errors.Is(err, godog.ErrSkip) {
		r.cause = err
	}
	if r.game.Example == nil || r.cause != nil {
		return ctx, nil
	}
	r.done++
	failure := r.game.T.failure()
	switch {
	case err != nil || failure != "":
		r.game.T.hasFailed = true
		r.game.T.runCleanups()
	case r.done < len(r.game.Example.Steps):
		return ctx, nil
	default:
		failure = r.finish()
	}
	ctx = attach(ctx, "transcript", r.game.Transcript)
	if err == nil && failure == "" {
		r.game.Example.hasPassed = true
		return ctx, nil
	}
	return r.fail(ctx, err, brieflyAndSafely(failure, r.game))
}

// finish looks for the calls that are missing, and for a game that does not end when its input does.
func (r *report) finish() (failure string) {
	r.game.T.runCleanups()
	if failure := r.game.T.failure(); failure != "" || r.game.endsWithItsInput() {
		return failure
	}
	return r.game.T.failure()
}

// fail takes the error that the step returned, and what it reported to T. Either may be empty.
func (r *report) fail(ctx context.Context, returned error, reported string) (context.Context, error) {
	g, step := r.game, r.game.Example.Steps[r.done-1]
	text := fmt.Sprintf("%s\n%s: %s%s", r.game.Example.Heading(), step.Place, step.Keyword, screen.Show(step.Text, 0))
	if r.game.Example.Row != nil {
		text += g.Lang.Say("\n(%d행의 예시)", "\n(the example on line %d)", r.game.Example.Place.Line)
	}
	if mismatch, isOne := errors.AsType[*screen.Mismatch](returned); isOne {
		g.mismatch = mismatch
	}
	if errors.Is(returned, godog.ErrUndefined) {
		text += g.Lang.Say("\n이 줄에 맞는 스텝이 없습니다. 오타가 아니라면 위에 나온 godog의 스니펫을 %s에 넣으세요.",
			"\nNo step matches this line. Unless it has a typo, put godog's snippet from above into %s.", r.stepFile())
	} else if g.mismatch == nil { // or else the screen is in the error
		text += g.lastLines()
	}
	text = strings.TrimSpace(text + "\n" + g.Note)
	if r.features.Stop(); g.isStuck.Load() {
		endRun()
		reported += g.Lang.Say("\n끝나지 않는 게임은 멈출 수 없어서 여기서 실행을 마칩니다.",
			"\nA game that does not end cannot be stopped, so the run ends here.")
	}
	missing, _ := errors.AsType[*screen.Missing](returned)
	ctx = attach(attach(ctx, "mismatch", g.mismatch), "missing", missing)
	if r.cause = returned; returned != nil {
		godog.Log(ctx, strings.TrimSpace(text+"\n"+reported))
		if _, hasStack := returned.(fmt.Formatter); hasStack { // godog drops the stack if a hook adds an error
			return ctx, errors.New(g.Lang.Say("스텝에서 패닉이 났습니다%s", "the step panicked%s", Place()))
		}
		return ctx, nil
	}
	godog.Log(ctx, text)
	r.cause = errors.New(reported)
	return ctx, r.cause
}

func (r *report) stepFile() string {
	if _, err := os.Stat("own_steps_test.go"); err == nil {
		return path.Join(r.features.folder, "own_steps_test.go")
	}
	return path.Join(r.features.folder, "steps_test.go")
}

func brieflyAndSafely(message string, g *Game) string {
	const most = 18
	lines := strings.Split(strings.ReplaceAll(message, "\t", "  "), "\n")
	if len(lines) > most {
		lines = append(lines[:most-1], g.Lang.Say("(%d줄 생략)", "(%d more lines)", len(lines)-most+1))
	}
	for i, line := range lines {
		lines[i] = screen.Escape(line[:min(len(line), 600)])
	}
	return strings.Join(lines, "\n")
}

func (g *Game) lastLines() string {
	const most = 8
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
	lines = lines[max(0, len(lines)-most):]
	for i, line := range lines {
		lines[i] = "\n  " + screen.Show(line, 0)
	}
	switch {
	case len(lines) > 0:
		return g.Lang.Say("\n마지막 출력과 입력(>):", "\nThe last lines that were written, or typed (>):") + strings.Join(lines, "")
	case g.hasPlayed:
		return g.Lang.Say("\n게임이 아무것도 출력하지 않았습니다.", "\nThe game has written nothing.")
	}
	return ""
}

// attach adds the evidence to godog's cucumber report, from which kata docs makes the documentation.
func attach[E screen.Transcript | *screen.Mismatch | *screen.Missing](
	ctx context.Context, name string, evidence E,
) context.Context {
	if evidence == nil {
		return ctx
	}
	body, _ := json.Marshal(evidence) // it holds only strings
	return godog.Attach(ctx, godog.Attachment{FileName: name, MediaType: "application/json", Body: body})
}
