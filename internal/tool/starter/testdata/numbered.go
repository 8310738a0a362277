package game

import (
	"fmt"
	"slices"
	"strconv"
)

func Play(in Input, out Output, chance Chance) error {
	poles, err := askNumber(in, out, "참여자 수를 입력해주세요.", 2, 1000)
	if err != nil {
		return err
	}
	rows, err := askNumber(in, out, "사다리 높이를 입력해주세요.", 1, 10000)
	if err != nil {
		return err
	}
	rungs, numbers := chance.Rungs(poles, rows), make([]string, poles)
	for pole := range numbers {
		numbers[pole] = strconv.Itoa(pole + 1)
	}
	for rider := -1; ; {
		out.WriteLine(drawLabels(numbers))
		for _, row := range rungs {
			line := []byte(drawRow(row))
			if rider >= 0 {
				rider = pass(row, rider)
				line[4+6*rider] = '*'
			}
			out.WriteLine(string(line))
		}
		out.WriteLine(drawLabels(numbers))
		if rider >= 0 {
			out.WriteLine(fmt.Sprint("도착한 사다리: ", rider+1))
		}
		start, err := ask(in, out, "몇 번째 사다리를 탈지 입력해주세요. (종료: Q)", func(line string) bool {
			return line == "Q" || slices.Contains(numbers, line)
		})
		rider = slices.Index(numbers, start)
		if rider < 0 {
			return err
		}
	}
}
