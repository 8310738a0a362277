package fair_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/game/chance"
	"dari/internal/game/fair"
	"dari/internal/game/ladder/laddertest"
)

// A seed must give the same ladder in every release. These tests fail on any change in how the
// random numbers are used, even one that leaves the ladders valid and fair.

func TestASeedAlwaysLaysTheSameFairLadder(t *testing.T) {
	laid := laidBy(t, fair.Layer{Random: chance.New("friday")}, 4, 7)

	assert.Equal(t, []string{
		"|-----|     |-----|",
		"|-----|     |-----|",
		"|-----|     |     |",
		"|     |     |-----|",
		"|-----|     |     |",
		"|     |-----|     |",
		"|-----|     |-----|",
	}, strings.Split(laddertest.Draw(laid), "\n"))
}

func TestASeedAlwaysLaysTheSameLargeLadders(t *testing.T) {
	digest := func(poles, rows int) string {
		laid := laidBy(t, fair.Layer{Random: chance.New("friday")}, poles, rows)
		return fmt.Sprintf("%x", sha256.Sum256([]byte(laddertest.Draw(laid))))
	}

	// The first is too short to be fair.
	assert.Equal(t, "a7d7bbbf3160e325ddbfc11530815229d432bb9e4952753ad01d63b5a608e2b9", digest(91, 30))
	assert.Equal(t, "acb96a14af8ebfc0ea8d26f1602b4950bd0e9c8bcd8876af37e98b4fc2fa79fd", digest(100, 110))
}
