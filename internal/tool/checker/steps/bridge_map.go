package steps

import (
	"slices"

	"dari/internal/tool/checker/reading"
)

func (w *walker) lastMap() reading.Map { return w.moves[len(w.moves)-1].shown }

func (w *walker) mapShowsOneStep() error {
	if tiles, isTidy := w.lastMap().Tiles(); !isTidy {
		return w.mapsGrew()
	} else if len(tiles[0]) != 1 {
		return w.expected("한 칸짜리 지도", "a map of one step")
	}
	return nil
}

// mapsGrew checks the shape of every map, and leaves the marks to marksAreTrue.
func (w *walker) mapsGrew() error {
	var before [2][]rune
	for _, made := range w.moves {
		tiles, isTidy := made.shown.Tiles()
		wrong := func(expected string) *Mismatch { return w.wrongMap(made, expected).under("B-06") }
		switch step := made.step; {
		case !isTidy:
			return wrong(w.Say("길이가 같은 두 줄을 이런 모양으로\n[ O |   ]\n[   | X ]",
				"two rows of equal length, drawn like\n[ O |   ]\n[   | X ]"))
		case len(tiles[0]) > step+1 && made.attempt > 1:
			return wrong(w.Say("이번 시도만 담은 지도", "a map of this attempt alone")).under("B-09")
		case len(tiles[0]) != step+1:
			return wrong(w.Say("%d칸짜리 지도", "a map of %d steps", step+1))
		case !slices.Equal(tiles[0][:step], before[0][:step]) || !slices.Equal(tiles[1][:step], before[1][:step]):
			return wrong(w.Say("앞서 밟은 칸은 왼쪽에 그대로", "the earlier steps on the left, as they were"))
		case tiles[0][step] != ' ' && tiles[1][step] != ' ':
			return wrong(w.Say("고르지 않은 칸은 공백", "a space for the tile not chosen"))
		}
		before = tiles
	}
	return nil
}

func (w *walker) marksAreTrue() error {
	if err := w.mapsGrew(); err != nil {
		return err
	}
	for _, made := range w.moves {
		row, name, mark := 0, w.Say("윗줄", "upper"), 'X'
		if made.tile == lower {
			row, name = 1, w.Say("아랫줄", "lower")
		}
		if made.held {
			mark = 'O'
		}
		if tiles, _ := made.shown.Tiles(); tiles[row][made.step] != mark {
			return w.wrongMap(made, w.Say("%[2]s 끝에 %[1]c 표시", "%c at the end of the %s row", mark, name))
		}
	}
	return nil
}

func (w *walker) wrongMap(m move, expected string) *Mismatch {
	actual := m.shown.String()
	if m.shown == (reading.Map{}) {
		actual = w.Say("지도 없음", "no map")
	}
	return &Mismatch{
		Expected: w.Say("%[3]d번째 시도의 %[2]d번째 칸에서 %[1]s를 고른 뒤: %[4]s",
			"after %s on step %d of attempt %d, %s", m.tile, m.step+1, m.attempt, expected),
		Actual: actual,
	}
}

func (w *walker) endingShowsMap(heading string) error {
	below, found := reading.After(w.screen.Out, heading)
	final, hasMap := reading.FindMap(below)
	switch {
	case !found:
		return w.lacks(heading)
	case !hasMap || final != w.lastMap():
		return w.lacks(heading + "\n" + w.lastMap().String()).barring("B-06")
	}
	return nil
}
