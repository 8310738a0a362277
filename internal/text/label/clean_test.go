package label_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/text/label"
)

// Unicode 16 composes the first two, and 17 sorts the marks of the third.
func TestCharactersNewerThanUnicode15AreLeftAlone(t *testing.T) {
	for _, text := range []string{"\U000105d2\u0307", "\U00016d67\U00016d67", "x\u1acf\u0323"} {
		cleaned, err := label.Clean("e\u0301" + text + "e\u0301")
		require.NoError(t, err)
		assert.Equal(t, "é"+text+"é", cleaned)
	}
}

// The digest is that of the first release. If it moves, so do tickets: mend Clean, not the digest.
func TestEveryCharacterIsCleanedAsItAlwaysWas(t *testing.T) {
	if testing.Short() {
		t.Skip("it cleans 135,000 texts")
	}
	digest := sha256.New()
	for _, block := range [][2]rune{{0, 0x1ffff}, {0x2f800, 0x2ffff}, {0xe0000, 0xe07ff}} {
		for r := block[0]; r <= block[1]; r++ {
			// At both ends, after a letter, before a selector, and among marks.
			c := string(r)
			cleaned, _ := label.Clean(c + "a" + c + "\ufe00e" + c + "\u0323\u0307" + c)
			seed, _ := label.Normalize(c + "a")
			fmt.Fprintln(digest, cleaned, seed)
		}
	}
	const released = "8d72dd19bbad2d94f36b685e89f137b29106260e43e233b799ec76bfc2e13c4b"
	assert.Equal(t, released, fmt.Sprintf("%x", digest.Sum(nil)))
}
