//go:build !slow

// Package slow tells a test whether this is a run with the build tag "slow", as make test is.
package slow

// IsOn reports whether the tests that start other programs, or take long, are to run.
func IsOn() bool { return false }
