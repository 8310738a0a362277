//go:build slow || breaks

package breaks_test

var ladderMistakes = []mistake{
	// Something is dropped.
	{
		"L-11", "one row too few is drawn", "ladder/drawing.go",
		"range d.Ladder.Height() {",
		"range d.Ladder.Height() - 1 {",
	},
	{
		"L-17", "the last player's result is not shown", "named/dialogue.go",
		"c.Out.Show(OneTold{on, board.Tell(choice.start)})",
		"if told := board.Tell(choice.start); !board.HasToldAll() { c.Out.Show(OneTold{on, told}) }",
	},
	{
		"L-22", "the warning about a short ladder is not printed", "named/dialogue.go",
		"c.Out.Show(Unfair{fair.LeastHeight(created)})",
		"",
	},
	{
		"L-16", "the last player is left out of all", "named/wording.go",
		"range m.Outcomes {",
		"range m.Outcomes[:len(m.Outcomes)-1] {",
	},
	{
		"L-21", "no rung is added to join every pair of poles", "fair/router.go",
		"r.joinEveryGap(free)",
		"r.joinEveryGap(nil)",
	},

	// Something is doubled.
	{
		"L-13", "the ladder is printed twice", "named/dialogue.go",
		"c.Out.Show(built)",
		"c.Out.Show(built); c.Out.Show(built)",
	},
	{
		"L-15", "a result is printed twice", "named/dialogue.go",
		"c.Out.Show(OneTold{on, board.Tell(choice.start)})",
		"for range 2 { c.Out.Show(OneTold{on, board.Tell(choice.start)}) }",
	},
	{
		"L-22", "the warning is printed twice", "named/dialogue.go",
		"c.Out.Show(Unfair{fair.LeastHeight(created)})",
		"c.Out.Show(Unfair{fair.LeastHeight(created)}); c.Out.Show(Unfair{fair.LeastHeight(created)})",
	},

	// Things come in the wrong order.
	{
		"L-13", "the results are drawn above and the names below", "named/wording.go",
		"b.Lineup.Names(), b.Lineup.Results()",
		"b.Lineup.Results(), b.Lineup.Names()",
	},
	{
		"L-14", "the ladder is followed from the bottom up", "ladder/runner.go",
		"riders := r.ladder.Starts()\n\tfor _, row := range r.ladder.Rows() {",
		"riders := r.ladder.Starts(); for y := range r.ladder.rows { row := r.ladder.Row(r.ladder.Height() - 1 - y)",
	},
	{
		"L-16", "all lists the players backwards", "named/board.go",
		"return slices.Clone(b.outcomes)",
		"slices.Reverse(b.outcomes); return b.outcomes",
	},
	{
		"L-23", "an error swaps the numbers of players and results", "named/lineup.go",
		"Players: p.Count(), Results: len(results)",
		"Players: len(results), Results: p.Count()",
	},

	// Something is wired to the wrong thing.
	{
		"L-20", "the command lays rungs by coin tosses", "named/game.go",
		"fair.Layer{",
		"fair.CoinLayer{",
	},
	{
		"L-20", "a fair ladder gets the rungs of the numbered one", "fair/layer.go",
		"Router{arrivals, l.Random}",
		"ladder.BridgeCreator{Random: l.Random}",
	},
	{
		"L-22", "the warning goes to standard output", "named/wording.go",
		"p.Notice(",
		"p.Say(",
	},

	// An answer is refused for the wrong reason.
	{
		"L-06", "a name that appears twice is called too long", "named/lineup.go",
		"&LabelError{name, ErrTwice}",
		"&LabelError{name, ErrTooLong}",
	},
	{
		"L-07", "the name all is said to appear twice", "named/lineup.go",
		"&LabelError{name, ErrReserved}",
		"&LabelError{name, ErrTwice}",
	},
	{
		"L-10", "equal results are blamed on their number", "named/lineup.go",
		"return Lineup{}, ErrAllAlike",
		"return Lineup{}, &ResultCountError{p.Count(), len(results)}",
	},
	{
		"L-15", "an unknown name is called empty", "named/lineup.go",
		"&LabelError{name, ErrUnknown}",
		"ErrEmptyName",
	},
	{
		"L-23", "an error quotes the wrong name", "named/lineup.go",
		"&LabelError{cleaned, ErrTooLong}",
		"&LabelError{typed[0], ErrTooLong}",
	},

	// A rule is computed wrongly.
	{
		"L-12", "a rung is added without making room for it", "fair/router.go",
		"rows[y].RemoveRungAt(ladder.Position(gap + 1))",
		"",
	},
	{
		"L-05", "a hundred players are too many", "named/lineup.go",
		"len(typed) > MaxPlayers",
		"len(typed) >= MaxPlayers",
	},
	{
		"L-09", "there may be more results than players", "named/lineup.go",
		"len(results) != p.Count()",
		"len(results) < p.Count()",
	},
	{
		"L-20", "the shuffle never leaves a player in place", "fair/layer.go",
		"l.Random.IntN(i + 1)",
		"l.Random.IntN(i)",
	},
	{
		"L-03", "the length of a name is counted in bytes", "named/lineup.go",
		"label.Length(cleaned)",
		"len(cleaned)",
	},
}
