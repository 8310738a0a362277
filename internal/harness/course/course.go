// Package course plays the steps of the vocabulary under go test, through mocked ports. So the same
// feature files run here, and judge a built program from outside with kata check.
package course

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/feature"
	"dari/internal/harness/player"
	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
)

// Load lints the features beside the calling test. A step that the vocabulary does not know is left to godog.
func Load(t *testing.T) *player.Features {
	t.Helper()
	return player.Load(t, func(features []feature.Feature) feature.Mistakes {
		return vocabulary.Lint(features, func(c feature.Case) bool { return slices.ContainsFunc(c.Steps, isOwn) })
	})
}

func isOwn(step feature.Step) bool { return !vocabulary.IsKnown(step.Text) }

// AskForExamples fails a subtest for each scenario that has no steps yet.
func AskForExamples(t *testing.T, features *player.Features) {
	for _, example := range features.Examples {
		if !example.HasNoExample() {
			continue
		}
		t.Run(example.Pickle.Name, func(t *testing.T) {
			if example.HasTag(feature.NoConsole) {
				t.Skip(feature.NoConsole)
			}
			features.Stop()
			t.Error(features.Lang.Say(`%s
%s: "%s"에 아직 예시가 없습니다. 다음을 참고해서 그 아래에 스텝을 쓰세요.
      # 난수가 필요하면 맨 앞에: 먼저 난수가 4, 3 순서로 나온다
      만약 사용자가 "입력"을 입력한다
      그러면 "출력"이 나온다
콘솔로 확인할 수 없는 요구 사항이면 시나리오나 규칙의 윗줄에 @no-console 태그를 붙이세요.`, `%s
%s: "%s" has no example yet. Write its steps under it, starting from these:
      # If the rule needs random numbers, begin with: Given chance draws 4, 3
      When the user types "an answer"
      Then it shows "some text"
If no console can show this requirement, write @no-console on the line above the scenario, or above its rule.`,
				example.Heading(), example.Place, screen.Show(example.Pickle.Name, 0)))
		})
	}
}

// Define adds the vocabulary's steps to a scenario. Random numbers that the scenario does not
// script come from a fixed seed.
func Define(sc *godog.ScenarioContext, game *player.Game) *Program {
	program := &Program{game: game, random: rand.New(rand.NewPCG(1, 2))}
	steps := &vocabulary.Steps{Program: program}
	steps.Define(sc)
	sc.Before(func(ctx context.Context, _ *godog.Scenario) (context.Context, error) {
		steps.Lang = game.Lang
		if own := slices.IndexFunc(game.Example.Steps, isOwn); own >= 0 && !game.Example.HasTag(feature.Domain) {
			game.Note = game.Lang.Say(
				"가장 비슷한 스텝은 %s입니다. 전체 목록은 'kata steps --lang ko'로 봅니다.\n직접 만든 스텝을 쓰는 시나리오에는 @domain 태그를 붙이세요.",
				"The nearest known step is: %s\n'kata steps' lists them all. A scenario with a step of your own needs the tag @domain.",
				vocabulary.Nearest(game.Example.Steps[own].Text))
		}
		return ctx, nil
	})
	game.T.Cleanup(func() {
		if !game.T.Failed() {
			finish(steps, game)
		}
		game.Abandon() // kata check stops the program here too
	})
	return program
}

// finish plays the further games of a scenario that is tagged @games-N, since godog runs a step only once.
func finish(first *vocabulary.Steps, game *player.Game) {
	require.NoError(game.T, first.Finish())
	if game.Note != "" {
		require.Fail(game.T, game.Lang.Say("@domain 태그가 없습니다", "the tag @domain is missing"))
	}
	games, err := vocabulary.Games(game.Example.Case)
	require.NoError(game.T, err)
	if games > 1 && slices.ContainsFunc(game.Example.Steps, isOwn) {
		require.Fail(game.T, game.Lang.Say("직접 만든 스텝은 @games-%d 태그로 반복할 수 없습니다. 이 시나리오에는 @games-1 태그를 붙이세요",
			"@games-%d cannot repeat a step of your own; tag this scenario @games-1", games))
	}
	for number := 2; number <= games; number++ {
		again, which := &vocabulary.Steps{Program: first.Program, Lang: first.Lang}, game.Lang.Say(
			"%[2]d판 가운데 %[1]d번째 판", "in game %d of %d", number, games)
		game.Transcript = nil
		for _, step := range game.Example.Steps {
			require.NoError(game.T, again.Perform(step), which)
		}
		require.NoError(game.T, again.Finish(), which)
	}
}
