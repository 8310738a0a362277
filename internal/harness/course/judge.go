package course

import (
	"errors"
	"fmt"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
)

func (s *Steps) failure(words phrase.Phrase) error { return errors.New(words.In(s.game.Lang)) }

// judge leaves the verdict to the vocabulary, and writes the message for a failure.
func (s *Steps) judge(step vocabulary.Step) error {
	output := s.output()
	if fault, found := output.DrawFault(); found {
		return fmt.Errorf("%w\n%s", s.failure(vocabulary.ExplainDrawFault(fault)), fault)
	}
	if step.IsMetBy(output) {
		return nil
	}
	switch step.Kind {
	case vocabulary.ShowsExactly:
		return screen.Compare(step.Text, output.Exact())
	case vocabulary.Shows, vocabulary.ShowsLines:
		missing := step.Missing(output)
		if missing.Nearest != "" {
			return fmt.Errorf("%w\n%w", s.failure(vocabulary.Introduce(missing)), missing)
		}
		return s.failure(phrase.New(`게임이 "%s"을(를) 출력해야 하는데, %s`, `the game should show "%s", but %s`).
			With(missing.Wanted, sinceTheAnswer(output)))
	default:
		return s.failure(unmet(step, output))
	}
}

func unmet(step vocabulary.Step, output vocabulary.Output) phrase.Phrase {
	state := stateOf(output)
	switch step.Kind {
	case vocabulary.ShowsMatch:
		return phrase.New("게임이 정규식 %s에 맞는 내용을 출력해야 하는데, %s", "the game should show text matching %s, but %s").
			With(step.Text, sinceTheAnswer(output))
	case vocabulary.DoesNotShow:
		return phrase.New(`게임이 "%s"을(를) 출력하면 안 되는데 출력했습니다`, `the game should not show "%s", but it does`).
			With(step.Text)
	case vocabulary.Waits:
		return phrase.New("게임이 입력을 기다려야 하는데, %s", "the game should wait for input, but it %s").With(state)
	case vocabulary.EndsWithStatus:
		return phrase.New("게임이 종료 코드 %d(으)로 끝나야 하는데, %s", "the game should end with status %d, but it %s").
			With(step.Status, state)
	case vocabulary.EndsInFailure:
		return phrase.New("Play가 오류를 반환하며 끝나야 하는데, %s",
			"the game should end in failure, with Play returning an error, but it %s").With(state)
	default:
		return phrase.New("게임이 끝나야 하는데, %s", "the game should end, but it %s").With(state)
	}
}

func stateOf(output vocabulary.Output) phrase.Phrase {
	if output.Ended {
		return phrase.New("종료 코드 %d(으)로 끝났습니다", "has ended with status %d").With(output.Status)
	}
	return phrase.New("입력을 기다리고 있습니다", "waits for input")
}

func sinceTheAnswer(output vocabulary.Output) phrase.Phrase {
	if strings.TrimSpace(output.Visible()) == "" {
		return phrase.New("out.WriteLine으로 새로 출력한 것 없이 %s", "it has written nothing new with out.WriteLine, and %s").
			With(stateOf(output))
	}
	return phrase.New("마지막 입력 뒤의 출력에는 맞는 것이 없고 %s.", "nothing that it wrote since the last answer fits. It %s.").
		With(stateOf(output))
}
