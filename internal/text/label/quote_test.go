package label_test

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/text/label"
)

func TestAQuoteIsShortAndPrintable(t *testing.T) {
	assert.Equal(t, `'a\x1b'`, label.Quote("a\x1b"))
	assert.Equal(t, "'"+strings.Repeat("가", 19)+"..'", label.Quote(strings.Repeat("가", 1000)))
}

func TestNumbersAreGroupedInThrees(t *testing.T) {
	for number, want := range map[int]string{999: "999", 1000: "1,000", 1002030: "1,002,030"} {
		assert.Equal(t, want, label.Grouped(number))
	}
}

func TestASystemsCauseHasNeitherTheCallNorThePath(t *testing.T) {
	full := errors.New("disk full")
	for _, err := range []error{full, &fs.PathError{Op: "write", Err: full}, &os.LinkError{Op: "rename", Err: full}} {
		assert.Equal(t, "disk full", label.SystemCause(err))
	}
}

func TestAListIsCutAfterAScreenful(t *testing.T) {
	assert.Equal(t, "1 'a', 2 'b'", label.Numbered([]string{"a", "b"}))
	assert.Regexp(t, `, 20 ''$`, label.Numbered(make([]string, 20)))
	assert.Regexp(t, `, 20 '', \.\.\.$`, label.Numbered(make([]string, 21)))
}
