package bridge

import (
	"fmt"
	"slices"
	"strings"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/steps"
)

func (p *player) crossings(games int, facts func() []string) probes.Series {
	return probes.Series{
		Games:   games,
		NewGame: func() error { return p.begin(p.length) },
		Observe: func() ([]string, error) { err := p.walk(p.length); return facts(), err },
	}
}

// Three different bridges also distinguish one draw per step from one draw for the whole bridge.
func (p *player) bridgesDiffer() error {
	return p.Varies(p.crossings(10, func() []string { return []string{fmt.Sprint(p.safe)} }), 3, p.Say("다리", "bridges"))
}

func (p *player) everyStepVaries() error {
	factsOf := func(bridge []tile) (facts []string) {
		for step, safe := range bridge {
			facts = append(facts, p.Say("%d번째 칸의 %s가 안전함", "step %d to be safe at %s", step+1, safe))
		}
		return facts
	}
	return p.Covers(p.crossings(34, func() []string { return factsOf(p.safe) }),
		append(factsOf(slices.Repeat([]tile{upper}, p.length)), factsOf(slices.Repeat([]tile{lower}, p.length))...)...)
}

// followsItsDraws says nothing of a program that gets its chance in another way, or that cannot cross a scripted bridge.
func (p *player) followsItsDraws() error {
	var want []tile
	for step := range p.length {
		p.Scene.Draws, want = append(p.Scene.Draws, string("100110"[step%6])), append(want, tile("UDDUUD"[step%6]))
	}
	err := probes.InTurn(func() error { return p.begin(p.length) }, func() error { return p.walk(p.length) })
	if err != nil || !slices.Contains(p.Session.StandIn().Receipt, "range 0 1") || slices.Equal(p.safe, want) {
		return probes.UnlessMismatch(err)
	}
	return &steps.Mismatch{
		Expected: p.Say("난수가 %s 순서로 나오면 안전한 칸은 %s", "after the draws %s, the safe tiles %s", strings.Join(p.Scene.Draws, ", "), want),
		Actual:   fmt.Sprint(p.safe),
	}
}
