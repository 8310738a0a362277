package player

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/harness/feature"
)

var flags = godog.Options{Format: brief, Strict: true}

func init() {
	stdout, err := os.Stdout.Stat()
	flags.NoColors = os.Getenv("NO_COLOR") != "" || err != nil || stdout.Mode()&os.ModeCharDevice == 0
	godog.BindFlags("godog.", flag.CommandLine, &flags)
}

// Options lints the features beside the calling test, and runs each scenario that the -godog.* flags choose as a subtest.
func Options(t *testing.T) *godog.Options {
	t.Helper()
	return Load(t, feature.Unwritten).Options()
}

// OneAtATime is Options for a learner. The run stops at the first red scenario, unless ALL_RULES is set.
func OneAtATime(t *testing.T) *godog.Options {
	t.Helper()
	return Load(t, feature.Unwritten).OneAtATime()
}

type featuresKey struct{}

// Options runs these features.
func (f *Features) Options() *godog.Options {
	f.options.DefaultContext = context.WithValue(context.Background(), featuresKey{}, f)
	// godog's own way to stop panics with the cucumber format.
	f.stopsAtFailure, f.options.StopOnFailure = f.options.StopOnFailure, false
	failFast := flag.Lookup("test.failfast").Value.String()
	f.options.TestingT.Cleanup(func() { _ = flag.Set("test.failfast", failFast) }) // it is the flag's own value
	return &f.options
}

// OneAtATime runs these features for a learner.
func (f *Features) OneAtATime() *godog.Options {
	options, t := f.Options(), f.options.TestingT
	// The living documentation needs every scenario.
	f.stopsAtFailure = f.stopsAtFailure || os.Getenv("ALL_RULES") == "" && !hasFormat(options, "cucumber")
	if hasFormat(options, brief) { // another format may be for a program to read
		fmt.Print(warnOfExits(f.root, f.Lang))
	}
	if picksSubtests := strings.Contains(flag.Lookup("test.run").Value.String(), "/"); !picksSubtests {
		t.Cleanup(func() { fmt.Fprintln(t.Output(), f.progress()) })
	}
	return options
}

// Stop has go test start no further subtest, if this run ends at its first failure.
func (f *Features) Stop() {
	if f.stopsAtFailure {
		endRun()
	}
}

func endRun() { _ = flag.Set("test.failfast", "true") } // go test has that flag

func (f *Features) progress() string {
	isGreen := map[string]bool{}
	for _, example := range f.Examples {
		if !example.HasNoExample() || !example.HasTag(feature.NoConsole) {
			soFar, isKnown := isGreen[example.Rule.ID]
			isGreen[example.Rule.ID] = example.hasPassed && (soFar || !isKnown)
		}
	}
	green := 0
	for _, isGreen := range isGreen {
		if isGreen {
			green++
		}
	}
	return f.Lang.Say("규칙 %[2]d개 중 %[1]d개 통과", "%d of %d rules are green.", green, len(isGreen))
}
