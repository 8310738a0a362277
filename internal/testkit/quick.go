//go:build !slow

package testkit

// IsFullRun is false without the build tag "slow", which make test sets.
func IsFullRun() bool { return false }
