package probes_test

import (
	"bufio"
	"context"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/cli/interrupt"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/confine"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/folder"
	"dari/internal/tool/checker/probes/sample"
	"dari/internal/tool/checker/process"
)

// playSample makes the test program a solution that gives no signal when it reads.
func playSample(game string, switches []string) int {
	seed, _ := strconv.ParseUint(os.Getenv("KATA_DRAWS"), 10, 64)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	return sample.Solution{
		In: bufio.NewScanner(flushing{out}), Out: out, Err: os.Stderr,
		Random: rand.New(rand.NewPCG(seed, 0)), Switches: switches,
	}.Play(game)
}

// flushing prints each screen at once, so that a busy machine puts no silence in the middle of one.
type flushing struct{ out *bufio.Writer }

func (f flushing) Read(into []byte) (int, error) {
	_ = f.out.Flush()
	return os.Stdin.Read(into)
}

// seeding gives each game its number as a seed, so run them one at a time.
type seeding struct {
	driver.Driver
	games int
}

func (s *seeding) Start(ctx context.Context, _ vocabulary.Scene) (driver.Session, error) {
	s.games++
	return s.Driver.Start(ctx, vocabulary.Scene{Draws: []string{strconv.Itoa(s.games)}})
}

func statusesOf(t *testing.T, game, switches string, only ...string) map[string]check.Status {
	program, err := os.Executable()
	require.NoError(t, err)
	guard := &interrupt.Guard{}
	scratch, remove, err := process.NewScratch(guard)
	require.NoError(t, err)
	defer remove()
	empty, err := confine.Resolve(t.TempDir())
	require.NoError(t, err)
	processes := &process.Driver{
		Command: append([]string{program, "sample", game}, strings.Split(switches, "+")...),
		Folders: &folder.Copies{Origin: empty, Scratch: scratch, Guard: guard},
		Guard:   guard, Timeout: time.Minute, IsBlind: true,
	}
	seeded := &seeding{Driver: processes}
	c := check.Check{Kata: katas()[game], Driver: seeded, Lang: phrase.English, Only: only, Jobs: 1}
	report, err := c.Run(t.Context())
	require.NoError(t, err)
	statuses := map[string]check.Status{}
	for _, verdict := range report.Rules {
		statuses[verdict.ID] = verdict.Status
	}
	return statuses
}

// A line of its own after an error is no known prompt, so only silence shows that the program waits.
const unknownPrompts = "own retry line+arrow before input"

func TestARealProcessGetsEachRulesVerdictThoughItsReadingCannotBeSeen(t *testing.T) {
	playsManyGames(t)
	for game, rules := range faults {
		for id, switches := range rules {
			if switches[0] == "wedges" {
				continue // only the timeout tells a hang
			}
			t.Run(id+" "+switches[0], func(t *testing.T) {
				t.Parallel()
				assert.Equal(t, map[string]check.Status{id: check.Fail}, statusesOf(t, game, switches[0]+"+"+unknownPrompts, id))
			})
		}
	}
}

func TestARealProcessWithoutFaultsPassesThoughItsReadingCannotBeSeen(t *testing.T) {
	playsManyGames(t)
	for game, rules := range faults {
		for id := range rules {
			t.Run(id, func(t *testing.T) {
				t.Parallel()
				assert.Equal(t, map[string]check.Status{id: check.Pass}, statusesOf(t, game, unknownPrompts, id))
			})
		}
	}
}
