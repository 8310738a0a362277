// Package katatest runs the kata command inside a test.
package katatest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/cli/interrupt"
	"dari/internal/cli/kata"
	"dari/internal/tool/checker/confine"
)

// System is a way to run kata.
type System struct{ IsBlind, SharesNoProcess bool }

// Systems are this one, and one that cannot see reading and has neither pseudo-terminals nor a sandbox.
var Systems = map[string]System{"as here": {}, "blind": {IsBlind: true}}

// Run runs a command line, and judges a class unconfined where that is the only way.
func (s System) Run(args ...string) (stdout, stderr string, status int) {
	return s.RunAsTyped(s.Anywhere(Patiently(args))...)
}

// RunAsTyped runs a command line, and adds nothing to it.
func (s System) RunAsTyped(args ...string) (stdout, stderr string, status int) {
	var out, complaints strings.Builder
	status = kata.Run(args, kata.System{
		Features: features.Files, Stdout: &out, Stderr: &complaints, Guard: &interrupt.Guard{},
		IsBlind: s.IsBlind, SharesNoProcess: s.SharesNoProcess,
	})
	return out.String(), complaints.String(), status
}

var noSandbox = sync.OnceValue(func() error { return confine.Try(os.TempDir()) })

// Anywhere adds --unconfined to the check of a class, if the system would refuse it otherwise.
func (s System) Anywhere(args []string) []string {
	if slices.Contains(args, "--class") && (s.IsBlind || noSandbox() != nil) {
		return slices.Insert(slices.Clone(args), 1, "--unconfined")
	}
	return args
}

// NeedsSandbox skips a test where programs cannot be confined.
func NeedsSandbox(t testing.TB) {
	if err := noSandbox(); err != nil {
		t.Skip("programs cannot be confined here: ", err)
	}
}

// Patiently keeps a verdict from depending on the machine's speed: with many tests at once, Java alone
// can take longer to start than the usual timeout. A test's own --timeout comes later, and so wins.
func Patiently(args []string) []string {
	if len(args) == 0 || args[0] != "check" {
		return args
	}
	return slices.Insert(slices.Clone(args), 1, "--timeout=2m")
}

// CheckFeature judges a program by one feature file.
func (s System) CheckFeature(t *testing.T, feature, flags string, program ...string) (string, string, int) {
	args := []string{"check", "--features", Folder(t, map[string]string{"a.feature": feature})}
	return s.Run(slices.Concat(args, strings.Fields(flags), []string{"--"}, program)...)
}

// Verdict is a scenario played against a shell script, with the status and a piece of the report.
type Verdict = struct {
	Script, Steps string
	Status        int
	Says          string
}

// CheckVerdicts plays each of them, side by side.
func (s System) CheckVerdicts(t *testing.T, flags string, verdicts map[string]Verdict) {
	for name, want := range verdicts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			feature := "Feature: F\nScenario: S\n" + want.Steps
			out, complaint, status := s.CheckFeature(t, feature, flags, "sh", "-c", want.Script)
			assert.Equal(t, want.Status, status, out+complaint)
			assert.Contains(t, out+complaint, want.Says)
		})
	}
}

// Folder makes a folder of the given paths and texts.
func Folder(t testing.TB, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	}
	return dir
}
