//go:build slow

package slow

import "testing"

// IsOn reports whether the tests that start other programs, or take long, are to run.
func IsOn() bool { return !testing.Short() }
