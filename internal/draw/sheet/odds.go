package sheet

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"dari/internal/game/fair"
	"dari/internal/text/phrase"
)

// OddsSheet is the odds of a coin-flip ladder, as they are to be shown.
type OddsSheet struct {
	Players int       `json:"players"`
	Height  int       `json:"height"`
	Fair    float64   `json:"fair"`
	Odds    fair.Odds `json:"odds"`
}

// WriteJSON writes the sheet for a program to read.
func (s OddsSheet) WriteJSON(out io.Writer) error { return json.NewEncoder(out).Encode(s) }

// Text is the table and the summary. A table over width cells is left out, unless width is 0.
func (s OddsSheet) Text(lang phrase.Lang, width int) string {
	const labelCells, columnCells = 4, 8
	lines := []string{
		phrase.New("동전 던지기로 가로줄을 놓은 사다리의 도착 확률 (참여자 %d명, 높이 %d)", "Odds on a coin-flip ladder (players: %d, height: %d)").
			With(s.Players, s.Height).In(lang), "",
	}
	if width == 0 || labelCells+columnCells*s.Players <= width {
		lines = append(append(lines, s.table()...), "",
			phrase.New("행은 출발 번호, 열은 도착 번호이고 단위는 %입니다.", "A row is a start and a column an arrival, in percent.").In(lang),
			phrase.New(
				"공평한 확률과 견주면: ## 1.5배 이상, ++ 높음, == 비슷함, -- 낮음, .. 절반 미만",
				"Against the fair chance: ## 1.5 times, ++ more, == close, -- less, .. under half",
			).In(lang), "")
	} else {
		lines = append(lines, phrase.New(
			"표는 창보다 넓어 생략했습니다. 파일로 보내면 전체가 나옵니다.", "The table is wider than the window; send it to a file to see it.",
		).In(lang), "")
	}
	trip := func(caption phrase.Phrase, c fair.Trip) string {
		return caption.Then(phrase.New("%.4g%% (%d번 -> %d번, 공평한 확률의 %.3g배)", "%.4g%% (from %d to %d, %.3g times the fair chance)").
			With(100*c.Chance, c.Start+1, c.Arrival+1, c.Chance/s.Fair)).In(lang)
	}
	best, worst := s.Odds.Extremes()
	return strings.Join(append(lines,
		phrase.New("공평한 확률: %.4g%% (1/%d)", "Fair chance: %.4g%% (1/%d)").With(100*s.Fair, s.Players).In(lang),
		trip(phrase.New("가장 높은 확률:", "Best chance:"), best),
		trip(phrase.New("가장 낮은 확률:", "Worst chance:"), worst), "",
	), "\n")
}

func (s OddsSheet) table() []string {
	lines := []string{"  "}
	for start, chances := range s.Odds {
		lines[0] += fmt.Sprintf("%8d", start+1)
		line := fmt.Appendf(nil, "%4d", start+1)
		for _, chance := range chances {
			line = fmt.Appendf(line, "%6.1f%s", 100*chance, shade(chance/s.Fair))
		}
		lines = append(lines, string(line))
	}
	return lines
}

// The block shades ░▒▓ are of ambiguous width in Korean terminals, and would bend the columns.
func shade(ofFair float64) string {
	switch {
	case ofFair >= 1.5:
		return "##"
	case ofFair > 1.1:
		return "++"
	case ofFair >= 0.9:
		return "=="
	case ofFair >= 0.5:
		return "--"
	}
	return ".."
}
