package sample

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

func (s Solution) bridge() {
	s.say(pick(s, "다리 건너기 게임을 시작합니다.\n", "no greeting", ""))
	for s.has("begins at the retry") {
		s.say("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)")
	}
	if s.has("crashes behind the prompt") || s.has("throws behind the prompt") {
		fmt.Fprintln(s.Err, pick(s, "TypeError: Cannot read properties of undefined", "throws behind the prompt", "[ERROR] 길이가 틀렸습니다."))
		s.say("다리의 길이를 입력해주세요.")
		s.read()
		panic(exit{})
	}
	shortest := pick(s, s.limit("min-length", 3), "length 2", 2)
	length := s.askNumber("다리의 길이를 입력해주세요.", shortest, pick(s, s.limit("max-length", 20), "no upper limit", math.MaxInt))
	if length > 1000 && s.has("no upper limit") {
		s.hang()
	}
	if length > 9 && s.has("room for nine steps") {
		panic(crash("java.lang.ArrayIndexOutOfBoundsException"))
	}
	safe, attempts := s.buildBridge(length), 1
	var rows, longest [2][]string
	held, lastMove := true, ""
	for step := 0; step < length+pick(s, 0, "ends early", -1) || s.has("never ends"); step++ {
		keys := pick(s, []string{"U", "D"}, "small u", []string{"U", "D", "u"})
		move := s.askMove(keys, rows)
		if attempts > 1 && s.has("crashes after a retry") {
			panic(crash("java.lang.IndexOutOfBoundsException"))
		}
		held = move == safe[step%length]
		if lastMove = ""; step == length-1 {
			lastMove = move
		}
		if held || !s.has("leaves out the fall") {
			s.mark(&rows, move, held)
		}
		if !held || lastMove == "" || !s.has("leaves out the winning move") {
			s.showMap(rows)
		}
		if len(rows[0]) >= len(longest[0]) {
			longest = rows
		}
		if held || s.has("walks on after an X") {
			continue
		}
		if s.has("no retry on the last step") && lastMove != "" || s.has("no retry on the last "+lastMove) || !s.askRetry(&attempts) {
			break
		}
		if s.has("shows the ending on a retry") {
			s.say("최종 게임 결과")
		}
		if s.has("goes on where it fell") {
			rows, step, attempts = [2][]string{rows[0][:step], rows[1][:step]}, step-1, attempts+1
			continue
		}
		step, attempts, rows = -1, attempts+1, pick(s, [2][]string{}, "map kept", rows)
		if s.has("rebuilt on retry") {
			safe = s.buildBridge(length)
		}
	}
	s.say("최종 게임 결과")
	if !s.has("no final map") {
		s.showMap(pick(s, rows, "ends with its longest map", longest))
	}
	succeeds := held && !s.has("fails on any last "+lastMove) || s.has("always succeeds") || s.has("succeeds on any last "+lastMove)
	s.say("게임 성공 여부: " + map[bool]string{true: "성공", false: "실패"}[succeeds])
	if s.has("crashes at the count") {
		panic(crash("ReferenceError: attempts is not defined"))
	}
	if !held && lastMove != "" && s.has("counts on after a last fall") {
		attempts++
	}
	s.say(fmt.Sprint("총 시도한 횟수: ", attempts+pick(s, 0, "counts from 0", -1)))
	if held && s.has("asks on a closed console") {
		panic(crash("Error [ERR_USE_AFTER_CLOSE]: readline was closed"))
	}
}

func (s Solution) buildBridge(length int) []string {
	safe := make([]string, length)
	for step := range safe {
		safe[step] = []string{"D", "U"}[pick(s, s.Random.IntN(2), "same bridge", step%2)]
		if s.Draw != nil && (s.has("library") || s.has("0 is above")) {
			safe[step] = pick(s, "DU", "0 is above", "UD")[s.Draw():][:1]
		}
	}
	safe[0] = pick(s, safe[0], "first step always U", "U")
	return pick(s, safe, "one draw for all", slices.Repeat(safe[:1], length))
}

func (s Solution) askMove(keys []string, rows [2][]string) string {
	const prompt = "이동할 칸을 선택해주세요. (위: U, 아래: D)"
	stepsBehind := s.has("takes a wrong first move behind the prompt") && rows[0] == nil
	showsMap := (s.has("answers a wrong move with the map") || s.has("shows the map with its error")) && rows[0] != nil || stepsBehind
	move := s.ask(prompt, func(answer string) bool { return showsMap || s.isKey(answer, keys) })
	if s.has("ends after a move") {
		panic(exit{})
	} else if showsMap && !s.isKey(move, keys) {
		if stepsBehind {
			fmt.Fprint(s.Out, "[ERROR] 안 됩니다.\n"+prompt)
			rows = [2][]string{{"O"}, {" "}}
		} else if s.has("shows the map with its error") {
			s.say("[ERROR] 안 됩니다.")
		}
		s.showMap(rows)
		return s.askMove(keys, rows)
	}
	return move
}

func (s Solution) askRetry(attempts *int) bool {
	keys := pick(s, []string{"R", "Q"}, "small r", []string{"R", "Q", "r"})
	keys = pick(s, keys, "takes RQ", append(keys, "RQ"))
	tries := 0
	choice := s.ask("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", func(answer string) bool {
		tries++
		return s.isKey(answer, keys)
	})
	if choice == "Q" && s.has("refuses Q, and ends") {
		s.say("[ERROR] 안 됩니다.")
		panic(exit{})
	}
	if tries > 1 && choice == "Q" && s.has("loses count after a wrong choice") {
		*attempts = 0
	}
	if tries > 1 && choice == "Q" && s.has("crashes on Q after a wrong choice") {
		panic(crash("TypeError: onQuit is not a function"))
	}
	return choice != "Q"
}

func (s Solution) mark(rows *[2][]string, move string, held bool) {
	tiles := []string{"O", " "}
	if !held {
		tiles[0] = pick(s, "X", "no X", "O")
	}
	if (move == "D") != s.has("rows swapped") {
		slices.Reverse(tiles)
	}
	for row, tile := range tiles {
		rows[row] = append(pick(s, rows[row], "last step only", nil), tile)
	}
}

func (s Solution) showMap(rows [2][]string) {
	for _, row := range rows {
		s.say("[ " + strings.Join(row, pick(s, " | ", "tight map", "|")) + " ]")
	}
}
