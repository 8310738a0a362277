// Package probes plays the scenarios, called probes, by which kata check judges one of dari's own katas. They learn
// what they need by playing, since real solutions of those katas cannot all be scripted. This package has what
// the probes share. All that knows a kata is in a package below it, beside the kata's probes.feature.
//
// Each rule there shares its id with a rule in the features, which supplies its kind, title and Korean sentence.
// A rule tagged @no-console cannot be seen from outside, and one tagged @partly only in part. A
// scenario tagged @games-4 is played four times. {max-height+1} is a limit or the number next to
// it, and {name-length:james} is that many letters of the word; a rule is tagged with the limits
// that it is about.
package probes

import (
	"fmt"
	"io/fs"
	"slices"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

// Kata is one kata's probes, and what it takes to play them.
type Kata struct {
	Name     string
	Probes   string // a feature, with the rules in the order of the report
	Bounds   map[string]Bound
	Protocol reading.Protocol
	// RefusalRule is the rule about how a wrong answer is refused, if the kata has one for all answers.
	RefusalRule string
	Steps       func(*Conversation) // defines its own
	Words       map[string]string   // the Korean for words that fill in its steps
}

// Load returns the probes under the rules of the specification, with the limits changed by settings such as
// max-players=7. A rule of the kata that has no probe yet comes last, so that the report shows it as skipped.
func (k Kata) Load(specification fs.FS, settings ...string) (check.Kata, error) {
	limits, err := k.limits(settings)
	if err != nil {
		return check.Kata{}, err
	}
	specified, mistakes := feature.Load(specification, "features")
	probed, found := feature.Parse(k.Name+".feature", []byte(limits.fillIn(k.Probes)))
	var rules []check.Rule
	models := feature.Rules(specified)
	for _, written := range probed.Rules {
		at := slices.IndexFunc(models, func(model feature.Rule) bool { return model.ID == written.ID })
		if at < 0 {
			return check.Kata{}, fmt.Errorf("%s: the probes of %s have no rule", written.Place, written.ID)
		}
		rule := check.NewRule(written)
		rule.Kind, rule.Title, rule.Korean = check.KindOf(models[at]), models[at].Title, models[at].Description
		rule.Limits = limits.changed(k.Bounds, written.Tags)
		rules = append(rules, rule)
	}
	for _, model := range models {
		isProbed := slices.ContainsFunc(rules, func(r check.Rule) bool { return r.ID == model.ID })
		if check.KindOf(model) == check.Required && model.HasTag("@"+k.Name) && !isProbed {
			rules = append(rules, check.Rule{
				ID: model.ID, Title: model.Title, Korean: model.Description, Kind: check.Required, LacksExample: true,
			})
		}
	}
	loaded := check.Kata{Name: k.Name, Rules: rules, Player: k.player(limits), HasProbes: true}
	return loaded, append(mistakes, found...).Err(phrase.English)
}

func (k Kata) player(limits Limits) steps.Player {
	return func(g *steps.Game, scenario []feature.Step) error { return k.newConversation(g, limits).play(scenario) }
}
