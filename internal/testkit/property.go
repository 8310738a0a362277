// Package testkit is the layer for what only this repository's tests need: helpers here, the katas'
// shared steps in acceptance, and in proofs the opt-in tests that build other modules or start Java,
// Node, Python or a browser. It may import any layer, and only tests import it.
package testkit

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check is rapid.Check, with a fixed seed unless RAPID_SEED gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
