package ladder

import "errors"

// ErrTooShort is returned for a ladder with too few rows to reach every outcome.
var ErrTooShort = errors.New("too few rows for a fair ladder")

// FairHeight is the fewest rows in which these poles can reach every outcome.
func (l Ladder) FairHeight() int {
	if l.Poles() == 2 {
		return 1
	}
	return l.Poles()
}

// CanBeFair reports whether the ladder has at least FairHeight rows.
func (l Ladder) CanBeFair() bool { return l.Height() >= l.FairHeight() }

// FairLayer makes every outcome equally likely, on a ladder that can be fair. It leaves a shorter
// one to a CoinLayer.
type FairLayer struct{ Random Random }

// LayRungs shuffles the outcome first, and then lays rungs that lead to it.
func (f FairLayer) LayRungs(in Ladder) {
	arrivals := onePerPole(in.Poles())
	for i := 1; i < len(arrivals); i++ {
		j := f.Random.IntN(i + 1)
		arrivals[i], arrivals[j] = arrivals[j], arrivals[i]
	}
	if in.CanBeFair() {
		in.route(arrivals, f.Random)
	} else {
		CoinLayer(f).LayRungs(in)
	}
}

// NewRouted makes a ladder that takes each start to its arrival; no two arrivals may be the same.
func NewRouted(arrivals []Position, rows int, random Random) (Ladder, error) {
	var creator LadderCreator
	poles, polesErr := creator.ValidatePoles(len(arrivals))
	height, heightErr := creator.ValidateHeight(rows)
	if err := errors.Join(polesErr, heightErr); err != nil {
		return Ladder{}, err
	}
	ladder := New(poles, height)
	if !ladder.CanBeFair() {
		return Ladder{}, ErrTooShort
	}
	ladder.route(arrivals, random)
	return ladder, nil
}
