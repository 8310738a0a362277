package cli_test

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/cli"
	"dari/internal/cli/interrupt"
	"dari/internal/testkit"
)

func dari(args string, in io.Reader, out io.Writer) int {
	return cli.Run(strings.Fields(args), cli.System{
		Stdin: in, Stdout: out, Stderr: out, Getenv: func(string) string { return "" }, Guard: &interrupt.Guard{},
	})
}

func TestAnEndlessLineEndsEveryCommandWithItsLimit(t *testing.T) {
	for args, limit := range map[string]string{
		"bridge": "64 KiB", "numbered": "64 KiB", "ladder": "64 KiB", "replay -": "기록이 아닙니다",
	} {
		var out strings.Builder
		assert.Equal(t, 1, dari(args, testkit.Endless("a"), &out))
		assert.Contains(t, out.String(), limit)
	}
}

// heapProbe notes the live heap when the reading gets to it.
type heapProbe struct{ bytes *uint64 }

func (p heapProbe) Read([]byte) (int, error) {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	*p.bytes = stats.HeapAlloc + stats.StackInuse
	return 0, io.EOF
}

func TestWrongAnswersTakeConstantMemory(t *testing.T) {
	for _, game := range cli.Games {
		var before, after uint64
		wrong := func(count int64) io.Reader { return io.LimitReader(testkit.Endless("?\n"), 2*count) }
		dari(game.Name, io.MultiReader(wrong(100), heapProbe{&before}, wrong(50_000), heapProbe{&after}), io.Discard)
		require.NotZero(t, after, "%s stopped before the last wrong answer", game.Name)
		assert.InDelta(t, before, after, 200_000, game.Name)
	}
}

func largestGame(height int) string {
	labels := make([]string, 100)
	for i := range labels {
		labels[i] = fmt.Sprint("p", i)
	}
	return fmt.Sprintf("%[1]s\n%[1]s\n%d\nall\n", strings.Join(labels, ","), height)
}

func TestATallerLadderAllocatesNoMoreOften(t *testing.T) {
	allocations := func(height int) float64 {
		return testing.AllocsPerRun(1, func() {
			require.Zero(t, dari("ladder --seed 1", strings.NewReader(largestGame(height)), io.Discard))
		})
	}
	assert.InDelta(t, allocations(1000), allocations(10_000), 500)
}

func fuzzGame(f *testing.F, game string, seeds ...string) {
	for _, seed := range append(seeds, "\xff\xfe3\x00\n\x00", "\x1b[2J\r\n\xc3\n") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		// Two more lines of digits could ask for a ladder of 60 MB, again and again.
		if game == "numbered" && len(typed) > 40 {
			return
		}
		var out strings.Builder
		status := dari(game+" --seed fuzz", strings.NewReader(typed), &out)
		assert.Contains(t, []int{0, 1}, status)
		testkit.AssertPrintable(t, out.String())
	})
}

func FuzzBridge(f *testing.F)   { fuzzGame(f, "bridge", "3\nU\nD\nR\nㅕ\nQ\n") }
func FuzzNumbered(f *testing.F) { fuzzGame(f, "numbered", "３\n4\n1\nq\nQ\n") }
func FuzzLadder(f *testing.F)   { fuzzGame(f, "ladder", "a,철수,🐰,\n1,,\n2\n철수\nall\n") }
