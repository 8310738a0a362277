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
	sparing
	took     map[string]time.Duration // the total time of each rule's games
	unheard  map[string]int           // how many games of each scheduled rule have no result yet
	unplayed map[string]bool          // rules with a game that was skipped or not counted
	charges  []charge
	heard    int  // how many games have a result
	isStuck  bool // one game failed in a way that every other game would too
}

// charge is a mismatch attributed to a rule, which need not be the rule of its scenario.
type charge struct {
	*steps.Mismatch
	against        string
	unless         []string // rules that would explain it if they were broken
	from, scenario string
}

// conviction is the charge that best shows that a rule is broken.
type conviction struct {
	charge
	stopsGames bool
}

func (j *judge) isAskedFor(id string) bool { return len(j.Only) == 0 || slices.Contains(j.Only, id) }

// The first rule is played even if it is skipped: it shows whether a game can be started at all.
func (j *judge) isLeftOut(id string) bool {
	return slices.Contains(j.Skip, id) && id != j.Game.FirstRule
}

func (j *judge) isSuspect(id string) bool {
	return slices.ContainsFunc(j.charges, func(c charge) bool { return !c.IsAside && (c.against == id || slices.Contains(c.unless, id)) })
}

// call lists the games of the wanted rules that have not been scheduled yet. Most programs break most house
// rules, so those rules take turns: once a game breaks one, the rest of its games are skipped.
func (j *judge) call(isWanted func(id string) bool) (games []*game) {
	for at, rule := range j.Rules {
		if _, isCalled := j.unheard[rule.ID]; isCalled || !isWanted(rule.ID) || j.isLeftOut(rule.ID) {
			continue
		}
		j.unheard[rule.ID] = 0
		for i, scenario := range rule.Scenarios {
			for range scenario.Games {
				g := &game{rule: &j.Rules[at], scenario: &rule.Scenarios[i]}
				if !j.isBinding(rule) {
					g.round = j.unheard[rule.ID]
				}
				games = append(games, g)
				j.unheard[rule.ID]++
			}
		}
	}
	slices.SortStableFunc(games, func(a, b *game) int { return a.round - b.round })
	return games
}

func newJudge(c Check) *judge {
	return &judge{
		Check: c, sparing: sparing{failed: map[*probes.Scenario]bool{}, settled: map[*probes.Rule]bool{}},
		took: map[string]time.Duration{}, unheard: map[string]int{}, unplayed: map[string]bool{},
	}
}

func (j *judge) passOver(g *game) {
	j.unheard[g.rule.ID]--
	j.unplayed[g.rule.ID] = true
}

func (j *judge) hear(g *game) {
	if !j.admit(g) {
		j.passOver(g)
		return
	}
	id := g.rule.ID
	j.unheard[id]--
	j.took[id] += g.took
	for _, m := range g.Mismatches {
		against, unless := cmp.Or(m.Rule, id), slices.Clone(m.Unless)
		// A house scenario asks for more than the kata does, so it can never break a kata rule.
		if g.rule.Kind == probes.House {
			if m.IsAside {
				continue
			}
			against, unless = id, slices.Insert(unless, 0, against)
		}
		if against == j.Game.FirstRule && j.wouldEndEveryGame(m) {
			j.isStuck = true
		}
		unless = slices.DeleteFunc(unless, func(other string) bool { return other == against })
		j.charges = append(j.charges, charge{m, against, unless, id, g.scenario.Name})
	}
	j.heard++
}

// Once a game has been played, a hang or an early end may be a matter of chance.
func (j *judge) wouldEndEveryGame(m *steps.Mismatch) bool {
	if j.heard == 0 {
		return m.Stop != nil || m.NeverAsked
	}
	return m.Stop != nil && !m.Stop.IsHang && m.Rule != ""
}

// hasHeardEnough lets --next stop once a rule is broken, every rule before it is decided, and no
// other rule can still turn out to be the cause.
func (j *judge) hasHeardEnough() bool {
	if j.isStuck || !j.Next || len(j.charges) == 0 {
		return j.isStuck
	}
	upheld := j.convict()
	isOpen := func(id string) bool {
		left, isCalled := j.unheard[id]
		return left > 0 || !isCalled && !j.isLeftOut(id) && slices.ContainsFunc(j.Rules, func(r probes.Rule) bool { return r.ID == id })
	}
	for _, r := range j.Rules {
		if breach, isBroken := upheld[r.ID]; isBroken && j.isBinding(r) && !slices.Contains(j.Skip, r.ID) && j.isAskedFor(r.ID) {
			return !slices.ContainsFunc(breach.unless, isOpen)
		} else if j.unheard[r.ID] > 0 && j.isBinding(r) {
			break
		}
	}
	return false
}

func (j *judge) isBinding(r probes.Rule) bool {
	return r.Kind == probes.Kata || j.Strict || slices.Contains(j.Only, r.ID)
}

// convict finds the broken rules. It accepts the charges that nothing else can explain and then,
// in teaching order, those that no accepted charge explains. A mismatch that was set aside
// stopped no game, so it explains nothing.
func (j *judge) convict() map[string]conviction {
	upheld := map[string]conviction{}
	isCharged := func(id string) bool {
		return j.isLeftOut(id) || slices.ContainsFunc(j.charges, func(c charge) bool { return c.against == id && !c.IsAside })
	}
	isGuilty := func(id string) bool { return j.isLeftOut(id) || upheld[id].stopsGames }
	for _, explains := range []func(string) bool{isCharged, isGuilty} {
		for _, c := range j.charges {
			if slices.ContainsFunc(c.unless, explains) {
				continue
			}
			// A rule's own scenario is its best evidence.
			best, found := upheld[c.against]
			if !found || best.from != c.against && c.from == c.against {
				best.charge = c
			}
			best.stopsGames = best.stopsGames || !c.IsAside
			upheld[c.against] = best
		}
	}
	return upheld
}

// verdicts returns a verdict for each rule that was asked for, and for any broken rule that those need.
func (j *judge) verdicts() (verdicts []Verdict) {
	upheld := j.convict()
	for _, r := range j.Rules {
		verdict := Verdict{ID: r.ID, Status: Skip, Kind: r.Kind, Title: r.Title, Korean: r.Korean, Limits: r.Limits, took: j.took[r.ID]}
		breach, isBroken := upheld[r.ID]
		isNeeded := func(asked string) bool { return j.needs(asked, upheld) == r.ID }
		switch {
		case !j.isAskedFor(r.ID) && !slices.ContainsFunc(j.Only, isNeeded):
			continue
		case slices.Contains(j.Skip, r.ID):
			verdict.Reason = j.Lang.Say("left out by --skip")
		case isBroken:
			verdict.Status, verdict.Evidence = Advice, newEvidence(breach.charge, r.Hint, j.Lang)
			if j.isBinding(r) {
				verdict.Status = Fail
			}
		default:
			if verdict.Reason = j.obstacle(r, upheld); verdict.Reason == "" {
				verdict.Status, verdict.IsPartial = Pass, r.IsPartlySeen
			}
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}

// needs names the broken or skipped rule that ended one of this rule's games, if any did.
func (j *judge) needs(id string, upheld map[string]conviction) string {
	at := slices.IndexFunc(j.charges, func(c charge) bool { return c.from == id && !c.IsAside })
	if at < 0 {
		return ""
	}
	suspects := append([]string{j.charges[at].against}, j.charges[at].unless...)
	others := slices.DeleteFunc(slices.Clone(suspects), func(other string) bool { return other == id })
	for _, suspect := range suspects {
		if upheld[suspect].stopsGames || j.isLeftOut(suspect) {
			return suspect
		}
	}
	return others[0]
}

// obstacle says what kept a rule that is not broken from being tried in full, if anything did.
func (j *judge) obstacle(r probes.Rule, upheld map[string]conviction) string {
	switch needed := j.needs(r.ID, upheld); {
	case r.LacksExample:
		return j.Lang.Say("no example yet")
	case len(r.Scenarios) == 0 && r.HasDomainPart:
		return j.Lang.Say("tagged @domain, so only go test can play it")
	case len(r.Scenarios) == 0:
		return j.Lang.Say("cannot be seen from outside")
	case needed != "":
		return j.Lang.Say("needs %s", needed)
	case j.unheard[r.ID] > 0 && j.isStuck:
		return j.Lang.Say("needs %s", j.Game.FirstRule)
	case j.unheard[r.ID] > 0:
		return j.Lang.Say("not tried, after the first broken rule")
	case j.unplayed[r.ID]:
		return j.Lang.Say("not tried, after so many hangs")
	}
	return ""
}
