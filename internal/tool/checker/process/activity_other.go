//go:build !linux

package process

import "os"

// Without /proc, only silence shows that a program is waiting.
func activityOf(int, pipeID, func(activity) bool) activity { return hidden }

type pipeID uint64

func idOf(*os.File) pipeID { return 0 }

func unread(*os.File) int { return 0 }
