package probes

import (
	"time"

	"dari/internal/tool/checker/steps"
)

// Variety says how much several games must differ.
type Variety struct {
	Of       string // what is compared, for the verdict
	Distinct int
	Games    int // enough that real randomness fails less than once in a million runs
}

// A program seeded by the clock repeats itself within a second, but still counts as random.
func (c *Conversation) WaitOneSecond() {
	select {
	case <-time.After(time.Second):
	case <-c.Ctx.Done():
	}
}

// Varies observes the game in progress, and then new ones until enough of them differ.
func (c *Conversation) Varies(want Variety, newGame func() error, observe func() (string, error)) error {
	seen := map[string]bool{}
	for game := range want.Games {
		if game > want.Games-want.Distinct {
			c.WaitOneSecond()
		}
		if game > 0 {
			if err := newGame(); err != nil {
				return err
			}
		}
		observed, err := observe()
		if err != nil {
			return err
		}
		seen[observed] = true
		if len(seen) == want.Distinct {
			return nil
		}
	}
	return &steps.Mismatch{
		Expected: c.Say("%[3]d판 가운데 서로 다른 %[2]s %[1]d가지 이상",
			"at least %d different %s in %d games", want.Distinct, want.Of, want.Games),
		Actual: c.Say("%d가지뿐", "only %d", len(seen)),
	}
}
