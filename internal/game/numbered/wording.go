package numbered

import (
	"errors"

	"dari/internal/game/console"
	"dari/internal/game/ladder"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// Wording is everything that the game says. StepsWording shows a ride as directions instead.
var (
	Wording      = console.Wording{Questions: questions, Explain: explain, Show: showing(Viewer.ShowPath)}
	StepsWording = console.Wording{Questions: questions, Explain: explain, Show: showing(Viewer.ShowDirections)}
)

var questions = map[console.Question]console.Asking{
	AskPlayers: {
		Prompt: phrase.New("참여자 수를 입력해주세요.", "Enter the number of players."),
		Allowed: phrase.New("참여자 수는 %d부터 %s까지의 숫자여야 합니다.", "The number of players is from %d to %s.").
			With(ladder.MinPoles, label.Grouped(ladder.MaxPoles)),
		Apart: true,
	},
	AskHeight: {
		Prompt: phrase.New("사다리 높이를 입력해주세요.", "Enter the height of the ladder."),
		Allowed: phrase.New("높이는 %d부터 %s까지의 숫자여야 합니다.", "The height is a number from %d to %s.").
			With(ladder.MinHeight, label.Grouped(ladder.MaxHeight)),
		Apart: true,
	},
	AskStart: {
		Prompt:  phrase.New("몇 번째 사다리를 탈지 입력해주세요. (종료: Q)", "Which pole will you ride? (quit: Q)"),
		Allowed: phrase.New("사다리 위에 적힌 번호나 Q를 입력해주세요.", "Enter a number from the top of the ladder, or Q."),
		Apart:   true,
	},
}

func explain(err error) (phrase.Phrase, bool) {
	if _, ok := errors.AsType[*ladder.NotValidNumberError](err); ok {
		return console.OutOfRange, true
	}
	return console.ExplainAnswer(err)
}

func showing(showRide func(Viewer, ladder.Path)) func(*console.Printer, console.Message) {
	return func(p *console.Printer, message console.Message) {
		switch m := message.(type) {
		case Opened:
			p.Say(phrase.New("사다리 타기 게임을 시작합니다.", "Welcome to the ladder game."))
		case Built:
			p.Line("")
			Viewer{p, m.Ladder}.ShowLadder()
		case Ridden:
			p.Line("")
			showRide(Viewer{p, m.Ladder}, m.Path)
			p.Line("")
			p.Say(phrase.New("도착한 사다리: %d", "Arrived at pole: %d").With(m.Path.Arrival() + 1))
		}
	}
}
