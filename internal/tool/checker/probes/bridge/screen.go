package bridge

import (
	"regexp"
	"strings"

	"dari/internal/tool/checker/reading"
)

// These are the bridge's questions.
var (
	Length = reading.NewQuestion("B-01", "다리 길이", "the length", "다리의 길이를 입력해주세요.", "길이")
	Move   = reading.NewQuestion("B-04", "이동할 칸", "a move",
		"이동할 칸을 선택해주세요. (위: U, 아래: D)", "이동할", "위u")
	Retry = reading.NewQuestion("B-08", "재시도 여부", "a retry or quit",
		"게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", "시도할지", "재시도r", "종료q", "종료는q")
)

var protocol = reading.Protocol{
	Questions: []*reading.Question{Length, Move, Retry},
	Replied:   func(text string) bool { return len(mapRows(reading.Lines(text))) > 0 || showsEnding(text) },
	Over:      func(text string) bool { return reading.Says(text, "총 시도한 횟수") },
}

func showsEnding(text string) bool {
	return reading.Says(text, "최종 게임 결과") || reading.Says(text, "게임 성공 여부") || reading.Says(text, "총 시도한 횟수")
}

// Map is the upper and the lower row of a bridge map, as printed.
type Map [2]string

var (
	// The pattern is loose enough to find a map that is drawn wrongly.
	anyMapRow  = regexp.MustCompile(`^\s*[\[(|{](?:[^\pL]*\pL[^\pL]+)*[^\pL]*$`)
	tidyMapRow = regexp.MustCompile(`^\[ .(?: \| .)* \]$`)
)

func mapRows(lines []string) []string {
	var rows []string
	for _, line := range lines {
		if strings.ContainsAny(line, "[(|{") && anyMapRow.MatchString(line) {
			rows = append(rows, strings.TrimSpace(line))
		}
	}
	return rows
}

// FindMap returns the first map in the lines.
func FindMap(lines []string) (Map, bool) {
	rows := mapRows(lines)
	if len(rows) < 2 {
		return Map{}, false
	}
	return Map(rows[:2]), true
}

func hasOnlyTheEndingsMap(text string) bool {
	ending, hasEnded := reading.After(text, "최종 게임 결과")
	rows := len(mapRows(ending))
	return hasEnded && rows > 0 && rows == len(mapRows(reading.Lines(text)))
}

func (m Map) String() string { return m[0] + "\n" + m[1] }

// Tiles returns what each tile of each row shows, if the map is drawn as the rules say.
func (m Map) Tiles() (tiles [2][]rune, isTidy bool) {
	for i, row := range m {
		if !tidyMapRow.MatchString(row) {
			return tiles, false
		}
		cells := []rune(row)
		for at := 2; at < len(cells); at += 4 {
			tiles[i] = append(tiles[i], cells[at])
		}
	}
	return tiles, len(tiles[0]) == len(tiles[1])
}

// ShowsFall reports whether the map has an X.
func (m Map) ShowsFall() bool { return strings.Contains(m.String(), "X") }

// Marks counts the map's O and X.
func (m Map) Marks() int { return strings.Count(m.String(), "O") + strings.Count(m.String(), "X") }
