package game

import (
	"fmt"
	"strconv"
	"strings"
)

// ask repeats a prompt until the answer is valid.
func ask(in Input, out Output, prompt string, isValid func(string) bool) (string, error) {
	for {
		out.WriteLine(prompt)
		line, err := in.ReadLine()
		if err != nil || isValid(line) {
			return line, err
		}
		out.WriteLine("[ERROR] 다시 입력해주세요.")
	}
}

func askNumber(in Input, out Output, prompt string, least, most int) (number int, err error) {
	_, err = ask(in, out, prompt, func(line string) bool {
		number, _ = strconv.Atoi(line)
		return number >= least && number <= most
	})
	return number, err
}

// RandomRungs tosses a coin for each gap that has no rung to its left.
func RandomRungs(random Random, poles, rows int) [][]bool {
	rungs := make([][]bool, rows)
	for row := range rungs {
		rungs[row] = make([]bool, poles-1)
		for gap := range poles - 1 {
			rungs[row][gap] = (gap == 0 || !rungs[row][gap-1]) && random.IntN(2) == 1
		}
	}
	return rungs
}

func pass(row []bool, pole int) int {
	if pole < len(row) && row[pole] {
		return pole + 1
	}
	if pole > 0 && row[pole-1] {
		return pole - 1
	}
	return pole
}

func drawLabels(labels []string) (line string) {
	for _, label := range labels {
		line += fmt.Sprintf("%5s ", label)
	}
	return strings.TrimRight(line, " ")
}

func drawRow(row []bool) string {
	line := "    |"
	for _, isJoined := range row {
		line += map[bool]string{true: "-----|", false: "     |"}[isJoined]
	}
	return line
}
