package kata_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dari/internal/testkit"
	"dari/internal/testkit/katatest"
)

// addingClass has so many learners of the adding kata, every second one of whom breaks a rule.
func addingClass(b *testing.B, learners int) (dir, features string) {
	features, err := filepath.Abs(adding)
	require.NoError(b, err)
	solution, err := os.ReadFile(features + "/adding.sh")
	require.NoError(b, err)
	dir = b.TempDir()
	for i, name := range strings.Fields(testkit.HangulNames(learners)) {
		require.NoError(b, os.Mkdir(filepath.Join(dir, name), 0o777))
		program := strings.Replace(string(solution), "sum += $1", "sum = $1", i%2)
		require.NoError(b, os.WriteFile(filepath.Join(dir, name, "adding.sh"), []byte(program), 0o666))
	}
	return dir, features
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func BenchmarkThirtyLearnersAgainstAShellLoop(b *testing.B) {
	kata := testkit.Build(b, "dari/cmd/kata")
	dir, features := addingClass(b, 30)
	timed := func(script string) float64 {
		began := time.Now()
		progress, _ := exec.Command("sh", "-c", script, kata, dir, features).CombinedOutput() // the status is 1
		require.Equal(b, 15, strings.Count(string(progress), "4 pass, 0 fail"), string(progress))
		return time.Since(began).Seconds()
	}
	var times, others, ratios []float64
	for b.Loop() {
		took := timed(`"$0" check --features "$2" --class "$1" -- sh adding.sh`)
		other := timed(`for folder in "$1"/*/; do (cd "$folder" && "$0" check --features "$2" -- sh adding.sh); done`)
		times, others, ratios = append(times, 1000*took), append(others, 1000*other), append(ratios, took/other)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times), "ms")
	b.ReportMetric(median(others), "ms-against")
	b.ReportMetric(median(ratios), "times")
}

// A shell starts so quickly that this class shows the cost of confinement at its worst.
func BenchmarkThirtyLearnersConfinedAgainstUnconfined(b *testing.B) {
	katatest.NeedsSandbox(b)
	kata := testkit.Build(b, "dari/cmd/kata")
	dir, features := addingClass(b, 30)
	timed := func(flag string) (took, busy time.Duration) {
		check := exec.Command(kata, "check", "--features", features, "--class", dir, flag, "--", "sh", "adding.sh")
		began := time.Now()
		progress, _ := check.CombinedOutput() // the status is 1
		require.Equal(b, 15, strings.Count(string(progress), "4 pass, 0 fail"), string(progress))
		return time.Since(began), check.ProcessState.UserTime() + check.ProcessState.SystemTime()
	}
	var times, efforts []float64
	for b.Loop() {
		took, busy := timed("--unconfined=false")
		otherTook, otherBusy := timed("--unconfined")
		times = append(times, took.Seconds()/otherTook.Seconds())
		efforts = append(efforts, busy.Seconds()/otherBusy.Seconds())
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times), "times")
	b.ReportMetric(median(efforts), "times-CPU")
}

func BenchmarkMemoryOf300Learners(b *testing.B) {
	kata := testkit.Build(b, "dari/cmd/kata")
	dir, features := addingClass(b, 300)
	peakKiB := 0.0
	for b.Loop() {
		check := exec.Command(
			kata, "check", "--features", features, "--class", dir, "--out", b.TempDir(), "--format", "json", "--", "sh",
			"adding.sh",
		)
		out, err := check.StdoutPipe()
		require.NoError(b, err)
		require.NoError(b, check.Start())
		// The JSON comes last and overfills the pipe, so kata is still there when its first byte is.
		// The mark in rusage would include this process's own memory.
		_, err = out.Read(make([]byte, 1))
		require.NoError(b, err)
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", check.Process.Pid))
		require.NoError(b, err)
		_, mark, _ := strings.Cut(string(status), "VmHWM:")
		var kiB float64
		_, err = fmt.Sscan(mark, &kiB)
		require.NoError(b, err)
		peakKiB = max(peakKiB, kiB)
		_, _ = io.Copy(io.Discard, out)
		require.EqualError(b, check.Wait(), "exit status 1")
	}
	b.ReportMetric(peakKiB/1024, "peak-MiB")
}
