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
	paragraphs := []string{lang.Say("동전 던지기로 가로줄을 놓은 사다리의 도착 확률 (참여자 %d명, 높이 %d)",
		"Odds on a coin-flip ladder (players: %d, height: %d)", s.Players, s.Height)}
	if width == 0 || labelCells+columnCells*s.Players <= width {
		paragraphs = append(paragraphs, strings.Join(s.table(), "\n"), lang.Say(
			"행은 출발 번호, 열은 도착 번호이고 단위는 %%입니다.\n공평한 확률과 견주면: ## 1.5배 이상, ++ 높음, == 비슷함, -- 낮음, .. 절반 미만",
			"A row is a start and a column an arrival, in percent.\n"+
				"Against the fair chance: ## 1.5 times, ++ more, == close, -- less, .. under half"))
	} else {
		paragraphs = append(paragraphs, lang.Say("표는 창보다 넓어 생략했습니다. 파일로 보내면 전체가 나옵니다.",
			"The table is wider than the window; send it to a file to see it."))
	}
	trip := func(t fair.Trip) string {
		return lang.Say("%.4g%% (%d번 -> %d번, 공평한 확률의 %.3g배)", "%.4g%% (from %d to %d, %.3g times the fair chance)",
			100*t.Chance, t.Start+1, t.Arrival+1, t.Chance/s.Fair)
	}
	best, worst := s.Odds.Extremes()
	summary := lang.Say("공평한 확률: %.4g%% (1/%d)\n가장 높은 확률: %s\n가장 낮은 확률: %s\n",
		"Fair chance: %.4g%% (1/%d)\nBest chance: %s\nWorst chance: %s\n",
		100*s.Fair, s.Players, trip(best), trip(worst))
	return strings.Join(append(paragraphs, summary), "\n\n")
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
