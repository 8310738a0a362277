// Package scripted is the real ports for what a scenario can script: chance, the clock and files. It follows
// the same contract as the stand-ins for Java, Node and Python, so that kata check can judge a Go program too.
package scripted

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// HaltStatus is the exit status of a program that could not be given a scripted draw.
const HaltStatus = 70

// Chance returns the scripted draws and shuffles in order, or real random ones if there is no script.
type Chance struct {
	Random *rand.Rand
	// Halt reports a scripted draw that is missing or invalid. It must not return.
	Halt func(line string)
	// Note adds a line to the receipt, which tells a scenario what the program has used.
	Note func(line string)

	draws, shuffles script
	seed            uint64 // of what comes after the script, or 0 if nothing may
}

type script struct {
	isSet  bool
	values []string
	used   int
}

func (s *script) isUsedUp() bool { return s.used == len(s.values) }

// FromEnvironment is the chance of a real program, which KATA_DRAWS=4,3 scripts. There is only one.
var FromEnvironment = sync.OnceValue(func() *Chance { return New(os.LookupEnv) })

// New is the chance that these variables script.
func New(lookup func(name string) (string, bool)) *Chance {
	read := func(name, separator string) (s script) {
		text, isSet := lookup(name)
		if text != "" {
			s.values = strings.Split(text, separator)
		}
		s.isSet = isSet
		return s
	}
	chance := &Chance{draws: read("KATA_DRAWS", ","), shuffles: read("KATA_SHUFFLES", ";")}
	chance.Random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	chance.Halt = func(line string) {
		fmt.Fprintln(os.Stderr, line)
		os.Exit(HaltStatus)
	}
	receipt, _ := lookup("KATA_DRAWS_RECEIPT")
	chance.Note = noteIn(receipt)
	seed, _ := lookup("KATA_SEED")
	chance.seed, _ = strconv.ParseUint(seed, 10, 31) // 0 if there is none
	return chance
}

func noteIn(receipt string) func(line string) {
	var lines []string
	return func(line string) {
		if receipt != "" && len(lines) < 100 && !slices.Contains(lines, line) {
			lines = append(lines, line)
			_ = os.WriteFile(receipt, []byte(strings.Join(lines, "\n")), 0o666) // the game goes on without one
		}
	}
}

// Between returns a number from low to high, both included. It panics if low is above high.
func (c *Chance) Between(low, high int) int {
	call := fmt.Sprintf("Between(%d, %d)", low, high)
	if low > high {
		panic(call + ": the low bound is above the high one")
	}
	c.Note("draw")
	c.Note(fmt.Sprint("range ", low, " ", high))
	if !c.isServedBy(&c.draws) {
		return low + c.below(high-low+1)
	}
	draw := c.next(&c.draws, call+" needs draw")
	number, err := strconv.Atoi(draw)
	if err != nil || number < low || number > high {
		c.Halt(fmt.Sprintf("KATA_DRAWS: %s cannot return %s, which is out of its range", call, draw))
	}
	return number
}

// Pick returns one of the numbers. It panics if there are none.
func (c *Chance) Pick(numbers []int) int {
	c.Note("draw")
	c.Note(fmt.Sprint("range ", slices.Min(numbers), " ", slices.Max(numbers)))
	if !c.isServedBy(&c.draws) {
		return numbers[c.below(len(numbers))]
	}
	draw := c.next(&c.draws, "Pick needs draw")
	number, err := strconv.Atoi(draw)
	if err != nil || !slices.Contains(numbers, number) {
		c.Halt(fmt.Sprintf("KATA_DRAWS: Pick(%v) cannot return %s, which is not in its list", numbers, draw))
	}
	return number
}

// Shuffle returns the items in a new order, and leaves the given slice as it is.
func (c *Chance) Shuffle(items []string) (shuffled []string) {
	c.Note("shuffle")
	rest := slices.Clone(items)
	take := func(at int) {
		shuffled = append(shuffled, rest[at])
		rest = slices.Delete(rest, at, at+1)
	}
	if c.isServedBy(&c.shuffles) {
		for first := range strings.SplitSeq(c.next(&c.shuffles, "Shuffle needs shuffle"), ",") {
			take(c.find(named(first, items), rest))
		}
		return append(shuffled, rest...)
	}
	for len(rest) > 0 {
		if !c.shuffles.isSet && c.isServedBy(&c.draws) {
			c.Note("draw")
			take(c.find(c.next(&c.draws, "Shuffle needs draw"), rest))
		} else {
			take(c.below(len(rest)))
		}
	}
	return shuffled
}

// named turns a place, such as #2, into the item that is there. Any other value names itself.
func named(value string, items []string) string {
	for at, item := range items {
		if value == fmt.Sprint("#", at+1) {
			return item
		}
	}
	return value
}

func (c *Chance) isServedBy(s *script) bool { return s.isSet && (c.seed == 0 || !s.isUsedUp()) }

func (c *Chance) next(s *script, need string) string {
	if s.isUsedUp() {
		c.Halt(fmt.Sprintf("KATA_DRAWS: %s %d, but none is left", need, s.used+1))
	}
	s.used++
	return strings.TrimSpace(s.values[s.used-1])
}

func (c *Chance) find(item string, rest []string) int {
	at := slices.Index(rest, item)
	if at < 0 {
		c.Halt("KATA_DRAWS: Shuffle cannot return " + item + ", which is not among the elements that it has left")
	}
	return at
}

// below uses Park and Miller's generator after the script, since every language gets the same numbers from it.
func (c *Chance) below(bound int) int {
	if c.seed == 0 {
		return c.Random.IntN(bound)
	}
	c.seed = c.seed * 48271 % 2147483647
	return int(c.seed % uint64(bound))
}
