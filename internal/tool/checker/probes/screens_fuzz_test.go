package probes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/probes/bridge"
	"dari/internal/tool/checker/probes/ladder"
	"dari/internal/tool/checker/probes/named"
	"dari/internal/tool/checker/probes/numbered"
	"dari/internal/tool/checker/reading"
)

func FuzzAScreenAsksOnlyItsOwnGamesQuestions(f *testing.F) {
	f.Add("[ O ]\n[   ]\n\n이동할 칸을 선택해주세요. (위: U, 아래: D)\n> ", "", uint8(1))
	f.Add("\x1b[1m사다리 결과\n a b\n |-|\n누구?", "[ERROR] 높이", uint8(3))
	f.Add("?? ??? \xb4\xf5\n총 시도한 횟수: 2", "Height: ", uint8(0))
	f.Fuzz(func(t *testing.T, out, err string, turn uint8) {
		for _, protocol := range []reading.Protocol{bridge.Kata.Protocol, numbered.Kata.Protocol, named.Kata.Protocol} {
			questions := append([]*reading.Question{nil}, protocol.Questions...)
			asked, readiness := protocol.Read(driver.Screen{Out: out, Err: err}, questions[int(turn)%len(questions)])
			require.True(t, slices.Contains(questions, asked))
			require.False(t, readiness == driver.Asking && asked == nil)
		}
	})
}

func FuzzALadderReadsTheSameAgainAndLeadsEveryPoleToItsOwn(f *testing.F) {
	f.Add("*****\n a  b  c\n |--|  | \r\n\n |  *--|\n 1  2  3\n")
	f.Add("│──│──│\n-│  │--\n\x1b[1m┃=@\n")
	f.Fuzz(func(t *testing.T, text string) {
		drawn, found := ladder.FindLadder(text)
		require.Equal(t, ladder.ShowsLadder(text), found)
		again, _ := ladder.FindLadder(drawn.String())
		require.Equal(t, drawn.Rows, again.Rows)
		if _, isAmbiguous := drawn.FindAmbiguousRow(); !found || isAmbiguous {
			return
		}
		poles, arrivals := len(drawn.RungsByGap())+1, map[int]bool{}
		for pole := range poles {
			arrivals[drawn.Arrival(pole)] = true
		}
		require.Len(t, arrivals, poles)
	})
}

func FuzzATidyMapIsItsTilesAndNothingElse(f *testing.F) {
	f.Add("최종 게임 결과\n[ O |   ]\n[   | X ]\n")
	f.Add(" [O|O]\n( | )")
	f.Fuzz(func(t *testing.T, text string) {
		shown, _ := bridge.FindMap(reading.Lines(text))
		tiles, isTidy := shown.Tiles()
		for row := 0; isTidy && row < 2; row++ {
			drawn := "[ " + strings.Join(strings.Split(string(tiles[row]), ""), " | ") + " ]"
			require.Equal(t, []rune(shown[row]), []rune(drawn))
		}
	})
}
