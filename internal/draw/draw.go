// Package draw is the everyday draw: tickets decide who gets what, and anyone can check them.
//
// The wing is finished, so it is mended but not extended. It imports text, and the parts that the
// katas share, but no kata.
package draw

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"dari/internal/game/chance"
	"dari/internal/game/fair"
	"dari/internal/game/ladder"
	"dari/internal/text/label"
)

// The limits of a draw are inclusive.
const (
	MinNames    = 2
	MaxNames    = 1_000_000
	MaxLength   = 100 // characters in a name or a result
	MaxOnLadder = 100
)

// These are the reasons for refusing a name, a result or a list.
var (
	ErrTooLong      = errors.New("too long")
	ErrTooManyNames = errors.New("too many names")
)

// TooFewError is for a list with too few names.
type TooFewError struct{ Names int }

func (e *TooFewError) Error() string { return fmt.Sprintf("only %d names", e.Names) }

// TwiceError is for a name that appears twice.
type TwiceError struct{ Name string }

func (e *TwiceError) Error() string { return fmt.Sprintf("%q stands twice", e.Name) }

// AbsentError is for a name to leave out that is not on the list.
type AbsentError struct{ Name string }

func (e *AbsentError) Error() string { return fmt.Sprintf("%q is not on the list", e.Name) }

// Clean cleans a name or a result, and checks its length.
func Clean(text string) (string, error) {
	// This is far more than the longest emoji takes, and lets an endless line be refused without reading it.
	const mostBytes = MaxLength * 80
	if len(text) > mostBytes {
		return "", ErrTooLong
	}
	text, err := label.Clean(text)
	if len(text) > MaxLength && label.Length(text) > MaxLength {
		return "", ErrTooLong
	}
	return text, err
}

// Without returns the clean names that remain when some are left out.
func Without(names, leftOut []string) ([]string, error) {
	if len(leftOut) == 0 {
		return names, nil
	}
	found := map[string]int{}
	for _, name := range leftOut {
		found[name] = 0
	}
	remaining := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		_, isOut := found[name]
		if isOut {
			found[name]++
		}
		return isOut
	})
	for _, name := range leftOut {
		if found[name] == 0 {
			return nil, &AbsentError{name}
		} else if found[name] > 1 {
			return nil, &TwiceError{name}
		}
	}
	return remaining, nil
}

// Draw is a draw that has been made.
type Draw struct {
	Seed    string
	Names   []string // in the order given
	Shares  []Share  // in the order that they are handed out; none for the places 1 to n
	LeftOut int      // how many more names the list had
	Title   string   // may be empty

	byTicket []int32 // indexes into Names
}

// New draws among clean names.
func New(seed string, names []string, stakes Stakes) (Draw, error) {
	if len(names) < MinNames {
		return Draw{}, &TooFewError{len(names)}
	} else if len(names) > MaxNames {
		return Draw{}, ErrTooManyNames
	}
	shares, err := stakes(len(names))
	if err != nil {
		return Draw{}, err
	}
	byTicket, err := orderByTicket(seed, names)
	return Draw{Seed: seed, Names: names, Shares: shares, byTicket: byTicket}, err
}

// Assignment is who gets what.
type Assignment struct {
	Name   string `json:"name"`
	Result string `json:"result"`
}

// Assignments yields everyone in ticket order.
func (d Draw) Assignments() iter.Seq[Assignment] {
	return func(yield func(Assignment) bool) {
		shares, taken := d.Shares, 0
		for rank, name := range d.namesByTicket() {
			assignment := Assignment{Name: name}
			if len(shares) == 0 {
				assignment.Result = strconv.Itoa(rank + 1)
			} else if assignment.Result, taken = shares[0].Text, taken+1; taken == shares[0].Count {
				shares, taken = shares[1:], 0
			}
			if !yield(assignment) {
				return
			}
		}
	}
}

// namesByTicket copies the names a batch at a time. In ticket order they are scattered in memory, and a
// tight loop overlaps the cache misses, which makes printing a million names measurably faster.
func (d Draw) namesByTicket() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		rank, names := 0, []string{}
		for batch := range slices.Chunk(d.byTicket, 256) {
			names = names[:0]
			for _, index := range batch {
				names = append(names, d.Names[index])
			}
			copies := strings.Join(names, "")
			for _, name := range names {
				if !yield(rank, copies[:len(name)]) {
					return
				}
				rank, copies = rank+1, copies[len(name):]
			}
		}
	}
}

// Results lists every result in the order that they are handed out.
func (d Draw) Results() (results []string) {
	for assignment := range d.Assignments() {
		results = append(results, assignment.Result)
	}
	return results
}

// Ladder leads each name, in the order given, to its place in Results. A long list has none.
func (d Draw) Ladder() (*ladder.Ladder, bool) {
	if len(d.Names) > MaxOnLadder {
		return nil, false
	}
	arrivals := make([]ladder.Position, len(d.Names))
	for rank, index := range d.byTicket {
		arrivals[index] = ladder.Position(rank)
	}
	creator := ladder.LadderCreator{Layer: fair.Router{Arrivals: arrivals, Random: chance.New(d.Seed)}}
	poles, polesErr := creator.ValidatePoles(len(d.Names))
	// Four extra rows let every gap have a rung. At least eight rows keep even two names in suspense.
	height, heightErr := creator.ValidateHeight(max(len(d.Names)+4, 8))
	if polesErr != nil || heightErr != nil {
		return nil, false
	}
	routed, err := creator.Create(poles, height)
	return routed, err == nil
}
