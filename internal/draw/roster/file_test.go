package roster_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/draw/roster"
)

func TestACellHasAtMostAHundredThousandCharacters(t *testing.T) {
	longest := strings.Repeat("가", 100_000)
	list, err := roster.Read(strings.NewReader("이름,비고\n철수,"+longest+"\n영희,"), roster.Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"철수", "영희"}, list.Names)

	for _, above := range []string{"철수\n", "\n철수,", "이름,비고\n철수,"} {
		_, err := roster.Read(strings.NewReader(above+longest+"가"), roster.Options{})
		assert.ErrorContains(t, err, "Line 2: A cell has at most 100,000 characters", above)
	}
}
