package probes

import (
	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/steps"
)

// Inspect returns the kata's steps, and what words one in Korean.
func (k Kata) Inspect() (vocabulary.Definitions, func(feature.Step) string) {
	c := k.newConversation(&steps.Game{}, nil)
	return c.definitions, c.word
}
