package screen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/harness/screen"
)

func TestALineThatIsReadInTwoPiecesStaysOneLine(t *testing.T) {
	var transcript screen.Transcript
	transcript.Add(screen.Stdout, "4개 일치 - ")
	earlier := transcript
	transcript.Add(screen.Stdout, "0개\n")
	transcript.Add(screen.Typed, "1")
	transcript.Add(screen.Typed, "2")

	assert.Equal(t, screen.Transcript{
		{Source: screen.Stdout, Text: "4개 일치 - 0개\n"}, {Source: screen.Typed, Text: "1"}, {Source: screen.Typed, Text: "2"},
	}, transcript)
	assert.Equal(t, "4개 일치 - ", earlier.Console())
}
