//go:build !linux

package process

// Without /proc, only silence tells that a program is waiting.
func activityOf(int) activity { return asleep }
