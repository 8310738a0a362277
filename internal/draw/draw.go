// Package draw is the everyday draw: tickets decide who gets what, and anyone can check them.
//
// The layer is finished, so it is mended but not extended. It imports text, and the parts that the
// katas share, but no kata.
package draw

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"dari/internal/game/chance"
	"dari/internal/game/fair"
	"dari/internal/game/ladder"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// The limits of a draw are inclusive.
const (
	MinNames    = 2
	MaxNames    = 1_000_000
	MaxLength   = 100 // characters in a name or a result
	MaxOnLadder = 100
)

// These are the reasons for refusing a name or a list.
var (
	ErrTooLong      = phrase.Errorf("이름은 %d자까지 쓸 수 있습니다.", "A name has at most %d characters.", MaxLength)
	ErrTooManyNames = phrase.Errorf("이름은 %s개까지 받을 수 있습니다.", "A draw takes at most %s names.", label.Grouped(MaxNames))
)

// TwiceError is for a name that appears twice. The list or the record that it came from words it, and says where.
type TwiceError struct{ Name string }

func (e *TwiceError) Error() string { return fmt.Sprintf("%q stands twice", e.Name) }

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
			return nil, phrase.Errorf("--without으로 뺄 이름이 명단에 없습니다: %s",
				"--without names someone who is not on the list: %s", label.Quote(name))
		}
		if found[name] > 1 {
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
		return Draw{}, phrase.Errorf(
			"이름이 %d개 이상 있어야 하는데 %d개입니다.", "A draw needs at least %d names, and has %d.", MinNames, len(names))
	}
	if len(names) > MaxNames {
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
		share, taken := 0, 0
		for rank, name := range d.namesByTicket() {
			assignment := Assignment{Name: name}
			if len(d.Shares) == 0 {
				assignment.Result = strconv.Itoa(rank + 1)
			} else {
				if taken == d.Shares[share].Count {
					share, taken = share+1, 0
				}
				assignment.Result = d.Shares[share].Text
				taken++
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
