package view

import (
	"errors"
	"slices"

	"dari/internal/game"
	"dari/internal/lineup"
	"dari/internal/port"
)

// Named is the wording of the named ladder.
var Named = Wording{
	Summary: "Send named players down a ladder to their results",
	Help: `Enter 2 to 100 names and as many results, each of up to 5 characters, and a height.
Then ask for one player's result, or for all.

With at least as many rows as players, every outcome is equally likely.
For longer names and lists, use 'dari draw'.`,
	Questions: map[port.Question]Question{
		game.AskNames: {
			Prompt: Phrase{"참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)", "Enter the players' names. (separate them with commas)"},
			Allowed: Phrase{
				"%d자 이내의 서로 다른 이름을 %d~%d개 입력하세요.", "Names differ and have up to %d characters; enter %d to %d of them.",
			}.With(lineup.MaxLength, lineup.MinPlayers, lineup.MaxPlayers),
		},
		game.AskResults: {
			Prompt: Phrase{"실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)", "Enter the results. (separate them with commas)"},
			Allowed: Phrase{"%d자 이내의 결과를 참여자 수만큼 입력하세요.", "Enter one result per player, of up to %d characters."}.
				With(lineup.MaxLength),
			Apart: true,
		},
		game.AskHeight: {Phrase{"최대 사다리 높이는 몇 개인가요?", "How many rows high is the ladder?"}, allowedHeight, true},
		game.AskWhom: {
			Prompt:  Phrase{"결과를 보고 싶은 사람은?", "Whose result would you like to see?"},
			Allowed: Phrase{"참여자 이름이나 all을 입력하세요.", "Enter a player's name, or all."},
			Apart:   true,
		},
	},
	Cause: lineupCause,
	Show:  showNamed,
}

func lineupCause(err error) Phrase {
	if wrong, ok := errors.AsType[*lineup.LabelError](err); ok {
		return map[error]Phrase{
			lineup.ErrTooLong:  {"너무 깁니다: %s.", "%s is too long."},
			lineup.ErrTwice:    {"같은 이름이 두 번 나옵니다: %s.", "%s stands twice."},
			lineup.ErrReserved: {"%s은 전체 결과를 볼 때 쓰는 말이라 이름으로 쓸 수 없습니다.", "%s asks for every result, so it cannot be a name."},
			lineup.ErrUnknown:  {"참여자 중에 없는 이름입니다: %s.", "%s is not playing."},
		}[wrong.Cause].With(Quote(wrong.Label))
	}
	if count, ok := errors.AsType[*lineup.PlayerCountError](err); ok {
		return Phrase{"입력한 이름이 %d개입니다.", "The number of names is %d."}.With(count.Players)
	}
	if count, ok := errors.AsType[*lineup.ResultCountError](err); ok {
		return Phrase{"참여자는 %d명인데 결과는 %d개입니다.", "There are %d players, but the number of results is %d."}.
			With(count.Players, count.Results)
	}
	switch {
	case errors.Is(err, lineup.ErrEmptyName):
		return Phrase{"비어 있는 이름이 있습니다.", "A name is empty."}
	case errors.Is(err, lineup.ErrAllAlike):
		return Phrase{"결과가 모두 같습니다. 적어도 하나는 달라야 합니다.", "The results are all the same; at least one must differ."}
	}
	return numberCause(err)
}

var (
	ladderHeading = Phrase{"사다리 결과", "The ladder"}
	resultHeading = Phrase{"실행 결과", "Result"}
)

func showNamed(p *Printer, message port.Message) {
	switch m := message.(type) {
	case game.NamedBuilt:
		p.line("")
		p.say(ladderHeading)
		p.line("")
		namedDrawing(m).write(p.out, nil)
	case game.Unfair:
		p.notice(Phrase{
			"참고: 사다리가 낮아서 공평하지 않습니다. 높이가 %d 이상이면 모든 결과가 같은 확률로 나옵니다.",
			"Note: this ladder is too short to be fair. With %d rows or more, every outcome is equally likely.",
		}.With(m.FairHeight))
	case game.OneTold:
		p.line("")
		if p.Decor.isOn() {
			p.traceIfItFits(m)
		}
		p.say(resultHeading)
		p.line(m.Outcome.Result)
	case game.AllTold:
		p.line("")
		p.say(resultHeading)
		for _, outcome := range m.Outcomes {
			writeListLine(p.out, outcome.Name, outcome.Result)
		}
	}
}

func namedDrawing(built game.NamedBuilt) Drawing {
	return NewDrawing(built.Ladder, built.Lineup.Names(), built.Lineup.Results())
}

func (p *Printer) traceIfItFits(told game.OneTold) {
	const linesAround = 8 // the labels, the result and the next prompt
	drawing := namedDrawing(told.On)
	if width, height := p.Decor.Window(); drawing.Width() > width || drawing.Ladder.Height()+linesAround > height {
		return
	}
	path := drawing.Ladder.Ride(told.Outcome.Start)
	drawing.write(p.out, func(row []byte, y int) []byte {
		from, to := drawing.trail(row, path[y], path[y+1])
		return slices.Replace(row, from, to, []byte(p.Decor.PaintPlayer(int(path[0]), string(row[from:to])))...)
	})
	p.line("")
}
