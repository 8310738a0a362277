package named

import (
	"errors"
	"slices"
	"strings"

	"dari/internal/game/console"
	"dari/internal/game/ladder"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// Wording is everything that the game says.
var Wording = console.Wording{Questions: questions, Explain: explain, Show: show}

var questions = map[console.Question]console.Asking{
	AskNames: {
		Prompt: phrase.New(
			"참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)",
			"Enter the players' names. (separate them with commas)",
		),
		Allowed: phrase.New(
			"%d자 이내의 서로 다른 이름을 %d~%d개 입력하세요.",
			"Names differ and have up to %d characters; enter %d to %d of them.",
		).With(MaxLength, MinPlayers, MaxPlayers),
	},
	AskResults: {
		Prompt: phrase.New("실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)", "Enter the results. (separate them with commas)"),
		Allowed: phrase.New("%d자 이내의 결과를 참여자 수만큼 입력하세요.", "Enter one result per player, of up to %d characters.").
			With(MaxLength),
		Apart: true,
	},
	AskHeight: {
		Prompt: phrase.New("최대 사다리 높이는 몇 개인가요?", "How many rows high is the ladder?"),
		Allowed: phrase.New("높이는 %d부터 %s까지의 숫자여야 합니다.", "The height is a number from %d to %s.").
			With(ladder.MinHeight, label.Grouped(ladder.MaxHeight)),
		Apart: true,
	},
	AskWhom: {
		Prompt:  phrase.New("결과를 보고 싶은 사람은?", "Whose result would you like to see?"),
		Allowed: phrase.New("참여자 이름이나 all을 입력하세요.", "Enter a player's name, or all."),
		Apart:   true,
	},
}

var labelCauses = map[error]phrase.Phrase{
	ErrTooLong: phrase.New("너무 깁니다: %s.", "%s is too long."),
	ErrTwice:   phrase.New("같은 이름이 두 번 나옵니다: %s.", "%s stands twice."),
	ErrUnknown: phrase.New("참여자 중에 없는 이름입니다: %s.", "%s is not playing."),
	ErrReserved: phrase.New(
		"%s은 전체 결과를 볼 때 쓰는 말이라 이름으로 쓸 수 없습니다.",
		"%s asks for every result, so it cannot be a name.",
	),
}

func explain(err error) (phrase.Phrase, bool) {
	if wrong, ok := errors.AsType[*LabelError](err); ok {
		if cause, isKnown := labelCauses[wrong.Cause]; isKnown {
			return cause.With(label.Quote(wrong.Label)), true
		}
	}
	if count, ok := errors.AsType[*PlayerCountError](err); ok {
		return phrase.New("입력한 이름이 %d개입니다.", "The number of names is %d.").With(count.Players), true
	}
	if count, ok := errors.AsType[*ResultCountError](err); ok {
		return phrase.New("참여자는 %d명인데 결과는 %d개입니다.", "There are %d players, but the number of results is %d.").
			With(count.Players, count.Results), true
	}
	if _, ok := errors.AsType[*ladder.NotValidNumberError](err); ok {
		return console.OutOfRange, true
	}
	switch {
	case errors.Is(err, ErrEmptyName):
		return phrase.New("비어 있는 이름이 있습니다.", "A name is empty."), true
	case errors.Is(err, ErrNoCommas):
		return phrase.New("이름은 쉼표(,)로 구분해야 합니다.", "Names are separated by commas."), true
	case errors.Is(err, ErrCapitalAll):
		return phrase.New("대문자 대신 소문자를 써야 합니다.", "Use small letters."), true
	case errors.Is(err, ErrAllAlike):
		return phrase.New(
			"결과가 모두 같습니다. 적어도 하나는 달라야 합니다.",
			"The results are all the same; at least one must differ.",
		), true
	}
	return console.ExplainAnswer(err)
}

var (
	ladderHeading = phrase.New("사다리 결과", "The ladder")
	resultHeading = phrase.New("실행 결과", "Result")
)

func show(p *console.Printer, message console.Message) {
	switch m := message.(type) {
	case Built:
		p.Line("")
		p.Say(ladderHeading)
		p.Line("")
		m.drawing().Draw(p.Bytes)
	case Unfair:
		p.Notice(phrase.New(
			"참고: 사다리가 낮아서 공평하지 않습니다. 높이가 %d 이상이면 모든 결과가 같은 확률로 나옵니다.",
			"Note: this ladder is too short to be fair. With %d rows or more, every outcome is equally likely.",
		).With(m.FairHeight))
	case OneTold:
		p.Line("")
		if p.Decor.IsOn() {
			traceIfItFits(p, m)
		}
		p.Say(resultHeading)
		p.Line(m.Outcome.Result)
	case AllTold:
		p.Line("")
		p.Say(resultHeading)
		for _, outcome := range m.Outcomes {
			p.Line(strings.TrimSuffix(outcome.Name+" : "+outcome.Result, " "))
		}
	}
}

func (b Built) drawing() ladder.Drawing {
	return ladder.NewDrawing(b.Ladder, b.Lineup.Names(), b.Lineup.Results())
}

// traceIfItFits draws the player's path on a terminal, with symbols that are readable without colour.
func traceIfItFits(p *console.Printer, told OneTold) {
	const linesAround = 8 // the labels, the result and the next prompt
	drawing := told.On.drawing()
	width, height := p.Decor.Window()
	if drawing.Width() > width || drawing.Ladder.Height()+linesAround > height {
		return
	}
	path := ladder.NewRunner(drawing.Ladder).Run(told.Outcome.Start)
	drawing.DrawMarked(p.Bytes, func(row []byte, y int) []byte {
		trail := "*"
		if path[y] != path[y+1] {
			trail = "*" + strings.Repeat("=", drawing.Column) + "*"
		}
		from := drawing.Cell(min(path[y], path[y+1]))
		painted := p.Decor.PaintPlayer(int(told.Outcome.Start), trail)
		return slices.Replace(row, from, from+len(trail), []byte(painted)...)
	})
	p.Line("")
}
