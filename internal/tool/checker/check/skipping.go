package check

import (
	"slices"

	"dari/internal/tool/checker/steps"
)

// A hang costs a timeout and a flood of output nearly as much, so no more games are played after this many.
const mostHangs = 8

// skipping decides which games can be skipped, from the results so far.
type skipping struct {
	playsEveryExample bool // even of a house rule that is broken already

	failed  map[*Scenario]bool
	settled map[*Rule]bool // rules that hung, and broken house rules whose other games would add nothing

	hangs         int
	survivedInput bool // some game has taken an answer, and has not hung
}

func newSkipping(playsEveryExample bool) skipping {
	return skipping{
		playsEveryExample: playsEveryExample,
		failed:            map[*Scenario]bool{},
		settled:           map[*Rule]bool{},
	}
}

func (s *skipping) skips(g *game) bool {
	return s.hangs >= mostHangs || s.failed[g.scenario] || s.settled[g.rule]
}

// counts takes note of a game's result, and reports whether it counts. If a second rule hangs before
// any game has got past an answer, that only shows that every game would hang.
func (s *skipping) counts(g *game) bool {
	switch {
	case !slices.ContainsFunc(g.Mismatches, isHangOrFlood):
		s.survivedInput = s.survivedInput || g.HasAnswered
	case s.hangs > 0 && !s.survivedInput:
		s.hangs = mostHangs
		return false
	default:
		s.hangs++
		s.settled[g.rule] = true
	}
	for _, m := range g.Mismatches {
		if m.IsNonFatal {
			continue
		}
		s.failed[g.scenario] = true
		if !s.playsEveryExample && g.rule.Kind == House && m.Rule == "" && len(m.Unless) == 0 {
			s.settled[g.rule] = true
		}
	}
	return true
}

func isHangOrFlood(m *steps.Mismatch) bool { return m.Stop != nil && (m.Stop.IsHang || m.Stop.IsFlood) }
