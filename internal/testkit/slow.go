//go:build slow

package testkit

import "testing"

// IsFullRun reports whether the tests that start other programs, or take long, are to run.
func IsFullRun() bool { return !testing.Short() }
