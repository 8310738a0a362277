package roster_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/draw/roster"
	"dari/internal/draw/workbook"
)

func TestACellHasAtMostAHundredThousandCharacters(t *testing.T) {
	longest := strings.Repeat("가", 100_000)
	list, err := roster.Read(strings.NewReader("이름,비고\n철수,"+longest+"\n영희,"), roster.Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"철수", "영희"}, list.Names)

	for _, above := range []string{"철수\n", "\n철수,", "이름,비고\n철수,"} {
		_, err := roster.Read(strings.NewReader(above+longest+"가"), roster.Options{})
		assert.Equal(t, &roster.LineError{Line: 2, Cause: workbook.ErrLongCell}, err, above)
	}
}
