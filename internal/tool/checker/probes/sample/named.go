package sample

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func (s Solution) named() {
	prompt := func(usual, own string) string { return pick(s, usual, "own prompts", own) }
	var typed []string
	names := s.askList(prompt("참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)", "참가자들을 입력해 주세요"), func(names []string) bool {
		typed = append(typed, names...)
		return s.areNames(names) || s.has("checks names late") && len(names) > 1
	})
	if s.has("keeps the names before a long one") && slices.Contains(typed, "joseph") {
		names = append(typed[:2], names...)
	}
	if s.has("drops empty names") {
		names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	}
	for i := range names {
		names[i] = pick(s, names[i], "deletes spaces", strings.ReplaceAll(names[i], " ", ""))
	}
	askHeight := func() int {
		least := pick(s, pick(s, 1, "height 0", 0), "as high as wide", len(names)-1)
		return s.askNumber(prompt("최대 사다리 높이는 몇 개인가요?", "높이:"), least, s.limit("max-height", 10000))
	}
	var height int
	if s.has("height before results") {
		height = askHeight()
	}
	resultsPrompt := prompt("실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)", "각 칸의 결과는 무엇인가요?")
	if s.has("a space ends the names") && slices.Contains(names, "a b") {
		s.say(resultsPrompt)
		askHeight()
		panic(crash("java.lang.IllegalArgumentException: 결과의 수가 다릅니다."))
	}
	results := s.askList(resultsPrompt, func(results []string) bool {
		return s.has("checks results late") || s.areResults(results, len(names))
	})
	if !s.has("height before results") {
		height = askHeight()
	}
	if s.has("checks names late") && !s.areNames(names) {
		s.say("이름이 잘못되었습니다.")
		s.named()
		return
	}
	if height > 50 && s.has("throws over 50 rows") {
		panic(crash("java.lang.IllegalArgumentException: 높이가 너무 높습니다."))
	}
	if s.has("goes back to the results") && !s.areResults(results, len(names)) {
		s.say("결과가 잘못되었습니다.")
		results = s.askList(resultsPrompt, func(results []string) bool { return s.areResults(results, len(names)) })
	}
	if s.has("checks results late") && !s.areResults(results, len(names)) {
		s.say(pick(s, "", "speaks of the ladder's results", "사다리 결과가 잘못되었습니다."))
		panic(crash("java.lang.IllegalArgumentException: 결과가 잘못되었습니다."))
	}
	if s.has("pads with a negative count") && slices.Contains(names, "joseph") {
		panic(crash("java.lang.IllegalArgumentException: count is negative: -1"))
	}
	poles := pick(s, len(names), "at most three poles", min(3, len(names)))
	rows := s.flipRungs(poles, height+pick(s, 0, "a row too many", 1))
	s.say(pick(s, prompt("사다리 결과", "사다리결과"), "no heading", ""))
	s.draw(rows, names, results, -1)
	if len(results) < len(names) || height == 0 && s.has("draws, then throws") {
		panic(crash("java.lang.IllegalArgumentException"))
	}
	if s.has("crashes after drawing") || s.has("crashes now and then") && s.Random.IntN(5) == 0 ||
		s.has("crashes on more poles than rows") && poles > height ||
		s.has("crashes on a blank result") && slices.ContainsFunc(results, isBlank) {
		panic(crash("java.lang.IndexOutOfBoundsException"))
	}
	if s.has("no lookup") {
		return
	}

	resultOf := func(start int) string { return results[s.arrival(rows, start)] }
	var asked []string
	for pick(s, distinct(asked), "counts repeats", len(asked)) < len(names) || s.has("never ends") {
		name := s.ask(prompt("결과를 보고 싶은 사람은?", "누구의 결과를 볼까요?"), func(name string) bool {
			switch isStranger := name == "eve"; {
			case isStranger && s.has("counts strangers"):
				asked = append(asked, name)
			case isStranger && s.has("crashes on a stranger"):
				panic(crash("java.lang.NullPointerException"))
			case isStranger && s.has("ends on a stranger with only the heading"):
				s.say("실행 결과")
				panic(exit{})
			}
			if s.has("looks up one word") {
				name, _, _ = strings.Cut(name, " ")
			}
			return s.has("finds a part of a name") && strings.Contains(strings.Join(names, ","), name) ||
				name == "all" || slices.Contains(names, name) || s.has("answers strangers") ||
				s.has("checks only the first lookup") && asked != nil
		})
		s.say(pick(s, prompt("실행 결과", "실행결과"), "no heading over "+name, ""))
		if pick(s, name, "All is all", strings.ToLower(name)) != "all" {
			start := max(0, slices.Index(names, name))
			if slices.Contains(asked, name) && s.has("rides on when asked again") {
				start = (start + 1) % len(names)
			}
			label := pick(s, "", "every result bears the first name", names[0]+" : ")
			s.say(label + pick(s, resultOf(start), "one result ignores the ladder", results[start]))
			asked = append(asked, name)
			if s.has("ends after one name") {
				return
			} else if s.has("asks whether to go on") {
				s.ask("다른 결과도 보시겠습니까? (y/n)", func(answer string) bool { return answer == "y" })
			}
			continue
		}
		if s.has("all crashes on more poles than rows") && poles > height {
			panic(crash("java.lang.IllegalArgumentException"))
		}
		for start, name := range names {
			if s.has("a result is a format") && strings.Contains(resultOf(start), "%") {
				panic(crash("java.util.UnknownFormatConversionException: Conversion = '%'"))
			}
			if !slices.Contains(asked, name) || !s.has("all lists only the rest") {
				s.say(name + " : " + pick(s, resultOf(start), "all ignores the ladder", results[start]))
			}
		}
		if !s.has("goes on after all") {
			return
		}
	}
}

func isBlank(result string) bool { return strings.TrimSpace(result) == "" }

func (s Solution) areResults(results []string, players int) bool {
	isTooLong := func(result string) bool {
		return pick(s, utf8.RuneCountInString(result), "counts a result's bytes", len(result)) > s.limit("result-length", 5)
	}
	return !slices.ContainsFunc(results, isTooLong) && (distinct(results) > 1 || s.has("alike results")) &&
		(results[0] != results[len(results)-1] || !s.has("compares the outer results")) &&
		(len(results) <= players || s.has("spare results")) && (len(results) >= players || s.has("too few results")) &&
		(!slices.ContainsFunc(results, isBlank) || !s.has("no blank results")) &&
		(!strings.Contains(strings.Join(results, ""), " ") || !s.has("no spaces in results")) &&
		(strings.Trim(strings.Join(results, ""), "0123456789 aefhlno") == "" || !s.has("no symbols in results"))
}

func (s Solution) areNames(names []string) bool {
	isWrong := func(name string) bool {
		length := utf8.RuneCountInString(name)
		return length == 0 && !s.has("empty names") && !s.has("drops empty names") ||
			length > pick(s, pick(s, s.limit("name-length", 5), "long names", 6), "no five-letter names", 4) &&
				(name != names[0] || !s.has("trusts the first name")) ||
			name == "all" && !s.has("a player named all") || strings.Contains(name, " ") && s.has("no spaces") ||
			strings.Contains(name, "가") && s.has("no Hangul") || len(name) > 5 && s.has("counts bytes")
	}
	return !slices.ContainsFunc(names, isWrong) &&
		(distinct(names) == len(names) || s.has("twins") || s.has("compares with the first name") && !slices.Contains(names[1:], names[0])) &&
		len(names) >= pick(s, 2, "one player", 1) && len(names) <= s.limit("max-players", 100)
}
