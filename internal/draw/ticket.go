package draw

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/bits"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// Ticket is the SHA-256 of the seed, a newline and the name. Lower tickets get their results first.
type Ticket [sha256.Size]byte

// TicketOf returns a name's ticket in this draw.
func (d Draw) TicketOf(name string) Ticket { return ticketMachine(d.Seed)(name) }

// Fingerprint identifies a list, whatever its order: it is the SHA-256 of the names, sorted by their bytes,
// with a newline after each.
func Fingerprint(names []string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(slices.Sorted(slices.Values(names)), "\n")+"\n")))
}

// ticketMachine returns a function that makes the tickets of one seed, for one goroutine.
func ticketMachine(seed string) func(name string) Ticket {
	message := []byte(seed + "\n")
	return func(name string) Ticket {
		message = append(message[:len(seed)+1], name...)
		return sha256.Sum256(message)
	}
}

// A stub is a ticket's leading bits above its name's index. It sorts as one number, in a quarter
// of a ticket's memory.
type stub = uint64

const (
	indexBits = 20 // enough for MaxNames
	indexMask = 1<<indexBits - 1
)

// orderByTicket returns the indexes of the names. A name that appears twice shows as a tie.
func orderByTicket(seed string, names []string) ([]int32, error) {
	stubs := sorted(makeStubs(seed, names))
	order := make([]int32, len(names))
	for rank, s := range stubs {
		order[rank] = int32(s & indexMask)
	}
	for from, to := 0, 1; from < len(stubs); from, to = to, to+1 {
		for to < len(stubs) && stubs[to]>>indexBits == stubs[from]>>indexBits {
			to++
		}
		if to-from > 1 {
			if err := breakTie(order[from:to], seed, names); err != nil {
				return nil, err
			}
		}
	}
	return order, nil
}

// sorted puts the stubs into buckets by their first bits. Hashes spread evenly, so each bucket is small.
func sorted(stubs []stub) []stub {
	shift := 64 - bits.Len(uint(len(stubs)/32))
	next := make([]int32, 1<<(64-shift)+1)
	for _, s := range stubs {
		next[s>>shift+1]++
	}
	for heap := range len(next) - 1 {
		next[heap+1] += next[heap]
	}
	dealt, from := make([]stub, len(stubs)), int32(0)
	for _, s := range stubs {
		dealt[next[s>>shift]] = s
		next[s>>shift]++
	}
	for _, to := range next {
		slices.Sort(dealt[from:to])
		from = to
	}
	return dealt
}

func makeStubs(seed string, names []string) []stub {
	stubs := make([]stub, len(names))
	var workers sync.WaitGroup
	part := len(names)/runtime.GOMAXPROCS(0) + 1
	for from := 0; from < len(names); from += part {
		workers.Go(func() {
			ticketOf := ticketMachine(seed)
			for index := from; index < min(from+part, len(names)); index++ {
				ticket := ticketOf(names[index])
				stubs[index] = binary.BigEndian.Uint64(ticket[:])&^indexMask | stub(index)
			}
		})
	}
	workers.Wait()
	return stubs
}

// breakTie orders names whose stubs begin alike by their whole tickets.
func breakTie(tied []int32, seed string, names []string) error {
	ticketOf, tickets := ticketMachine(seed), map[string]Ticket{}
	for _, index := range tied {
		name := names[index]
		if _, isKnown := tickets[name]; isKnown {
			return &TwiceError{name}
		}
		tickets[name] = ticketOf(name)
	}
	slices.SortFunc(tied, func(a, b int32) int {
		first, second := tickets[names[a]], tickets[names[b]]
		return bytes.Compare(first[:], second[:])
	})
	return nil
}
