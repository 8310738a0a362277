package steps

import "time"

// variety says how much several games must differ.
type variety struct {
	of       string // what is compared, for the verdict
	distinct int
	games    int // enough that real randomness fails less than once in a million runs
}

// A program seeded by the clock repeats itself within a second, but still counts as random.
func (c *conversation) waitOneSecond() {
	select {
	case <-time.After(time.Second):
	case <-c.ctx.Done():
	}
}

// varies observes the game in progress, and then new ones until enough of them differ.
func (c *conversation) varies(want variety, newGame func() error, observe func() (string, error)) error {
	seen := map[string]bool{}
	var last string
	for game := range want.games {
		if game > want.games-want.distinct {
			c.waitOneSecond()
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
		seen[observed], last = true, observed
		if len(seen) == want.distinct {
			return nil
		}
	}
	return &Mismatch{
		Expected: c.Say("%[3]d판 가운데 서로 다른 %[2]s %[1]d가지 이상",
			"at least %d different %s in %d games", want.distinct, want.of, want.games),
		Actual: c.Say("%d가지뿐. 마지막 것은\n%s", "only %d; the last was\n%s", len(seen), last),
	}
}
