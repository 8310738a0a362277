package check

import (
	"cmp"
	"slices"
	"time"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/steps"
)

// judge decides which games to play, and keeps what they have shown.
type judge struct {
	Check
	skipping
	kinds    map[string]Kind
	needs    map[string][]string
	took     map[string]time.Duration // the total time of each rule's games
	pending  map[string]int           // how many games of each scheduled rule have no result yet
	unplayed map[string]bool          // rules with a game that was skipped or not counted
	passes   map[*Scenario]int        // how many games of each scenario went right
	limits   map[*Scenario]phrase.Phrase
	findings []*finding
	recorded int  // how many games have a result
	isStuck  bool // one game failed in a way that every other game would too

	// These say of chance, shuffles and the date whether some game had them scripted, used them, or
	// went wrong without them.
	wasScripted, wasUsed, wasMissed map[string]bool
}

func newJudge(c Check) *judge {
	j := &judge{
		Check: c, skipping: newSkipping(!c.HasProbes), kinds: map[string]Kind{}, needs: allNeeds(c.Rules),
		took: map[string]time.Duration{}, pending: map[string]int{}, unplayed: map[string]bool{},
		passes: map[*Scenario]int{}, limits: map[*Scenario]phrase.Phrase{},
		wasScripted: map[string]bool{}, wasUsed: map[string]bool{}, wasMissed: map[string]bool{},
	}
	for _, rule := range c.Rules {
		j.kinds[rule.ID] = rule.Kind
	}
	return j
}

func (j *judge) isAskedFor(id string) bool { return len(j.Only) == 0 || slices.Contains(j.Only, id) }

func (j *judge) isLeftOut(id string) bool { return slices.Contains(j.Skip, id) }

func (j *judge) isWanted(r Rule) bool { return j.isAskedFor(r.ID) && !j.isLeftOut(r.ID) }

func (j *judge) isNeeded(r Rule) bool {
	return !j.isLeftOut(r.ID) && slices.ContainsFunc(j.Only, func(id string) bool { return slices.Contains(j.needs[id], r.ID) })
}

// isSuspect reports whether a rule's games could change the verdict on a wanted rule.
func (j *judge) isSuspect(r Rule) bool {
	return slices.ContainsFunc(r.Scenarios, j.isUnproven) || j.isNeeded(r) ||
		slices.ContainsFunc(j.findings, func(f *finding) bool { return !f.IsNonFatal && j.mayExplain(r.ID, f) })
}

func (j *judge) mayExplain(id string, f *finding) bool {
	return f.against == id || slices.Contains(f.unless, id) || f.IsEarly && j.isBinding(id) && !j.isLeftOut(id)
}

func (j *judge) isBinding(id string) bool {
	return j.kinds[id] == Required || j.Strict || slices.Contains(j.Only, id)
}

// schedule lists the games of the wanted rules that have not been scheduled yet. Most programs break most
// house rules, so those rules take turns: once a game breaks one, the rest of its games are skipped.
func (j *judge) schedule(isWanted func(Rule) bool) (games []*game) {
	for at, rule := range j.Rules {
		if _, isScheduled := j.pending[rule.ID]; isScheduled || !isWanted(rule) {
			continue
		}
		j.pending[rule.ID] = 0
		for i, scenario := range rule.Scenarios {
			for range scenario.Games {
				g := &game{rule: &j.Rules[at], scenario: &rule.Scenarios[i]}
				if !j.isBinding(rule.ID) {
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
	j.pending[g.rule.ID]--
	j.took[g.rule.ID] += g.took
	for _, source := range g.Receipt {
		j.wasUsed[source] = true
	}
	// A game that met an error may never have come to its draw.
	isMiss := g.HasGoneOn && slices.ContainsFunc(g.Mismatches, func(m *steps.Mismatch) bool { return m.Symptom == "" })
	for _, source := range g.scenario.Uses {
		j.wasScripted[source] = true
		j.wasMissed[source] = j.wasMissed[source] || isMiss
	}
	if len(g.Mismatches) == 0 {
		j.passes[g.scenario]++
	}
	for _, m := range g.Mismatches {
		j.recordMismatch(g, m)
	}
	j.recorded++
}

func (j *judge) recordMismatch(g *game, m *steps.Mismatch) {
	id := g.rule.ID
	if m.Limit != "" {
		j.limits[g.scenario] = phrase.New(m.Limit, m.Limit)
	}
	against, unless := cmp.Or(m.Rule, id), slices.Concat(m.Unless, g.scenario.Needs)
	for _, need := range g.scenario.Needs {
		unless = append(unless, j.needs[need]...)
	}
	// A house scenario asks for more than the kata does, so it can never break a kata rule.
	if g.rule.Kind == House {
		if m.IsNonFatal {
			return
		}
		against, unless = id, slices.Insert(unless, 0, against)
	}
	if against == j.Rules[0].ID && j.wouldEndEveryGame(g, m) {
		j.isStuck = true
	}
	unless = slices.DeleteFunc(unless, func(other string) bool { return other == against })
	j.findings = append(j.findings, &finding{m, against, unless, id, g.scenario})
}

// Once a game has been played, a hang or an early end may be a matter of chance.
func (j *judge) wouldEndEveryGame(g *game, m *steps.Mismatch) bool {
	if j.recorded == 0 {
		return j.isBinding(j.Rules[0].ID) && (m.Stop != nil && !g.HasAnswered || m.NeverAsked)
	}
	return m.Stop != nil && !m.Stop.IsHang && m.Rule != ""
}

// isDone lets --next stop once a rule is broken, every rule before it is decided, and nothing
// else can still turn out to be the cause.
func (j *judge) isDone() bool {
	if j.isStuck || !j.Next || len(j.findings) == 0 {
		return j.isStuck
	}
	broken := j.blame().broken
	for _, r := range j.Rules {
		if !j.isBinding(r.ID) {
			continue
		}
		if found := broken[r.ID]; found != nil && j.isWanted(r) {
			return !j.isUnproven(*found.scenario) && !slices.ContainsFunc(j.Rules, func(other Rule) bool {
				left, isScheduled := j.pending[other.ID]
				return other.ID != r.ID && j.mayExplain(other.ID, found) && (left > 0 || !isScheduled)
			})
		}
		if j.pending[r.ID] > 0 {
			break
		}
	}
	return false
}
