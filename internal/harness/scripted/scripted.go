// Package scripted supplies random numbers that a scenario can script. It follows the same contract as
// the stand-ins for Java, Node and Python, so that kata check can judge a Go program too.
package scripted

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
)

// HaltStatus is the exit status of a program that could not be given a scripted draw.
const HaltStatus = 70

// Chance returns the scripted draws in order, or real random numbers if there is no script.
type Chance struct {
	Script []string // nil if chance is not scripted
	Random *rand.Rand
	// Halt reports a scripted draw that is missing or invalid. It must not return.
	Halt func(line string)

	used    int
	receipt string
}

// FromEnvironment is the chance of a real program, which KATA_DRAWS=4,3 scripts.
func FromEnvironment() *Chance {
	chance := &Chance{Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), receipt: os.Getenv("KATA_DRAWS_RECEIPT")}
	chance.Halt = func(line string) {
		fmt.Fprintln(os.Stderr, line)
		os.Exit(HaltStatus)
	}
	if script, isSet := os.LookupEnv("KATA_DRAWS"); script != "" {
		chance.Script = strings.Split(script, ",")
	} else if isSet {
		chance.Script = []string{}
	}
	return chance
}

// Between returns a number from low to high, both included. It panics if low is above high.
func (c *Chance) Between(low, high int) int {
	call := fmt.Sprintf("Between(%d, %d)", low, high)
	if low > high {
		panic(call + ": the low bound is above the high one")
	}
	if c.Script == nil {
		return low + c.Random.IntN(high-low+1)
	}
	if c.used == len(c.Script) {
		c.Halt(fmt.Sprintf("KATA_DRAWS: %s needs draw %d, but none is left", call, c.used+1))
	}
	if c.used == 0 && c.receipt != "" {
		_ = os.WriteFile(c.receipt, nil, 0o666) // it only tells kata check that the draws were used
	}
	draw := strings.TrimSpace(c.Script[c.used])
	number, err := strconv.Atoi(draw)
	if c.used++; err != nil || number < low || number > high {
		c.Halt(fmt.Sprintf("KATA_DRAWS: %s cannot return %s, which is out of its range", call, draw))
	}
	return number
}
