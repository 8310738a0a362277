//go:build breaks

package breaks_test

var bridgeMistakes = []mistake{
	// Something is dropped.
	{
		"the map of the winning move is not printed", "bridge/dialogue.go",
		"c.Out.Show(Moved{status})",
		"if !status.HasCrossed() { c.Out.Show(Moved{status}) }",
	},
	{
		"there is no ending after quitting", "bridge/dialogue.go",
		"c.Out.Show(Ended{status})",
		"if status.HasCrossed() { c.Out.Show(Ended{status}) }",
	},
	{
		"the ending has no map", "bridge/wording.go",
		"showMap(p, status, 0)",
		"",
	},
	{
		"an error does not say what is allowed", "console/printer.go",
		"cause.Then(p.wording.Questions[m.Question].Allowed)",
		"cause",
	},

	// Something is doubled.
	{
		"the ending is printed twice", "bridge/dialogue.go",
		"c.Out.Show(Ended{status})",
		"c.Out.Show(Ended{status}); c.Out.Show(Ended{status})",
	},
	{
		"the greeting is printed twice", "bridge/dialogue.go",
		"c.Out.Show(Opened{})",
		"c.Out.Show(Opened{}); c.Out.Show(Opened{})",
	},
	{
		"the greeting is printed again after the length", "bridge/dialogue.go",
		"c.Out.Show(Built{status})",
		"c.Out.Show(Opened{}); c.Out.Show(Built{status})",
	},
	{
		"the old map is printed again on a retry", "bridge/dialogue.go",
		"status = status.Retry()",
		"c.Out.Show(Moved{status}); status = status.Retry()",
	},
	{
		"an error is printed twice", "console/console.go",
		"c.Out.Show(Refusal{Question: question, Cause: refusal})",
		"c.Out.Show(Refusal{Question: question, Cause: refusal}); c.Out.Show(Refusal{Question: question, Cause: refusal})",
	},

	// Things come in the wrong order.
	{
		"the lower row is drawn above the upper", "bridge/wording.go",
		"[]Direction{Up, Down}",
		"[]Direction{Down, Up}",
	},
	{
		"the map is shown before the move is made", "bridge/dialogue.go",
		"status = status.Move(direction)\n\t\tc.Out.Show(Moved{status})",
		"c.Out.Show(Moved{status}); status = status.Move(direction)",
	},

	// Something is wired to the wrong thing.
	{
		"the command plays the game twice", "bridge/game.go",
		"Play:    Play,",
		"Play: func(c console.Console, r console.Random) error { _ = Play(c, r); return Play(c, r) },",
	},
	{
		"R quits and Q retries", "bridge/dialogue.go",
		`"R": true, "Q": false`,
		`"R": false, "Q": true`,
	},
	{
		"the ending shows the status before the crossing", "bridge/dialogue.go",
		"status, err = cross(c, status)",
		"_, err = cross(c, status)",
	},

	// An answer is refused for the wrong reason.
	{
		"a length out of range is called not a choice", "bridge/maker.go",
		"return Bridge{}, ErrLength",
		"return Bridge{}, console.ErrNotAKey",
	},
	{
		"a lower-case move is blamed on Korean mode", "console/answer.go",
		"err = ErrSmallKey",
		"err = ErrHangulKey",
	},

	// A rule is computed wrongly.
	{
		"a retry keeps the old moves but the last", "bridge/status.go",
		"bridge: s.bridge, attempts",
		"bridge: s.bridge, moves: s.moves[:len(s.moves)-1], attempts",
	},
	{
		"a retry counts as two attempts", "bridge/status.go",
		"s.attempts + 1",
		"s.attempts + 2",
	},
	{
		"a fall on the last step counts as crossing", "bridge/status.go",
		" && !s.HasFallen()",
		"",
	},
}
