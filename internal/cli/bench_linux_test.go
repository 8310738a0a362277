package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dari/internal/testkit"
)

// job is a whole process, with a file for input and a pipe for output.
type job struct {
	input   string
	command []string
}

func newJob(b *testing.B, input string, command ...string) job {
	path := filepath.Join(b.TempDir(), "input")
	require.NoError(b, os.WriteFile(path, []byte(input), 0o666))
	return job{path, command}
}

// run drains the job's output, and calls look with the process after each chunk.
func (j job) run(b *testing.B, look func(pid int)) time.Duration {
	command := exec.Command(j.command[0], j.command[1:]...)
	input, err := os.Open(j.input)
	require.NoError(b, err)
	defer input.Close()
	command.Stdin = input
	output, err := command.StdoutPipe()
	require.NoError(b, err)
	chunk := make([]byte, 128<<10)

	began := time.Now()
	for err = command.Start(); err == nil; _, err = output.Read(chunk) {
		look(command.Process.Pid)
	}
	require.NoError(b, command.Wait())
	return time.Since(began)
}

// peakMiB reads the high-water mark from /proc. The one in rusage would include this process's own.
func (j job) peakMiB(b *testing.B) float64 {
	peakKiB := 0.0
	j.run(b, func(pid int) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		if _, mark, found := strings.Cut(string(status), "VmHWM:"); found {
			_, _ = fmt.Sscan(mark, &peakKiB)
		}
	})
	return peakKiB / 1024
}

// compare runs two jobs in pairs, and reports the medians of their times and of their ratio.
func compare(b *testing.B, work, against job) {
	var times, others, ratios []float64
	for b.Loop() {
		took, other := work.run(b, func(int) {}).Seconds(), against.run(b, func(int) {}).Seconds()
		times, others, ratios = append(times, 1000*took), append(others, 1000*other), append(ratios, took/other)
	}
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times), "ms")
	b.ReportMetric(median(others), "ms-against")
	b.ReportMetric(median(ratios), "times")
	b.ReportMetric(work.peakMiB(b), "peak-MiB")
}

func BenchmarkProcesses(b *testing.B) {
	program := testkit.Build(b, "dari/cmd/dari")
	draw := func(b *testing.B, names int) job {
		return newJob(b, testkit.HangulNames(names), program, "draw", "--format", "list", "--seed", "1")
	}
	numbered := func(b *testing.B, players int) job {
		return newJob(b, fmt.Sprint(players, "\n10000\n1\nQ\n"), program, "numbered", "--seed", "1")
	}

	b.Run("ladder against cat", func(b *testing.B) {
		var printed strings.Builder
		require.Zero(b, dari("ladder --seed 1", strings.NewReader(largestGame(10_000)), &printed))
		compare(b, newJob(b, largestGame(10_000), program, "ladder", "--seed", "1"), newJob(b, printed.String(), "cat"))
	})
	b.Run("draw against shuf", func(b *testing.B) {
		compare(b, draw(b, 1_000_000), newJob(b, testkit.HangulNames(1_000_000), "shuf"))
	})
	b.Run("draw against a tenth", func(b *testing.B) { compare(b, draw(b, 1_000_000), draw(b, 100_000)) })
	b.Run("numbered against a tenth", func(b *testing.B) { compare(b, numbered(b, 1000), numbered(b, 100)) })
}
