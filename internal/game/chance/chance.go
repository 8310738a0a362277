// Package chance is the games' source of randomness.
package chance

import (
	entropy "crypto/rand"
	"crypto/sha256"
	"encoding/hex"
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
