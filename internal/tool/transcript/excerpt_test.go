package transcript_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
	"dari/internal/tool/transcript"
)

func games(count int) (played screen.Transcript) {
	for game := 1; game <= count; game++ {
		played.Add(screen.Command, fmt.Sprint("game ", game))
		played.Add(screen.Stdout, fmt.Sprintf("a\nb\nc\nend of %d\n", game))
	}
	return played
}

func TestAnExcerptNeverEndsOneGameWithAnother(t *testing.T) {
	assert.Equal(t, `$ dari game 1
(3 lines left out)
end of 1
$ dari game 2
(3 lines left out)
end of 2`, transcript.Text(transcript.Excerpt(games(2), 1, 1, phrase.English)))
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
(4 lines left out)`, transcript.Text(transcript.Excerpt(games(20), 1, 0, phrase.English)))
}

func TestWhatIsLeftOutIsSaidInTheReadersLanguage(t *testing.T) {
	excerpt := transcript.Text(transcript.Excerpt(games(20), 1, 0, phrase.Korean))
	assert.Contains(t, excerpt, "(4줄 생략)\n(실행 16번 생략)\n")
}

func TestAFloodIsAbridgedWithoutHoldingItsLines(t *testing.T) {
	flood := strings.Repeat("y\n", 1_000_000)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	abridged := transcript.Abridge(flood, 1, 1, phrase.English)
	runtime.ReadMemStats(&after)
	assert.Equal(t, "y\n(999998 lines left out)\ny", abridged)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(len(flood)))
}
