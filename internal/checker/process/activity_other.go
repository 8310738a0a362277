//go:build !linux

package process

import "os"

// Without /proc, only silence tells that a program is waiting.
func activityOf(int, func(activity) bool) activity { return activity{} }

func unread(*os.File) int { return 0 }
