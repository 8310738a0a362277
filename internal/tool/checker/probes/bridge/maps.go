package bridge

import (
	"slices"

	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

func (p *player) lastMap() Map { return p.moves[len(p.moves)-1].shown }

func (p *player) mapShowsOneStep() error {
	tiles, isTidy := p.lastMap().Tiles()
	if !isTidy {
		return p.mapsGrew()
	}
	if len(tiles[0]) != 1 {
		return p.Expected("한 칸짜리 지도", "a map of one step")
	}
	return nil
}

// mapsGrew checks the shape of every map, and leaves the marks to marksAreTrue.
func (p *player) mapsGrew() error {
	var before [2][]rune
	for _, made := range p.moves {
		tiles, isTidy := made.shown.Tiles()
		wrong := func(expected string) *steps.Mismatch { return p.wrongMap(made, expected).For("B-06") }
		switch step := made.step; {
		case !isTidy:
			return wrong(p.Say("길이가 같은 두 줄을 이런 모양으로\n[ O |   ]\n[   | X ]",
				"two rows of equal length, drawn like\n[ O |   ]\n[   | X ]"))
		case len(tiles[0]) > step+1 && made.attempt > 1:
			return wrong(p.Say("이번 시도만 담은 지도", "a map of this attempt alone")).For("B-09")
		case len(tiles[0]) != step+1:
			return wrong(p.Say("%d칸짜리 지도", "a map of %d steps", step+1))
		case !slices.Equal(tiles[0][:step], before[0][:step]) || !slices.Equal(tiles[1][:step], before[1][:step]):
			return wrong(p.Say("앞서 밟은 칸은 왼쪽에 그대로", "the earlier steps on the left, as they were"))
		case tiles[0][step] != ' ' && tiles[1][step] != ' ':
			return wrong(p.Say("고르지 않은 칸은 공백", "a space for the tile not chosen"))
		}
		before = tiles
	}
	return nil
}

func (p *player) marksAreTrue() error {
	if err := p.mapsGrew(); err != nil {
		return err
	}
	for _, made := range p.moves {
		row, name, mark := 0, p.Say("윗줄", "upper"), 'X'
		if made.tile == lower {
			row, name = 1, p.Say("아랫줄", "lower")
		}
		if made.held {
			mark = 'O'
		}
		if tiles, _ := made.shown.Tiles(); tiles[row][made.step] != mark {
			return p.wrongMap(made, p.Say("%[2]s 끝에 %[1]c 표시", "%c at the end of the %s row", mark, name))
		}
	}
	return nil
}

func (p *player) wrongMap(m move, expected string) *steps.Mismatch {
	actual := m.shown.String()
	if m.shown == (Map{}) {
		actual = p.Say("지도 없음", "no map")
	}
	return &steps.Mismatch{
		Expected: p.Say("%[3]d번째 시도의 %[2]d번째 칸에서 %[1]s를 고른 뒤: %[4]s",
			"after %s on step %d of attempt %d, %s", m.tile, m.step+1, m.attempt, expected),
		Actual: actual,
	}
}

func (p *player) endingShowsMap(heading string) error {
	below, found := reading.After(p.Shown.Out, heading)
	final, hasMap := FindMap(below)
	switch {
	case !found:
		return p.Lacks(heading)
	case !hasMap || final != p.lastMap():
		return p.Lacks(heading + "\n" + p.lastMap().String()).Or("B-06")
	}
	return nil
}
