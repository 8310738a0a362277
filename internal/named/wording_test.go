package named_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/console"
	"dari/internal/named"
)

func TestEachRefusalHasEnglishWordsToo(t *testing.T) {
	for want, err := range map[string]error{
		"'joseph' is too long.":                                &named.LabelError{Label: "joseph", Cause: named.ErrTooLong},
		"'ann' stands twice.":                                  &named.LabelError{Label: "ann", Cause: named.ErrTwice},
		"'eve' is not playing.":                                &named.LabelError{Label: "eve", Cause: named.ErrUnknown},
		"'all' asks for every result, so it cannot be a name.": &named.LabelError{Label: "all", Cause: named.ErrReserved},
		"There are 2 players, but the number of results is 3.": &named.ResultCountError{Players: 2, Results: 3},
		"The number of names is 1.":                            &named.PlayerCountError{Players: 1},
	} {
		words, isKnown := named.Wording.Explain(err)
		assert.True(t, isKnown)
		assert.Equal(t, want, words.In(console.English))
	}
}

func TestARefusalWithoutWordsSpeaksForItself(t *testing.T) {
	words, isKnown := named.Wording.Explain(&named.LabelError{Label: "ann", Cause: errors.New("is banned")})

	assert.False(t, isKnown)
	assert.Equal(t, `That cannot be taken ("ann" is banned).`, words.In(console.English))
}
