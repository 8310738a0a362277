package check

import (
	"cmp"
	"slices"
	"time"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/steps"
)

// judge turns the outcomes of games into verdicts on rules.
type judge struct {
	Check
	skipping
	took     map[string]time.Duration // the total time of each rule's games
	pending  map[string]int           // how many games of each scheduled rule have no result yet
	unplayed map[string]bool          // rules with a game that was skipped or not counted
	passes   map[*probes.Scenario]int // how many games of each scenario went right
	findings []finding
	recorded int  // how many games have a result
	isStuck  bool // one game failed in a way that every other game would too
	hasDrawn bool // some game has used a scripted draw
}

// finding is a mismatch attributed to a rule, which need not be the rule of its scenario.
type finding struct {
	*steps.Mismatch
	against  string
	unless   []string // rules that would explain it if they were broken
	from     string   // the rule of the scenario
	scenario *probes.Scenario
}

// breach is the finding that best shows that a rule is broken.
type breach struct {
	finding
	stopsGames bool
}

func newJudge(c Check) *judge {
	return &judge{
		Check:    c,
		skipping: newSkipping(c.isCourse()),
		took:     map[string]time.Duration{},
		pending:  map[string]int{},
		unplayed: map[string]bool{},
		passes:   map[*probes.Scenario]int{},
	}
}

func (j *judge) isAskedFor(id string) bool { return len(j.Only) == 0 || slices.Contains(j.Only, id) }

// The first rule is played even if it is skipped: it shows whether a game can be started at all.
func (j *judge) isLeftOut(id string) bool {
	return slices.Contains(j.Skip, id) && id != j.Game.FirstRule
}

func (j *judge) isSuspect(id string) bool {
	return slices.ContainsFunc(j.findings, func(f finding) bool {
		return !f.IsNonFatal && (f.against == id || slices.Contains(f.unless, id))
	})
}

func (j *judge) isBinding(r probes.Rule) bool {
	return r.Kind == probes.Kata || j.Strict || slices.Contains(j.Only, r.ID)
}

// schedule lists the games of the wanted rules that have not been scheduled yet. Most programs break most
// house rules, so those rules take turns: once a game breaks one, the rest of its games are skipped.
func (j *judge) schedule(isWanted func(id string) bool) (games []*game) {
	for at, rule := range j.Rules {
		if _, isScheduled := j.pending[rule.ID]; isScheduled || !isWanted(rule.ID) || j.isLeftOut(rule.ID) {
			continue
		}
		j.pending[rule.ID] = 0
		for i, scenario := range rule.Scenarios {
			for range scenario.Games {
				g := &game{rule: &j.Rules[at], scenario: &rule.Scenarios[i]}
				if !j.isBinding(rule) {
					g.round = j.pending[rule.ID]
				}
				games = append(games, g)
				j.pending[rule.ID]++
			}
		}
	}
	slices.SortStableFunc(games, func(a, b *game) int { return a.round - b.round })
	return games
}

func (j *judge) recordSkip(g *game) {
	j.pending[g.rule.ID]--
	j.unplayed[g.rule.ID] = true
}

func (j *judge) record(g *game) {
	if !j.counts(g) {
		j.recordSkip(g)
		return
	}
	id := g.rule.ID
	j.pending[id]--
	j.took[id] += g.took
	j.hasDrawn = j.hasDrawn || g.HasDrawn
	if len(g.Mismatches) == 0 {
		j.passes[g.scenario]++
	}
	for _, m := range g.Mismatches {
		against, unless := cmp.Or(m.Rule, id), slices.Clone(m.Unless)
		// A house scenario asks for more than the kata does, so it can never break a kata rule.
		if g.rule.Kind == probes.House {
			if m.IsNonFatal {
				continue
			}
			against, unless = id, slices.Insert(unless, 0, against)
		}
		if against == j.Game.FirstRule && j.wouldEndEveryGame(m) {
			j.isStuck = true
		}
		unless = slices.DeleteFunc(unless, func(other string) bool { return other == against })
		j.findings = append(j.findings, finding{m, against, unless, id, g.scenario})
	}
	j.recorded++
}

// Once a game has been played, a hang or an early end may be a matter of chance.
func (j *judge) wouldEndEveryGame(m *steps.Mismatch) bool {
	if j.recorded == 0 {
		return m.Stop != nil || m.NeverAsked
	}
	return m.Stop != nil && !m.Stop.IsHang && m.Rule != ""
}

// isDone lets --next stop once a rule is broken, every rule before it is decided, and no other
// rule can still turn out to be the cause.
func (j *judge) isDone() bool {
	if j.isStuck || !j.Next || len(j.findings) == 0 {
		return j.isStuck
	}
	breaches := j.breaches()
	for _, r := range j.Rules {
		if !j.isBinding(r) {
			continue
		}
		if found, isBroken := breaches[r.ID]; isBroken && !slices.Contains(j.Skip, r.ID) && j.isAskedFor(r.ID) {
			return !slices.ContainsFunc(found.unless, j.isUndecided)
		}
		if j.pending[r.ID] > 0 {
			break
		}
	}
	return false
}

func (j *judge) isUndecided(id string) bool {
	if left, isScheduled := j.pending[id]; isScheduled {
		return left > 0
	}
	return !j.isLeftOut(id) && j.has(id)
}

// breaches finds the broken rules. It accepts the findings that nothing else can explain and then,
// in teaching order, those that no accepted finding explains. A mismatch that was set aside
// stopped no game, so it explains nothing.
func (j *judge) breaches() map[string]breach {
	breaches := map[string]breach{}
	mayBeBroken := func(id string) bool {
		isAgainst := func(f finding) bool { return f.against == id && !f.IsNonFatal }
		return j.isLeftOut(id) || slices.ContainsFunc(j.findings, isAgainst)
	}
	isBroken := func(id string) bool { return j.isLeftOut(id) || breaches[id].stopsGames }
	for _, explains := range []func(string) bool{mayBeBroken, isBroken} {
		for _, f := range j.findings {
			if slices.ContainsFunc(f.unless, explains) {
				continue
			}
			// A rule's own scenario is its best evidence.
			best, found := breaches[f.against]
			if !found || best.from != f.against && f.from == f.against {
				best.finding = f
			}
			best.stopsGames = best.stopsGames || !f.IsNonFatal
			breaches[f.against] = best
		}
	}
	return breaches
}
