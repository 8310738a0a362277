//go:build breaks

package breaks_test

var ladderMistakes = []mistake{
	// Something is dropped.
	{
		"one row too few is drawn", "ladder/drawing.go",
		"range d.Ladder.Height() {",
		"range d.Ladder.Height() - 1 {",
	},
	{
		"the last player's result is not shown", "named/dialogue.go",
		"c.Out.Show(told)",
		"if _, isOne := told.(OneTold); !isOne || !board.HasToldAll() { c.Out.Show(told) }",
	},
	{
		"the warning about a short ladder is not printed", "named/dialogue.go",
		"c.Out.Show(Unfair{built.Ladder.FairHeight()})",
		"",
	},
	{
		"the last player is left out of all", "named/wording.go",
		"range m.Outcomes {",
		"range m.Outcomes[:len(m.Outcomes)-1] {",
	},
	{
		"no rung is added to join every pair of poles", "ladder/route.go",
		"joinEveryGap(free, random)",
		"",
	},

	// Something is doubled.
	{
		"the ladder is printed twice", "named/dialogue.go",
		"c.Out.Show(built)",
		"c.Out.Show(built); c.Out.Show(built)",
	},
	{
		"a result is printed twice", "named/dialogue.go",
		"c.Out.Show(told)",
		"c.Out.Show(told); c.Out.Show(told)",
	},
	{
		"the warning is printed twice", "named/dialogue.go",
		"c.Out.Show(Unfair{built.Ladder.FairHeight()})",
		"c.Out.Show(Unfair{built.Ladder.FairHeight()}); c.Out.Show(Unfair{built.Ladder.FairHeight()})",
	},

	// Things come in the wrong order.
	{
		"the results are drawn above and the names below", "named/wording.go",
		"b.Lineup.Names(), b.Lineup.Results()",
		"b.Lineup.Results(), b.Lineup.Names()",
	},
	{
		"the ladder is followed from the bottom up", "named/board.go",
		"lineup.names[start], lineup.results[arrival]",
		"lineup.names[arrival], lineup.results[start]",
	},
	{
		"all lists the players backwards", "named/board.go",
		"return slices.Clone(b.outcomes)",
		"slices.Reverse(b.outcomes); return b.outcomes",
	},
	{
		"an error swaps the numbers of players and results", "named/lineup.go",
		"p.Count(), len(results)}",
		"len(results), p.Count()}",
	},

	// Something is wired to the wrong thing.
	{
		"the command lays rungs by coin tosses", "named/game.go",
		"ladder.FairLayer{",
		"ladder.CoinLayer{",
	},
	{
		"the command lays the rungs of the numbered ladder", "named/game.go",
		"ladder.FairLayer{",
		"ladder.BridgeCreator{",
	},
	{
		"the warning goes to standard output", "named/wording.go",
		"p.Notice(",
		"p.Say(",
	},

	// An answer is refused for the wrong reason.
	{
		"a name that appears twice is called too long", "named/lineup.go",
		"&LabelError{name, ErrTwice}",
		"&LabelError{name, ErrTooLong}",
	},
	{
		"the name all is said to appear twice", "named/lineup.go",
		"&LabelError{name, ErrReserved}",
		"&LabelError{name, ErrTwice}",
	},
	{
		"equal results are blamed on their number", "named/lineup.go",
		"return Lineup{}, ErrAllAlike",
		"return Lineup{}, &ResultCountError{p.Count(), len(results)}",
	},
	{
		"an unknown name is called empty", "named/board.go",
		"&LabelError{name, ErrUnknown}",
		"ErrEmptyName",
	},
	{
		"an error quotes the wrong name", "named/lineup.go",
		"&LabelError{cleaned[i], ErrTooLong}",
		"&LabelError{cleaned[0], ErrTooLong}",
	},

	// A rule is computed wrongly.
	{
		"the shuffle never leaves a player in place", "ladder/fair.go",
		"f.Random.IntN(i + 1)",
		"f.Random.IntN(i)",
	},
	{
		"the length of a name is counted in bytes", "named/lineup.go",
		"label.Length(cleaned[i])",
		"len(cleaned[i])",
	},
}
