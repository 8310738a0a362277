package player

import (
	"io"
	"testing"
	"testing/fstest"
	"time"

	"github.com/cucumber/godog"
)

// Play runs one feature file, named features/a.feature.
func (s Suite) Play(text, tags string) (report string, err error) {
	root := fstest.MapFS{"features/README.md": {}}
	if text != "" {
		root["features/a.feature"] = &fstest.MapFile{Data: []byte(text)}
	}
	return s.play(root, "features", godog.Options{Format: brief, Strict: true, Tags: tags, Output: io.Discard})
}

// WarnOfExits is what a learner's module is told before its scenarios are played.
var WarnOfExits = warnOfExits

// Hurry shortens the wait for a stuck game.
func Hurry(t *testing.T) {
	usual := tick
	tick = 5 * time.Millisecond
	t.Cleanup(func() { tick = usual })
}
