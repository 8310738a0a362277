//go:build slow || breaks

package breaks_test

var numberedMistakes = []mistake{
	// Something is dropped.
	{
		"N-15", "the greeting is not printed", "numbered/dialogue.go",
		"c.Out.Show(Opened{})",
		"",
	},
	{
		"N-12", "the last ride is not shown", "numbered/dialogue.go",
		"c.Out.Show(Ridden{on, runner.Run(choice.start)})",
		"if len(ridden) < on.Poles()-1 { c.Out.Show(Ridden{on, runner.Run(choice.start)}) }",
	},
	{
		"N-04", "the numbers below the ladder are not printed", "ladder/drawing.go",
		"take(d.labelLine(d.Below))",
		"",
	},
	{
		"N-06", "the last row never gets a rung", "ladder/bridge_creator.go",
		"range shares {",
		"range shares[:len(shares)-1] {",
	},

	// Something is doubled.
	{
		"N-04", "the ladder is printed twice", "numbered/dialogue.go",
		"c.Out.Show(Built{built})",
		"c.Out.Show(Built{built}); c.Out.Show(Built{built})",
	},
	{
		"N-10", "a ride is drawn twice", "numbered/wording.go",
		"showRide(Viewer{p, m.Ladder}, m.Path)",
		"showRide(Viewer{p, m.Ladder}, m.Path); showRide(Viewer{p, m.Ladder}, m.Path)",
	},
	{
		"N-04", "the rungs are laid twice", "ladder/creator.go",
		"return ladder, nil",
		"return ladder, c.Layer.LayRungs(ladder)",
	},
	{
		"N-12", "the ladder is printed again on quitting", "numbered/dialogue.go",
		"if choice.isQuit {",
		"if choice.isQuit { c.Out.Show(Built{on})",
	},

	// Things come in the wrong order.
	{
		"N-04", "the ladder is shown before its rungs are laid", "numbered/dialogue.go",
		"c.Out.Show(Built{built})",
		"c.Out.Show(Built{ladder.New(poles, height)})",
	},
	{
		"N-10", "the star is drawn before the move", "numbered/viewer.go",
		"drawing.Cell(path[y+1])",
		"drawing.Cell(path[y])",
	},

	// Something is wired to the wrong thing.
	{
		"N-05", "the number of rungs is not drawn", "ladder/bridge_creator.go",
		"in.ChooseRungCount(b.Random)",
		"in.capacity()",
	},
	{
		"N-14", "the number of rungs is drawn from 0", "ladder/ladder.go",
		"1 + random.IntN(l.capacity())",
		"random.IntN(l.capacity() + 1)",
	},
	{
		"N-10", "the command always shows directions", "numbered/game.go",
		"Wording:   Wording,",
		"Wording: StepsWording,",
	},
	{
		"N-11", "the steps flag shows the usual drawing", "numbered/game.go",
		"&StepsWording",
		"&Wording",
	},
	{
		"N-02", "the height is checked as a number of players", "ladder/creator.go",
		"rows, MinHeight, MaxHeight",
		"rows, MinPoles, MaxPoles",
	},

	// An answer is refused for the wrong reason.
	{
		"N-01", "a number out of range is called not a choice", "numbered/wording.go",
		"return console.OutOfRange, true",
		"return console.ExplainAnswer(console.ErrNotAKey)",
	},
	{
		"N-12", "a lower-case q is called not a number", "numbered/dialogue.go",
		"errors.Is(err, console.ErrNotAKey)",
		"errors.Is(err, console.ErrNotAKey) || errors.Is(err, console.ErrSmallKey)",
	},
	{
		"N-16", "the error for the height gives the limits of the players", "numbered/wording.go",
		"ladder.MinHeight, label.Grouped(ladder.MaxHeight)",
		"ladder.MinPoles, label.Grouped(ladder.MaxPoles)",
	},

	// A rule is computed wrongly.
	{
		"N-06", "the bridge creator lays rungs side by side", "ladder/bridge_creator.go",
		"row.Join(gap + laid)",
		"row.Join(gap)",
	},
	{
		"N-06", "a row takes a rung that touches another", "ladder/row.go",
		"if !r.CanJoin(gap) {",
		"if gap >= r.Gaps() {",
	},
	{
		"N-08", "a rung leads only to the right", "ladder/row.go",
		"= Right, Left",
		"= Right, None",
	},
	{
		"N-03", "a number that is too small is let through", "ladder/number.go",
		"value < least || ",
		"",
	},
	{
		"N-13", "a number that is too large is let through", "ladder/number.go",
		" || value > most",
		"",
	},
	{
		"N-09", "the arrival is counted from 0", "numbered/wording.go",
		"m.Path.Arrival() + 1",
		"m.Path.Arrival()",
	},
	{
		"N-07", "rungs are placed by trying until a place is free", "ladder/bridge_creator.go",
		"return b.Lay(in.ChooseRungCount(b.Random), in)",
		`for left := b.Random.IntN(in.Poles() * in.Height() / 2); left > 0; {
			if in.Row(b.Random.IntN(in.Height())).Join(b.Random.IntN(in.Poles()-1)) == nil { left-- }
		}
		return nil`,
	},
}
