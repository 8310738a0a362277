// Package reveal is the full-screen view that uncovers a draw's results.
// A ride is one name's animated trip down the ladder.
package reveal

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"dari/internal/game/console"
	"dari/internal/game/ladder"
	"dari/internal/text/phrase"
)

const (
	rideTime  = 2 * time.Second
	frameTime = time.Second / 30
)

// reveal is the state of that view.
type reveal struct {
	drawing       ladder.Drawing
	lang          phrase.Lang
	decor         console.Decor
	width, height int

	chosen   int
	isTold   []bool // by player
	ride     ride
	justRode bool // so that Enter goes on to the next player

	left, top int // how far the window has scrolled, in poles and in lines
}

// ride is the latest trip down the ladder, which may have ended.
type ride struct {
	number   int // from 1; distinguishes its frames from those of a ride that was skipped
	player   int
	began    time.Time
	progress float64
}

func (r ride) isUnderWay() bool { return r.number > 0 && r.progress < 1 }

type frame struct {
	ride int
	at   time.Time
}

// New returns the reveal of a ladder, with every result covered.
func New(drawing ladder.Drawing, lang phrase.Lang, decor console.Decor) tea.Model {
	r := &reveal{drawing: drawing, lang: lang, decor: decor, isTold: make([]bool, drawing.Ladder.Poles())}
	r.width, r.height = decor.Window()
	return r
}

func (*reveal) Init() tea.Cmd { return nil }

func (r *reveal) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	switch m := message.(type) {
	case tea.WindowSizeMsg:
		if m.Width > 0 && m.Height > 0 {
			r.width, r.height = m.Width, m.Height
			r.follow()
		}
	case tea.KeyPressMsg:
		return r, r.press(m.Keystroke())
	case frame:
		if m.ride == r.ride.number && r.ride.isUnderWay() {
			r.advance(float64(m.at.Sub(r.ride.began)) / float64(rideTime))
			return r, r.nextFrame()
		}
	}
	return r, nil
}

func (r *reveal) press(key string) tea.Cmd {
	switch key {
	case "esc", "q", "ㅂ", "ctrl+d":
		return tea.Quit
	case "ctrl+z":
		return tea.Suspend
	case "enter", "ctrl+j":
		return r.rideOrSkip()
	case "space":
		r.skip()
		r.isTold = slices.Repeat([]bool{true}, len(r.isTold))
	case "up", "down":
		r.top = r.layout().clampTop(r.top + map[string]int{"up": -2, "down": 2}[key])
	}
	page, all := r.layout().poles, len(r.isTold)
	steps := map[string]int{"left": -1, "right": 1, "pgup": -page, "pgdown": page, "home": -all, "end": all}
	if step, moves := steps[key]; moves && !r.ride.isUnderWay() {
		r.chosen, r.justRode = max(0, min(all-1, r.chosen+step)), false
		r.follow()
	}
	return nil
}

func (r *reveal) rideOrSkip() tea.Cmd {
	if r.ride.isUnderWay() {
		r.skip()
		return nil
	}
	if r.justRode {
		r.chosen = r.nextPlayer()
	}
	r.ride, r.justRode = ride{number: r.ride.number + 1, player: r.chosen, began: time.Now()}, true
	r.follow()
	return r.nextFrame()
}

// nextPlayer is the next player whose result is covered, or else simply the next player.
func (r *reveal) nextPlayer() int {
	waiting := slices.Index(slices.Concat(r.isTold[r.chosen+1:], r.isTold), false)
	return (r.chosen + 1 + max(0, waiting)) % len(r.isTold)
}

func (r *reveal) skip() {
	if r.ride.isUnderWay() {
		r.advance(1)
	}
}

func (r *reveal) advance(progress float64) {
	r.ride.progress = max(0, min(1, progress))
	if r.ride.progress == 1 {
		r.isTold[r.ride.player] = true
	}
	r.follow()
}

func (r *reveal) nextFrame() tea.Cmd {
	number := r.ride.number
	return tea.Tick(frameTime, func(at time.Time) tea.Msg { return frame{number, at} })
}

// follow scrolls to the rider, or else to the chosen name.
func (r *reveal) follow() {
	l := r.layout()
	pole, line := r.chosen, 0
	if r.justRode {
		trail := l.trail(r.ride.player, r.ride.progress)
		rider := trail[len(trail)-1]
		pole, line = (rider.x-l.leftEdge(0))/(l.Column+1), rider.line
	}
	margin := min(1, (l.poles-1)/2)
	r.left = max(min(r.left, pole-margin), pole+margin+1-l.poles)
	r.left = max(0, min(r.left, len(r.isTold)-l.poles))
	r.top = l.clampTop(line - l.shownLines/2)
}
