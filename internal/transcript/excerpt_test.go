package transcript_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/transcript"
)

func games(count int) (played transcript.Transcript) {
	for game := 1; game <= count; game++ {
		played.Add(transcript.Command, fmt.Sprint("game ", game))
		played.Add(transcript.Stdout, fmt.Sprintf("a\nb\nc\nend of %d\n", game))
	}
	return played
}

func TestAnExcerptNeverEndsOneGameWithAnother(t *testing.T) {
	assert.Equal(t, `$ dari game 1
(3 lines left out)
end of 1
$ dari game 2
(3 lines left out)
end of 2`, games(2).Excerpt(1, 1).String())
}

func TestOfManyGamesAnExcerptLeavesOutWholeOnes(t *testing.T) {
	assert.Equal(t, `$ dari game 1
(4 lines left out)
$ dari game 2
(4 lines left out)
$ dari game 3
(4 lines left out)
(16 more runs left out)
$ dari game 20
(4 lines left out)`, games(20).Excerpt(1, 0).String())
}
