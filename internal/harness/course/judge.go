package course

import (
	"errors"
	"fmt"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
)

// judge leaves the verdict to the vocabulary, and writes the message for a failure.
func judge(step vocabulary.Step, output vocabulary.Output) error {
	if fault, found := output.DrawFault(); found {
		return errors.New("the scripted draws do not fit the game's random calls:\n" + fault)
	}
	if step.IsMetBy(output) {
		return nil
	}
	state := "waits for input"
	if output.Ended {
		state = fmt.Sprintf("has ended with status %d", output.Status)
	}
	switch step.Kind {
	case vocabulary.ShowsExactly:
		return screen.Compare(step.Text, output.Exact())
	case vocabulary.Shows:
		return fmt.Errorf("the game should show \"%s\", but %s", step.Text, sinceTheAnswer(output, state))
	case vocabulary.ShowsMatch:
		return fmt.Errorf("the game should show text matching %s, but %s", step.Text, sinceTheAnswer(output, state))
	case vocabulary.DoesNotShow:
		return fmt.Errorf("the game should not show \"%s\", but it does", step.Text)
	case vocabulary.Waits:
		return errors.New("the game should wait for input, but it " + state)
	case vocabulary.EndsWithStatus:
		return fmt.Errorf("the game should end with status %d, but it %s", step.Status, state)
	case vocabulary.EndsInFailure:
		return errors.New("the game should end in failure, with Play returning an error, but it " + state)
	default:
		return errors.New("the game should end, but it " + state)
	}
}

func sinceTheAnswer(output vocabulary.Output, state string) string {
	if strings.TrimSpace(output.Visible()) == "" {
		return "it has written nothing new with out.WriteLine, and " + state
	}
	return "nothing that it wrote since the last answer fits. It " + state + "."
}
