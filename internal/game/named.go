package game

import (
	"strings"

	"dari/internal/label"
	"dari/internal/ladder"
	"dari/internal/lineup"
	"dari/internal/port"
)

// The named ladder's questions.
const (
	AskNames   port.Question = "names"
	AskResults port.Question = "results"
	AskWhom    port.Question = "whom"
)

// The named ladder's messages.
type (
	NamedBuilt struct {
		Lineup lineup.Lineup
		Ladder ladder.Ladder
	}
	// Unfair follows a ladder that has fewer rows than FairHeight.
	Unfair  struct{ FairHeight int }
	OneTold struct {
		On      NamedBuilt
		Outcome lineup.Outcome
	}
	AllTold struct{ Outcomes []lineup.Outcome }
)

func (NamedBuilt) IsMessage() {}
func (Unfair) IsMessage()     {}
func (OneTold) IsMessage()    {}
func (AllTold) IsMessage()    {}

// Named is the dialogue of the named ladder.
func Named(c Console) error {
	players, err := ask(c, AskNames, func(line string) (lineup.Players, error) {
		return lineup.NewPlayers(splitAtCommas(line, 0))
	})
	if err != nil {
		return err
	}
	playing, err := ask(c, AskResults, func(line string) (lineup.Lineup, error) {
		return players.PlayFor(splitAtCommas(line, players.Count()))
	})
	if err != nil {
		return err
	}
	height, err := ask(c, AskHeight, number(ladder.NewHeight))
	if err != nil {
		return err
	}

	poles, _ := ladder.NewPoles(players.Count()) // a ladder has room for any lineup
	built, tooShort := ladder.NewFair(poles, height, c.Random)
	if tooShort != nil {
		built = ladder.NewFlipped(poles, height, c.Random)
	}
	c.Out.Show(NamedBuilt{playing, built})
	if tooShort != nil {
		c.Out.Show(Unfair{ladder.FairHeight(poles)})
	}
	return tellResults(c, NamedBuilt{playing, built})
}

// splitAtCommas drops a blank last item, unless the list needs it to have the wanted length.
func splitAtCommas(line string, wanted int) []string {
	items := strings.Split(line, ",")
	if last, err := label.Clean(items[len(items)-1]); err == nil && last == "" && len(items) != wanted {
		return items[:len(items)-1]
	}
	return items
}

func tellResults(c Console, on NamedBuilt) error {
	board := lineup.NewBoard(on.Lineup, on.Ladder)
	for !board.HasToldAll() {
		told, err := ask(c, AskWhom, func(line string) (port.Message, error) {
			name, err := label.Clean(line)
			if err != nil {
				return nil, err
			}
			if name == lineup.Everyone {
				return AllTold{board.TellAll()}, nil
			}
			outcome, err := board.Tell(name)
			return OneTold{on, outcome}, err
		})
		if err != nil {
			return leaveAtEnd(err, board.HasToldAny())
		}
		c.Out.Show(told)
	}
	return nil
}
