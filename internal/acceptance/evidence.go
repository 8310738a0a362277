package acceptance

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"

	"github.com/cucumber/godog"

	"dari/internal/transcript"
)

var misprint = regexp.MustCompile(`%![a-zA-Z]?\(.*`)

// Attach adds a transcript to godog's report, for the living documentation. It fails on the marks
// that fmt leaves where a wording and its values do not fit.
func Attach(ctx context.Context, said transcript.Transcript) (context.Context, error) {
	if len(said) == 0 {
		return ctx, nil
	}
	body, err := json.Marshal(said)
	for _, entry := range said {
		if found := misprint.FindString(entry.Text); found != "" {
			err = fmt.Errorf("a wording does not fit its values: %s", found)
		}
	}
	return godog.Attach(ctx, godog.Attachment{FileName: "transcript", MediaType: "application/json", Body: body}), err
}
