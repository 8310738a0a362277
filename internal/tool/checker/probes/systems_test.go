package probes_test

import (
	"bufio"
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/cli/interrupt"
	"dari/internal/harness/terminal"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/confine"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/folder"
	"dari/internal/tool/checker/probes/sample"
	"dari/internal/tool/checker/process"
)

// playSample makes the test program a solution that reads as a Go starter does.
func playSample(game string, switches []string) int {
	seed, _ := strconv.ParseUint(os.Getenv("KATA_DRAWS"), 10, 64)
	return sample.Solution{
		In: bufio.NewScanner(terminal.Keyboard()), Out: os.Stdout, Err: os.Stderr,
		Random: rand.New(rand.NewPCG(seed, 0)), Switches: switches,
	}.Play(game)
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

func statusesOn(t *testing.T, isBlind bool, game, switches string, only ...string) map[string]check.Status {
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
		Guard:   guard, Timeout: time.Minute, IsBlind: isBlind,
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

var showInOtherRulesGames = []string{
	"max-players=10", "max-height=9", "no Hangul", "one result ignores the ladder", "all ignores the ladder",
}

func TestARealProcessGetsEachFaultsVerdictThoughItsReadingCannotBeSeen(t *testing.T) {
	playsManyGames(t)
	for game, rules := range faults {
		for id, switches := range rules {
			for _, fault := range switches {
				t.Run(id+" "+fault, func(t *testing.T) {
					t.Parallel()
					only := []string{id}
					if slices.Contains(showInOtherRulesGames, fault) {
						only = nil
					}
					seeing := statusesOn(t, false, game, fault, only...)
					assert.Equal(t, check.Fail, seeing[id])
					assert.Equal(t, seeing, statusesOn(t, true, game, fault, only...))
				})
			}
		}
	}
}

func TestARealProcessWithoutFaultsPassesThoughItsReadingCannotBeSeen(t *testing.T) {
	playsManyGames(t)
	for game, rules := range faults {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			const habits = "errors on stderr+arrow before input"
			seeing := statusesOn(t, false, game, habits)
			for id := range rules {
				assert.Equal(t, check.Pass, seeing[id], id)
			}
			assert.Equal(t, seeing, statusesOn(t, true, game, habits))
		})
	}
}
