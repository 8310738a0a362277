// Package fair lays a ladder on which every outcome is equally likely, and computes how far an
// ordinary one is from that. No kata's list asks for it.
package fair

import (
	"dari/internal/game/chance"
	"dari/internal/game/ladder"
)

// LeastHeight is the fewest rows in which a ladder's poles can reach every outcome.
func LeastHeight(of *ladder.Ladder) int {
	if of.Poles() == 2 {
		return 1
	}
	return of.Poles()
}

// IsTooShort reports whether a ladder has fewer rows than that.
func IsTooShort(l *ladder.Ladder) bool { return l.Height() < LeastHeight(l) }

// Layer makes every outcome equally likely. It leaves a ladder that is too short to a CoinLayer.
type Layer struct{ Random chance.Random }

// LayRungs shuffles the outcome first, and then lays rungs that lead to it.
func (l Layer) LayRungs(in *ladder.Ladder) error {
	arrivals := in.Starts()
	for i := 1; i < len(arrivals); i++ {
		j := l.Random.IntN(i + 1)
		arrivals[i], arrivals[j] = arrivals[j], arrivals[i]
	}
	if IsTooShort(in) {
		return CoinLayer(l).LayRungs(in)
	}
	return Router{arrivals, l.Random}.LayRungs(in)
}
