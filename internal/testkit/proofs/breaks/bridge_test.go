//go:build slow || breaks

package breaks_test

var bridgeMistakes = []mistake{
	// Something is dropped.
	{
		"B-10", "the map of the winning move is not printed", "bridge/dialogue.go",
		"c.Out.Show(Moved{status})",
		"if !status.HasCrossed() { c.Out.Show(Moved{status}) }",
	},
	{
		"B-10", "there is no ending after quitting", "bridge/dialogue.go",
		"c.Out.Show(Ended{end})",
		"if end.HasCrossed() { c.Out.Show(Ended{end}) }",
	},
	{
		"B-10", "the ending has no map", "bridge/wording.go",
		"showMap(p, status)",
		"",
	},
	{
		"B-14", "an error does not say what is allowed", "console/printer.go",
		"cause.Then(p.wording.Questions[m.Question].Allowed)",
		"cause",
	},

	// Something is doubled.
	{
		"B-10", "the ending is printed twice", "bridge/dialogue.go",
		"c.Out.Show(Ended{end})",
		"c.Out.Show(Ended{end}); c.Out.Show(Ended{end})",
	},
	{
		"B-01", "the greeting is printed twice", "bridge/dialogue.go",
		"c.Out.Show(Opened{})",
		"c.Out.Show(Opened{}); c.Out.Show(Opened{})",
	},
	{
		"B-12", "the greeting is printed again after the length", "bridge/dialogue.go",
		"c.Out.Show(Built{start})",
		"c.Out.Show(Opened{}); c.Out.Show(Built{start})",
	},
	{
		"B-08", "the old map is printed again on a retry", "bridge/dialogue.go",
		"status = status.Retry()",
		"c.Out.Show(Moved{status}); status = status.Retry()",
	},
	{
		"B-12", "an error is printed twice", "console/console.go",
		"c.Out.Show(Refusal{Question: question, Cause: refusal})",
		"for range 2 { c.Out.Show(Refusal{Question: question, Cause: refusal}) }",
	},

	// Things come in the wrong order.
	{
		"B-05", "the lower row is drawn above the upper", "bridge/wording.go",
		"[]Direction{Up, Down}",
		"[]Direction{Down, Up}",
	},
	{
		"B-05", "the map is shown before the move is made", "bridge/dialogue.go",
		"status = status.Move(direction)\n\t\tc.Out.Show(Moved{status})",
		"c.Out.Show(Moved{status}); status = status.Move(direction)",
	},

	// Something is wired to the wrong thing.
	{
		"B-07", "the game starts again after its ending", "bridge/dialogue.go",
		"c.Out.Show(Ended{end})\n\treturn nil",
		"c.Out.Show(Ended{end}); return Play(c, random)",
	},
	{
		"B-08", "R quits and Q retries", "bridge/dialogue.go",
		`"R": retry, "Q": quit`,
		`"R": quit, "Q": retry`,
	},
	{
		"B-10", "the ending shows the status before the crossing", "bridge/dialogue.go",
		"c.Out.Show(Ended{end})",
		"_ = end; c.Out.Show(Ended{start})",
	},

	// An answer is refused for the wrong reason.
	{
		"B-02", "a length out of range is called not a choice", "bridge/wording.go",
		"return console.OutOfRange, true",
		"return console.ExplainAnswer(console.ErrNotAKey)",
	},
	{
		"B-13", "a lower-case move is blamed on Korean mode", "console/answer.go",
		"return none, ErrSmallKey",
		"return none, ErrHangulKey",
	},

	// A right answer is refused.
	{
		"B-04", "D is not a move", "bridge/direction.go",
		`, "D": Down`,
		"",
	},
	{
		"B-02", "a length of 20 is too long", "bridge/maker.go",
		"length > MaxLength",
		"length >= MaxLength",
	},

	// A rule is computed wrongly.
	{
		"B-03", "a draw of 1 makes the lower tile safe", "bridge/direction.go",
		"draw == 1",
		"draw == 0",
	},
	{
		"B-06", "the map shows only the latest move", "bridge/wording.go",
		"range status.Moves() {",
		"range status.Moves()[len(status.Moves())-1:] {",
	},
	{
		"B-09", "a retry keeps the old moves but the last", "bridge/status.go",
		"bridge: s.bridge, attempts",
		"bridge: s.bridge, moves: s.moves[:len(s.moves)-1], attempts",
	},
	{
		"B-11", "a retry counts as two attempts", "bridge/status.go",
		"s.attempts + 1",
		"s.attempts + 2",
	},
	{
		"B-10", "a fall on the last step counts as crossing", "bridge/status.go",
		" && !s.HasFallen()",
		"",
	},
}
