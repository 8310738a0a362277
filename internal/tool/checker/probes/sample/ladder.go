package sample

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// rungs[y][g] is whether gap g of row y is joined.
type rungs [][]bool

func (s Solution) flipRungs(poles, height int) rungs {
	rows := make(rungs, height)
	for y := range rows {
		rows[y] = make([]bool, poles-1)
		for gap := range rows[y] {
			isFree := gap == 0 || !rows[y][gap-1] || s.has("touching rungs")
			isFree = isFree && (gap < poles-2 || !s.has("never the last gap")) && (y < height-1 || !s.has("never the last row"))
			rows[y][gap] = isFree && pick(s, s.Random.IntN(2), "same ladder", (y+gap)%2) == 1
		}
	}
	return pick(s, rows, "one row for all", slices.Repeat(rows[:min(1, height)], height))
}

func (r rungs) arrival(pole int) int {
	for _, row := range r {
		if pole < len(row) && row[pole] {
			pole++
		} else if pole > 0 && row[pole-1] {
			pole--
		}
	}
	return pole
}

func (s Solution) arrival(rows rungs, pole int) int {
	return rows[:len(rows)+pick(s, 0, "ignores the last row", -1)].arrival(pole)
}

// draw puts a star on the way down from start, unless start is -1.
func (s Solution) draw(rows rungs, above, below []string, start int) {
	width := s.limit("name-length", 5)
	if s.has("columns as wide as the names") {
		width = max(1, len(slices.MaxFunc(above, func(a, b string) int { return len(a) - len(b) })))
	}
	labels := func(texts []string) (line string) {
		for _, text := range texts {
			line += fmt.Sprintf(pick(s, "%*s ", "left-aligned", "%-*s "), width, text)
		}
		return line
	}
	s.say(labels(above))
	rung, gap := strings.Repeat("-", width)+"|", strings.Repeat(" ", width)+"|"
	var line []byte
	for y, row := range rows {
		line = append(line[:0], gap[1:]...)
		for _, joined := range row {
			if joined {
				line = append(line, rung...)
			} else {
				line = append(line, gap...)
			}
		}
		if s.has("loose rungs") && y%3 == 1 {
			line = append(line, "-----"...)
		}
		if start >= 0 {
			line[4+6*rows[:y+1].arrival(start)] = '*'
		}
		s.say(string(line))
	}
	s.say(pick(s, labels(below), "no results below", ""))
}

func (s Solution) numbered() {
	least := pick(s, pick(s, 2, "one player", 1), "checks both numbers at once", -9)
	poles := s.askNumber("참여자 수를 입력해주세요.", pick(s, least, "stumbles over one player", 1), s.limit("max-players", 1000))
	height := s.askNumber("사다리 높이를 입력해주세요.", pick(s, 1, "height 0", 0), s.limit("max-height", 10000))
	if poles < 2 && !s.has("one player") {
		const accident = "java.lang.ArrayIndexOutOfBoundsException"
		panic(crash(pick(s, "NotValidNumberException", "stumbles over one player", accident)))
	}
	if s.has("crashes on more poles than rows") && poles > max(height, 3) {
		panic(crash("java.lang.ArrayIndexOutOfBoundsException"))
	}
	if height == 0 && s.has("rules off an empty ladder") {
		s.say("==========")
		return
	}
	if s.has("wedges") && poles == 3 && s.Random.IntN(3) == 0 {
		s.hang()
	}
	rows := s.flipRungs(poles, height+pick(s, 0, "a row too many", 1))
	if s.has("always one rung") && poles > 1 {
		rows = make(rungs, height)
		for y := range rows {
			rows[y] = make([]bool, poles-1)
		}
		rows[s.Random.IntN(height)][s.Random.IntN(poles-1)] = true
	}
	var numbers []string
	for pole := range poles {
		numbers = append(numbers, strconv.Itoa(pole+1))
	}
	if !s.has("draws no ladder") {
		s.draw(rows, numbers, numbers, -1)
	}
	prompt := pick(s, "몇 번째 사다리를 탈지 입력해주세요. (종료: Q)", "a start in its own words", "위치를 고르세요.")
	start := s.askNumber(prompt, 1, poles) - 1
	s.draw(rows, numbers, numbers, pick(s, start, "no rider", -1))
	s.say(fmt.Sprint("도착한 사다리: ", s.arrival(rows, start)+1))
}

func (s Solution) askList(prompt string, isValid func([]string) bool) []string {
	return strings.Split(s.ask(prompt, func(answer string) bool { return isValid(strings.Split(answer, ",")) }), ",")
}

func distinct(texts []string) int { return len(slices.Compact(slices.Sorted(slices.Values(texts)))) }
