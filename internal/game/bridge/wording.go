package bridge

import (
	"errors"
	"strings"

	"dari/internal/game/console"
	"dari/internal/text/phrase"
)

// Wording is everything that the game says.
var Wording = console.Wording{Questions: questions, Explain: explain, Show: show}

var questions = map[console.Question]console.Asking{
	AskLength: {
		Prompt: phrase.New("다리의 길이를 입력해주세요.", "Enter the length of the bridge."),
		Allowed: phrase.New("길이는 %d부터 %d까지의 숫자여야 합니다.", "The length is a number from %d to %d.").
			With(MinLength, MaxLength),
		Apart: true,
	},
	AskMove: {
		Prompt:  phrase.New("이동할 칸을 선택해주세요. (위: U, 아래: D)", "Choose a tile. (upper: U, lower: D)"),
		Allowed: phrase.New("위 칸은 U, 아래 칸은 D입니다.", "U is the upper tile and D the lower."),
	},
	AskRetry: {
		Prompt:  phrase.New("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", "Try again? (retry: R, quit: Q)"),
		Allowed: phrase.New("다시 하려면 R, 그만두려면 Q입니다.", "R retries and Q quits."),
	},
}

func explain(err error) (phrase.Phrase, bool) {
	if errors.Is(err, ErrLength) {
		return console.OutOfRange, true
	}
	return console.ExplainAnswer(err)
}

func show(p *console.Printer, message console.Message) {
	switch m := message.(type) {
	case Opened:
		p.Say(phrase.New("다리 건너기 게임을 시작합니다.", "Welcome to the bridge crossing game."))
	case Built:
		p.Line("")
		if p.Decor.IsOn() {
			showScene(p, m.Status)
		}
	case Moved:
		if p.Decor.IsOn() {
			showScene(p, m.Status)
		} else {
			showMap(p, m.Status)
			p.Line("")
		}
	case Ended:
		showEnding(p, m.Status)
	}
}

// showMap draws the steps taken so far.
func showMap(p *console.Printer, status GameStatus) { showMapAhead(p, status, 0) }

// showMapAhead draws them followed by a number of unknown steps.
func showMapAhead(p *console.Printer, status GameStatus, unknown int) {
	tones := map[MoveResult]console.Tone{Success: console.Good, Fail: console.Bad}
	for _, row := range []Direction{Up, Down} {
		var tiles []string
		for _, move := range status.Moves() {
			tile := " "
			if move.IsToward(row) {
				tile = p.Decor.InTone(tones[move.Result], string(move.Result))
			}
			tiles = append(tiles, tile)
		}
		for range unknown {
			tiles = append(tiles, p.Decor.InTone(console.Faint, "?"))
		}
		p.Line("[ " + strings.Join(tiles, " | ") + " ]")
	}
}

// showScene draws the map for a terminal, adding the remaining steps and a status line.
func showScene(p *console.Printer, status GameStatus) {
	const cellsPerStep = 4
	made := len(status.Moves())
	width, _ := p.Decor.Window()
	fitting := (width - 1) / cellsPerStep
	ahead := max(1, fitting-made)
	showMapAhead(p, status, min(ahead, status.StepsLeft()))

	switch {
	case status.HasFallen():
		p.SayInTone(console.Bad, phrase.New("와장창! %d번째 칸이 깨졌습니다.", "Crash! Step %d gave way.").With(made))
	case status.HasCrossed():
		p.SayInTone(console.Good, phrase.New("무사히 건넜습니다!", "Safely across!"))
	default:
		p.SayInTone(console.Faint, phrase.New("%d번째 시도, 건너편까지 %d칸", "Attempt %d, %d to go").
			With(status.Attempts(), status.StepsLeft()))
	}
	p.Line("")
}

func showEnding(p *console.Printer, status GameStatus) {
	p.Say(phrase.New("최종 게임 결과", "Final result"))
	showMap(p, status)
	p.Line("")
	if status.HasCrossed() {
		p.Say(phrase.New("게임 성공 여부: 성공", "Outcome: success"))
	} else {
		p.Say(phrase.New("게임 성공 여부: 실패", "Outcome: failure"))
	}
	p.Say(phrase.New("총 시도한 횟수: %d", "Attempts: %d").With(status.Attempts()))
}
