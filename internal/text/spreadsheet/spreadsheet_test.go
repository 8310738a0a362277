package spreadsheet

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATableHasAByteOrderMarkAndWindowsLineEnds(t *testing.T) {
	var text strings.Builder
	require.NoError(t, Write(&text, []string{"이름", "=A1"}, slices.Values([][]string{{"가, 나", "=1+1"}})))
	assert.Equal(t, "\ufeff이름,'=A1\r\n\"가, 나\",'=1+1\r\n", text.String())
}

func TestNoCellCanRunAsAFormula(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1": "'=1+1", "+82": "'+82", "-1": "'-1", "@a": "'@a", "＝1": "'＝1",
		"a;=1": "a;'=1", `a; "=1`: `a;' "=1`, "1+1": "1+1", "a;b-c": "a;b-c",
	} {
		assert.Equal(t, want, defuse(cell))
	}
}
