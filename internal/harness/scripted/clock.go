package scripted

import (
	"os"
	"time"
)

// Clock tells the local time in KATA_NOW, or else the real time.
type Clock struct{}

// Now returns that time.
func (Clock) Now() time.Time {
	FromEnvironment().Note("now")
	return TimeOf(os.Getenv("KATA_NOW"))
}

// TimeOf reads a value of KATA_NOW.
func TimeOf(value string) time.Time {
	now, err := time.ParseInLocation("2006-01-02T15:04:05", value, time.Local)
	if err != nil {
		return time.Now()
	}
	return now
}
