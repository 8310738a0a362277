package cli_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/internal/testkit"
)

func benchmark(b *testing.B, args, input string) {
	b.ReportAllocs()
	for b.Loop() {
		require.Zero(b, dari(args+" --seed 1", strings.NewReader(input), io.Discard))
	}
}

func BenchmarkLargestNamedGame(b *testing.B) { benchmark(b, "ladder", largestGame(10_000)) }

func BenchmarkDrawFromATable(b *testing.B) {
	table := "이름,학년,비고\n" + strings.ReplaceAll(testkit.HangulNames(1_000_000), "\n", ",3,참석\n")
	benchmark(b, "draw --format list", table)
}

func BenchmarkDraw(b *testing.B) {
	for _, names := range []int{10_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint(names, " names"), func(b *testing.B) {
			benchmark(b, "draw --format list", testkit.HangulNames(names))
		})
	}
}
