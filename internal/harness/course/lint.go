package course

import (
	"fmt"
	"slices"

	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
)

var whereStepsAre = phrase.New(
	"%s\n  전체 목록은 'kata steps --lang ko'로 봅니다. 직접 만든 스텝을 쓰는 시나리오에는 %s 태그를 붙이세요.",
	"%s\n  'kata steps' lists them all. A scenario with a step of your own needs the tag %s.")

func lint(features []feature.Feature) feature.Mistakes {
	for _, f := range features {
		for _, doubt := range vocabulary.Doubts([]feature.Feature{f}) {
			fmt.Println(doubt.In(phrase.LangOf(f.Syntax.Language)))
		}
	}
	mistakes := vocabulary.Lint(features)
	hasOwnStep := map[feature.Place]bool{}
	for _, rule := range feature.Rules(features) {
		for _, c := range rule.Cases() {
			own := slices.IndexFunc(c.Steps, func(step feature.Step) bool { return !vocabulary.IsKnown(step.Text) })
			if own >= 0 {
				hasOwnStep[c.Steps[own].Place] = true
				mistakes = append(mistakes, unrepeatable(c)...)
			}
		}
	}
	if at := slices.IndexFunc(mistakes, func(m feature.Mistake) bool { return hasOwnStep[m.Place] }); at >= 0 {
		mistakes[at].Words = whereStepsAre.With(mistakes[at].Words, feature.Domain)
	}
	return mistakes
}

// godog runs a step once, so only a scenario in the vocabulary's steps can be played again.
func unrepeatable(c feature.Case) feature.Mistakes {
	games, _ := vocabulary.Games(c.Pickle) // a wrong count is reported when it is played
	if games <= 1 || !c.HasTag(feature.Domain) {
		return nil
	}
	words := phrase.New("직접 만든 스텝은 @games-%d 태그로 반복할 수 없습니다. 이 시나리오에는 @games-1 태그를 붙이세요",
		"@games-%d cannot repeat a step of your own; tag this scenario @games-1")
	return feature.Mistakes{{Place: c.Place, Words: words.With(games)}}
}
