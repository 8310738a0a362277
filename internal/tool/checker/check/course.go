package check

import (
	"io/fs"
	"regexp"
	"slices"

	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/steps"
)

// CourseKata is the kata that the features in and below a folder describe, which the reader knows as shownAs. Its error
// lists every mistake that can be found without playing. In strict mode, a scenario that has no example yet is one too.
func CourseKata(name string, folder fs.FS, shownAs string, isStrict bool, lang phrase.Lang) (Kata, error) {
	var rules []Rule
	features, mistakes := feature.Load(folder, shownAs)
	var samples []feature.Rule
	var ids []string
	for _, written := range feature.Rules(features) {
		if written.HasTag(feature.Sample) {
			samples = append(samples, written)
		} else {
			rules, ids = append(rules, courseRule(written, nil)), append(ids, written.ID)
		}
	}
	for _, written := range samples {
		rules = append(rules, courseRule(written, ids))
	}
	mistakes = append(mistakes, unknownNeeds(features, ids)...)
	if isStrict {
		mistakes = append(mistakes, feature.Unwritten(features)...)
	}
	isDomain := func(c feature.Case) bool { return c.HasTag(feature.Domain) }
	mistakes = append(mistakes, vocabulary.Lint(features, isDomain)...)
	isKorean := feature.LangOf(features, folder) == phrase.Korean
	return Kata{Name: name, Rules: rules, Player: steps.General, IsKorean: isKorean, Doubts: doubtsIn(features)}, mistakes.Err(lang)
}

func courseRule(written feature.Rule, needs []string) Rule {
	rule := NewRule(written)
	for i, scenario := range rule.Scenarios {
		rule.Scenarios[i].Uses = vocabulary.UsesOf(scenario.Steps)
		rule.Scenarios[i].Needs = slices.Concat(scenario.Needs, needs)
	}
	return rule
}

func unknownNeeds(features []feature.Feature, ids []string) (mistakes feature.Mistakes) {
	for _, rule := range feature.Rules(features) {
		var needs []string
		for _, c := range rule.Cases() {
			needs = append(needs, needsIn(c.Tags())...)
		}
		if at := slices.IndexFunc(needs, func(id string) bool { return !slices.Contains(ids, id) }); at >= 0 {
			mistakes = append(mistakes, feature.Mistake{Place: rule.Place, Words: phrase.New(
				"@needs-%s 태그가 가리키는 규칙이 없습니다", "@needs-%s names no rule").With(needs[at])})
		}
	}
	return mistakes
}

// This is a step such as: it shows "a", "b".
var listOfTexts = regexp.MustCompile(
	`^(?:it (?:does not )?(?:show|say)s? (?:the line )?)?"(.*" ?(?:,|,? (?:and|or|nor)|와|과|이?나|이?랑|또는|그리고) ?".*)"` +
		`(?: ?줄?[이가] 나(?:온다|오지 않는다)|이?라고 알려 ?(?:준다|주지 않는다))?$`)

// doubtsIn finds the steps that can be played, but that probably do not mean what their author thinks.
func doubtsIn(features []feature.Feature) (doubts feature.Mistakes) {
	for _, c := range feature.Cases(features) {
		for _, step := range c.Steps {
			isNew := !slices.ContainsFunc(doubts, func(doubt feature.Mistake) bool { return doubt.Place == step.Place })
			if found := listOfTexts.FindStringSubmatch(step.Text); found != nil && isNew {
				doubts = append(doubts, feature.Mistake{Place: step.Place, Words: phrase.New(
					"경고: 첫 따옴표부터 마지막 따옴표까지를 문자열 하나(%s)로 읽습니다. 여러 개라면 스텝을 하나씩 쓰세요",
					"warning: all between the first and the last quote is one text (%s); write a step for each",
				).With(found[1])})
			}
		}
	}
	return doubts
}
