// Package chance is the games' source of randomness.
package chance

import (
	entropy "crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"math/rand/v2"
)

// New returns the stream of a seed: ChaCha8, keyed by the seed's SHA-256. Both are fixed by their
// specifications, so a seed means the same on every platform.
func New(seed string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed))))
}

// FreshSeed returns 128 bits from the operating system, in hexadecimal.
func FreshSeed() string {
	var bits [16]byte
	entropy.Read(bits[:])
	return hex.EncodeToString(bits[:])
}

// Choose yields wanted numbers from 0 to among-1, in ascending order. Every such set of numbers is
// equally likely.
func Choose(wanted, among int, random Random) iter.Seq[int] {
	return func(yield func(int) bool) {
		missing := wanted
		for number := 0; missing > 0; number++ {
			if random.IntN(among-number) >= missing {
				continue
			}
			if !yield(number) {
				return
			}
			missing--
		}
	}
}
