package named

import (
	"strings"

	"dari/internal/game/console"
	"dari/internal/game/ladder"
	"dari/internal/text/label"
)

// These are the questions that the game asks.
const (
	AskNames   console.Question = "names"
	AskResults console.Question = "results"
	AskHeight  console.Question = "height"
	AskWhom    console.Question = "whom"
)

// These are the messages that the game shows.
type (
	Built struct {
		Lineup Lineup
		Ladder ladder.Ladder
	}
	// Unfair is shown after a ladder that has fewer rows than FairHeight.
	Unfair  struct{ FairHeight int }
	OneTold struct {
		On      Built
		Outcome Outcome
	}
	AllTold struct{ Outcomes []Outcome }
)

func (Built) IsMessage()   {}
func (Unfair) IsMessage()  {}
func (OneTold) IsMessage() {}
func (AllTold) IsMessage() {}

// Play runs the dialogue: it asks the questions in order, and shows what follows from each answer.
func Play(c console.Console, layer ladder.RungLayer) error {
	lineup, err := askForLineup(c)
	if err != nil {
		return err
	}
	creator := ladder.LadderCreator{Layer: layer}
	height, err := console.Ask(c, AskHeight, console.Number(creator.ValidateHeight))
	if err != nil {
		return err
	}
	poles, _ := creator.ValidatePoles(len(lineup.Names())) // a ladder has room for any lineup
	built := Built{lineup, creator.Create(poles, height)}
	c.Out.Show(built)
	if !built.Ladder.CanBeFair() {
		c.Out.Show(Unfair{built.Ladder.FairHeight()})
	}
	return tellResults(c, built)
}

func askForLineup(c console.Console) (Lineup, error) {
	players, err := console.Ask(c, AskNames, func(line string) (Players, error) {
		return NewPlayers(splitAtCommas(line, 0))
	})
	if err != nil {
		return Lineup{}, err
	}
	return console.Ask(c, AskResults, func(line string) (Lineup, error) {
		return players.PlayFor(splitAtCommas(line, players.Count()))
	})
}

// splitAtCommas drops a blank last item, unless the list needs it to have the wanted length.
func splitAtCommas(line string, wanted int) []string {
	items := strings.Split(line, ",")
	if last, err := label.Clean(items[len(items)-1]); err == nil && last == "" && len(items) != wanted {
		return items[:len(items)-1]
	}
	return items
}

// tellResults answers questions until everybody knows their result.
func tellResults(c console.Console, on Built) error {
	board := NewBoard(on.Lineup, on.Ladder)
	for !board.HasToldAll() {
		told, err := console.Ask(c, AskWhom, func(line string) (console.Message, error) {
			name, err := label.Clean(line)
			if err != nil {
				return nil, err
			}
			if name == Everyone {
				return AllTold{board.TellAll()}, nil
			}
			outcome, err := board.Tell(name)
			return OneTold{on, outcome}, err
		})
		if err != nil {
			return console.LeaveAtEnd(err, board.HasToldAny())
		}
		c.Out.Show(told)
	}
	return nil
}
