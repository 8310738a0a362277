package probes

import (
	"slices"
	"time"

	"dari/internal/tool/checker/steps"
)

// Series is the game in progress, and as many new ones as it takes to be sure of what chance does.
type Series struct {
	Games   int // enough that real randomness fails less than once in a million runs
	NewGame func() error
	Observe func() (facts []string, err error)
}

// Varies wants so many different facts, which are called what.
func (c *Conversation) Varies(s Series, distinct int, what string) error {
	seen, err := c.gather(s, distinct)
	if err != nil || len(seen) >= distinct {
		return err
	}
	return &steps.Mismatch{
		Expected: c.Say("%[3]d판 가운데 서로 다른 %[2]s %[1]d가지 이상", "at least %d different %s in %d games", distinct, what, s.Games),
		Actual:   c.Say("%d가지뿐", "only %d", len(seen)),
	}
}

// Covers wants each of the facts in some game.
func (c *Conversation) Covers(s Series, facts ...string) error {
	seen, err := c.gather(s, len(facts))
	missing := slices.IndexFunc(facts, func(fact string) bool { return !seen[fact] })
	if err != nil || missing < 0 {
		return err
	}
	return &steps.Mismatch{
		Expected: c.Say("%[2]d판 가운데 한 번은 %[1]s", "%s, in one of %d games", facts[missing], s.Games),
		Actual:   c.Say("한 번도 없음", "in none"),
	}
}

func (c *Conversation) gather(s Series, wanted int) (map[string]bool, error) {
	seen := map[string]bool{}
	var last []string
	for game := 1; ; game++ {
		facts, err := s.Observe()
		for _, fact := range facts {
			seen[fact] = true
		}
		if err != nil || len(seen) >= wanted || game == s.Games {
			return seen, err
		}
		// A program seeded by the clock repeats itself within a second, but still counts as random.
		if game > s.Games-wanted && (slices.Equal(facts, last) || game > s.Games-3) {
			select {
			case <-time.After(time.Second):
			case <-c.Ctx.Done():
			}
		}
		if last, err = facts, s.NewGame(); err != nil {
			return nil, err
		}
	}
}
