//go:build breaks

package breaks_test

var numberedMistakes = []mistake{
	// Something is dropped.
	{
		"the greeting is not printed", "numbered/dialogue.go",
		"c.Out.Show(Opened{})",
		"",
	},
	{
		"the last ride is not shown", "numbered/dialogue.go",
		"c.Out.Show(Ridden{on, ladder.NewRunner(on).Run(choice.start)})",
		"if len(ridden) < on.Poles()-1 { c.Out.Show(Ridden{on, ladder.NewRunner(on).Run(choice.start)}) }",
	},
	{
		"the numbers below the ladder are not printed", "ladder/drawing.go",
		"take(d.labelLine(d.Below))",
		"",
	},
	{
		"the last row never gets a rung", "ladder/bridge_creator.go",
		"range shares {",
		"range shares[:len(shares)-1] {",
	},

	// Something is doubled.
	{
		"the ladder is printed twice", "numbered/dialogue.go",
		"c.Out.Show(Built{built})",
		"c.Out.Show(Built{built}); c.Out.Show(Built{built})",
	},
	{
		"a ride is drawn twice", "numbered/wording.go",
		"showRide(Viewer{p, m.Ladder}, m.Path)",
		"showRide(Viewer{p, m.Ladder}, m.Path); showRide(Viewer{p, m.Ladder}, m.Path)",
	},
	{
		"the rungs are laid twice", "ladder/creator.go",
		"c.Layer.LayRungs(ladder)",
		"c.Layer.LayRungs(ladder); c.Layer.LayRungs(ladder)",
	},
	{
		"the ladder is printed again on quitting", "numbered/dialogue.go",
		"return console.LeaveAtEnd(",
		"c.Out.Show(Built{on}); return console.LeaveAtEnd(",
	},

	// Things come in the wrong order.
	{
		"the players and the height are swapped", "numbered/dialogue.go",
		"creator.Create(poles, height)",
		"creator.Create(height, poles)",
	},
	{
		"the star is drawn before the move", "numbered/viewer.go",
		"drawing.Cell(path[y+1])",
		"drawing.Cell(path[y])",
	},

	// Something is wired to the wrong thing.
	{
		"the command lays rungs by coin tosses", "numbered/game.go",
		"ladder.BridgeCreator{",
		"ladder.CoinLayer{",
	},
	{
		"the command lays the rungs of the named ladder", "numbered/game.go",
		"ladder.BridgeCreator{",
		"ladder.FairLayer{",
	},
	{
		"the command always shows directions", "numbered/game.go",
		"Wording:   Wording,",
		"Wording: StepsWording,",
	},
	{
		"the steps flag shows the usual drawing", "numbered/game.go",
		"&StepsWording",
		"&Wording",
	},
	{
		"the height is checked as a number of players", "numbered/dialogue.go",
		"creator.ValidateHeight",
		"creator.ValidatePoles",
	},

	// An answer is refused for the wrong reason.
	{
		"a number out of range is called not a choice", "numbered/wording.go",
		"return console.OutOfRange, true",
		"return console.ExplainAnswer(console.ErrNotAKey)",
	},
	{
		"a lower-case q is called not a number", "numbered/dialogue.go",
		"!errors.Is(err, console.ErrNotAKey)",
		"!errors.Is(err, console.ErrNotAKey) && !errors.Is(err, console.ErrSmallKey)",
	},
	{
		"the error for the height gives the limits of the players", "numbered/wording.go",
		"ladder.MinHeight, label.Grouped(ladder.MaxHeight)",
		"ladder.MinPoles, label.Grouped(ladder.MaxPoles)",
	},

	// A rule is computed wrongly.
	{
		"the arrival is counted from 0", "numbered/wording.go",
		"m.Path.Arrival() + 1",
		"m.Path.Arrival()",
	},
	{
		"rungs are placed by trying until a place is free", "ladder/bridge_creator.go",
		"b.Lay(in.ChooseRungCount(b.Random), in)",
		"for left := b.Random.IntN(in.Poles() * in.Height() / 2); left > 0; {\n\tif row, gap := in.Row(b.Random.IntN(in.Height())), b.Random.IntN(in.Poles()-1); row.CanJoin(gap) { row.Join(gap); left-- }\n}",
	},
}
