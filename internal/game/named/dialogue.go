package named

import (
	"strings"

	"dari/internal/game/console"
	"dari/internal/game/fair"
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
		Ladder *ladder.Ladder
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
	created, err := creator.Create(lineup.Poles(), height)
	if err != nil {
		return err
	}
	built := Built{lineup, created}
	c.Out.Show(built)
	if fair.IsTooShort(created) {
		c.Out.Show(Unfair{fair.LeastHeight(created)})
	}
	return tellResults(c, built)
}

func askForLineup(c console.Console) (Lineup, error) {
	players, err := console.Ask(c, AskNames, func(line string) (Players, error) {
		names := dropBlankLast(strings.Split(line, ","))
		if len(names) == 1 && len(strings.Fields(names[0])) > 1 {
			return Players{}, ErrNoCommas
		}
		return NewPlayers(names)
	})
	if err != nil {
		return Lineup{}, err
	}
	return console.Ask(c, AskResults, func(line string) (Lineup, error) {
		results := strings.Split(line, ",")
		if len(results) != players.Count() { // otherwise a blank last result is meant
			results = dropBlankLast(results)
		}
		return players.PlayFor(results)
	})
}

// dropBlankLast forgives a comma at the end of a line.
func dropBlankLast(items []string) []string {
	last := len(items) - 1
	if cleaned, err := label.Clean(items[last]); err == nil && cleaned == "" {
		return items[:last]
	}
	return items
}

// tellResults answers questions until everybody knows their result.
func tellResults(c console.Console, on Built) error {
	board := NewBoard(on.Lineup, on.Ladder)
	for !board.HasToldAll() {
		choice, err := console.Ask(c, AskWhom, playerOrEveryone(on.Lineup))
		if err != nil {
			return console.LeaveAtEnd(err, board.HasToldAny())
		}
		if choice.isEveryone {
			c.Out.Show(AllTold{board.TellAll()})
		} else {
			c.Out.Show(OneTold{on, board.Tell(choice.start)})
		}
	}
	return nil
}

type resultChoice struct {
	start      ladder.Position
	isEveryone bool
}

// playerOrEveryone reads a player's name, or the word for everyone.
func playerOrEveryone(in Lineup) func(string) (resultChoice, error) {
	return func(line string) (resultChoice, error) {
		name, err := label.Clean(line)
		if err != nil {
			return resultChoice{}, err
		}
		if name == Everyone {
			return resultChoice{isEveryone: true}, nil
		}
		start, err := in.FindStartByName(name)
		if err != nil && strings.EqualFold(name, Everyone) {
			return resultChoice{}, ErrCapitalAll
		}
		return resultChoice{start: start}, err
	}
}
