package game

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func split(line string) (items []string, distinct int, fit bool) {
	fit = true
	for item := range strings.SplitSeq(line, ",") {
		item = strings.TrimSpace(item)
		if !slices.Contains(items, item) {
			distinct++
		}
		items, fit = append(items, item), fit && utf8.RuneCountInString(item) <= 5
	}
	return items, distinct, fit
}

func Play(in Input, out Output, chance Chance) error {
	line, err := ask(in, out, "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)", func(line string) bool {
		names, distinct, fit := split(line)
		hasBadName := slices.Contains(names, "") || slices.Contains(names, "all")
		return fit && distinct == len(names) && distinct >= 2 && distinct <= 100 && !hasBadName
	})
	if err != nil {
		return err
	}
	names, _, _ := split(line)
	line, err = ask(in, out, "실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)", func(line string) bool {
		results, distinct, fit := split(line)
		return fit && distinct > 1 && len(results) == len(names)
	})
	if err != nil {
		return err
	}
	results, _, _ := split(line)
	rows, err := askNumber(in, out, "최대 사다리 높이는 몇 개인가요?", 1, 10000)
	if err != nil {
		return err
	}
	rungs := chance.Rungs(len(names), rows)
	out.WriteLine("사다리 결과\n" + drawLabels(names))
	for _, row := range rungs {
		out.WriteLine(drawRow(row))
	}
	out.WriteLine(drawLabels(results))

	return tell(in, out, names, func(name string) string {
		pole := slices.Index(names, name)
		for _, row := range rungs {
			pole = pass(row, pole)
		}
		return results[pole]
	})
}

func tell(in Input, out Output, names []string, resultOf func(name string) string) error {
	for told := map[string]bool{}; len(told) < len(names); {
		whom, err := ask(in, out, "결과를 보고 싶은 사람은?", func(line string) bool {
			return line == "all" || slices.Contains(names, line)
		})
		if err != nil {
			return err
		}
		out.WriteLine("실행 결과")
		if whom == "all" {
			for _, name := range names {
				out.WriteLine(name + " : " + resultOf(name))
			}
			break
		}
		out.WriteLine(resultOf(whom))
		told[whom] = true
	}
	return nil
}
