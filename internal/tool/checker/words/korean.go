package words

// Korean translates every sentence that the checker prints. A test checks that none is missing.
var Korean = Lang{
	// The report
	"pass  ": "통과",
	"FAIL  ": "실패",
	"advice": "권고",
	"skip  ": "생략",

	"%d pass, %d fail, %d advice, %d skip":   "통과 %d, 실패 %d, 권고 %d, 생략 %d",
	"\n  Scenario: %s\n  Step:     %s\n":     "\n  시나리오: %s\n  스텝:     %s\n",
	"What was typed (>) and what came back":  "입력(>)과 출력",
	"Expected":                               "기대한 것",
	"Actual":                                 "실제로 나온 것",
	"Note":                                   "참고",
	"no example yet":                         "아직 예시가 없음",
	"Hint, an example of the rule":           "힌트(이 규칙의 예)",
	"(a blank line)":                         "(빈 줄)",
	"(nothing)":                              "(없음)",
	"(the ladder above)":                     "(위의 사다리)",
	"(the program ended with status %d)":     "(프로그램이 종료 코드 %d(으)로 끝남)",
	"(the program is waiting for input)":     "(프로그램이 입력을 기다리는 중)",
	"%d lines left out":                      "%d줄 생략",
	"end of input":                           "입력 끝",
	"a byte order mark came first":           "맨 앞에 BOM을 붙여 보냄",
	"each answer ends in CRLF":               "답마다 CRLF로 끝남",
	"each answer has spaces around it":       "답마다 앞뒤에 공백이 있음",
	"each answer is in UTF-16":               "답마다 UTF-16으로 보냄",
	"as far as a console shows":              "콘솔에 보이는 데까지만 확인",
	"cannot be seen from outside":            "밖에서는 확인할 수 없음",
	"left out by --skip":                     "--skip으로 뺌",
	"needs %s":                               "%s부터 지켜야 함",
	"not tried, after so many hangs":         "응답 없는 경우가 많아 확인하지 않음",
	"not tried, after the first broken rule": "처음 어긴 규칙에서 멈춤",
	"tried with %s":                          "%s 기준으로 확인",
	"No rule is broken.":                     "어긴 규칙이 없습니다.",
	"only house rules could be tried, and none of them passed": "자체 규칙만 확인할 수 있었고, 그중 통과한 규칙이 없습니다",
	"no rule could be tried: %s":                               "확인할 수 있는 규칙이 없습니다: %s",
	"building":                                                 "빌드하는 중",
	"starting the program":                                     "프로그램을 켜는 중",
	"Waiting for a save in %s; Ctrl-C ends.":                   "%s 안의 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.",

	"tagged @domain, so only go test can play it": "@domain 시나리오라서 go test로만 실행할 수 있음",

	"No rule could be tried. Without --next, the report says what each needs.":                  "확인할 수 있는 규칙이 없습니다. --next 없이 실행하면 규칙마다 까닭이 나옵니다.",
	"Advice is a house rule that the kata does not ask for; --strict shows how each is broken.": "권고는 과제가 요구하지 않는 자체 규칙입니다. --strict를 주면 어디서 어긋났는지 보여 줍니다.",
	"The program left child processes running when it ended; they were stopped.":                "프로그램이 끝난 뒤에도 자식 프로세스가 남아 있어 종료했습니다.",

	"the program hung or flooded so often that %s could not be tried": "프로그램이 응답하지 않거나 끝없이 출력하는 일이 많아 %s 규칙을 확인하지 못했습니다",

	// A class
	"learner":                          "학습자",
	"result":                           "결과",
	"cause":                            "원인",
	"no verdict":                       "판정 불가",
	"full report":                      "전체 보고서",
	"back to the grid":                 "표로 돌아가기",
	"The rules that fail most often":   "많이 어긴 규칙",
	"Each learner's first broken rule": "학습자별로 처음 어긴 규칙",

	". pass, X fail, ! advice, - skip, ? no verdict":            ". 통과, X 실패, ! 권고, - 생략, ? 판정 불가",
	"Learners: %d passed, %d failed, %d with no verdict":        "학습자: 통과 %d명, 실패 %d명, 판정 불가 %d명",
	"The check was interrupted after %d of %d learners.":        "%[2]d명 가운데 %[1]d명까지 검사하고 중단했습니다.",
	"%s is the folder of %s, so it is not taken for a learner.": "%s 폴더는 %s에 지정한 폴더라서 학습자로 보지 않습니다.",

	// A program that cannot be played
	"the build failed (%s):":       "빌드에 실패했습니다(%s):",
	"cannot start the program: %s": "프로그램을 실행할 수 없습니다: %s",

	"the build printed %d MiB, and was stopped":                          "빌드 출력이 %d MiB에 이르러 중단했습니다",
	"the build did not end within %s (--build-timeout), and was stopped": "빌드가 %s(--build-timeout) 안에 끝나지 않아 중단했습니다",

	"a class or module that it needs cannot be loaded:\n%s":           "필요한 클래스나 모듈을 불러오지 못했습니다:\n%s",
	"it ended with status %d before it printed anything:\n%s":         "아무것도 출력하지 않고 종료 코드 %d(으)로 끝났습니다:\n%s",
	"the #! line of %s ends in CRLF; save the file with LF line ends": "%s의 #! 줄이 CRLF로 끝납니다. 줄 끝을 LF로 바꿔 저장하세요.",
	"the #! line of %s names %s, which is not there":                  "%s의 #! 줄에 적힌 프로그램이 없습니다: %s",
	"the prompt went to standard error; print it on standard output":  "안내 문구가 표준 오류로 나왔습니다. 표준 출력으로 내보내세요.",
	"a flood: the program printed over %d MiB, and was stopped":       "출력이 %d MiB를 넘어 프로그램을 중단했습니다.",

	"the output is not UTF-8, so its Hangul is lost; print UTF-8, not CP949 or ASCII":                "출력이 UTF-8이 아니어서 한글이 깨졌습니다. CP949나 ASCII 말고 UTF-8로 출력하세요.",
	"it wants a terminal to read from, but its input is a pipe; read standard input instead:\n%s":    "터미널에서 직접 입력을 읽으려 하지만 입력은 파이프로 들어갑니다. 표준 입력에서 읽도록 바꾸세요:\n%s",
	"a hang: the program neither asked nor ended within %s (--timeout), and was stopped":             "%s(--timeout) 동안 묻지도 끝나지도 않아 프로그램을 중단했습니다.",
	"a hang: the program waits for input, but printed no prompt that is known within %s (--timeout)": "프로그램이 입력을 기다리지만, %s(--timeout) 동안 알아볼 수 있는 안내 문구가 나오지 않았습니다.",
	"an endless loop: the program repeats itself, without waiting for an answer":                     "무한 반복: 답을 기다리지 않고 같은 출력을 되풀이합니다.",

	// Any game
	"the game to ask for %s: %s":                "다음 질문: %[2]s",
	"the game to end":                           "게임 종료",
	"the game to end with status %d":            "종료 코드 %d(으)로 게임 종료",
	"the game to wait for the answer %q":        "게임이 끝나지 않고 다음 답을 기다림: %q",
	"the next question, or the end of the game": "다음 질문 또는 게임 종료",
	"the answer %q to be accepted":              "이 답을 받아들임: %q",
	"the answer to be refused":                  "방금 입력한 답을 거절함",
	"no error":                                  "오류 없음",
	"only printable text":                       "화면에 찍을 수 있는 글자만 출력",
	"an [ERROR] line that mentions %q":          "이 말이 들어 있는 [ERROR] 줄: %q",
	"at least %d different %s in %d games":      "%[3]d판 가운데 서로 다른 %[2]s %[1]d가지 이상",
	"only %d; the last was\n%s":                 "%d가지뿐. 마지막 것은\n%s",

	"[ERROR] and the cause, then on the next line: %s":                      "[ERROR]와 까닭 한 줄, 그리고 바로 다음 줄에: %s",
	"a message that starts with [ERROR], then the same question: %s":        "[ERROR]로 시작하는 안내, 그리고 같은 질문: %s",
	"one last line that starts with [ERROR], and nothing on standard error": "[ERROR]로 시작하는 마지막 한 줄. 표준 오류에는 아무것도 없어야 함",

	// The bridge
	"bridges": "다리",
	"upper":   "윗줄",
	"lower":   "아랫줄",
	"no map":  "지도 없음",
	"the length to be accepted, and then: %s":     "길이를 받아들이고 이어서: %s",
	"the move %s to be accepted":                  "이동 %s를 받아들임",
	"after %s on step %d of attempt %d, %s":       "%[3]d번째 시도의 %[2]d번째 칸에서 %[1]s를 고른 뒤: %[4]s",
	"%c at the end of the %s row":                 "%[2]s 끝에 %[1]c 표시",
	"a map of %d steps":                           "%d칸짜리 지도",
	"a map of one step":                           "한 칸짜리 지도",
	"a map of this attempt alone":                 "이번 시도만 담은 지도",
	"a space for the tile not chosen":             "고르지 않은 칸은 공백",
	"a fall in one of %d games":                   "%d판 가운데 한 번은 떨어짐",
	"after R: %s":                                 "R 다음에: %s",
	"after an X: %s":                              "X 다음에: %s",
	"always at %s":                                "언제나 %s",
	"another move, after %d of %d steps":          "%[2]d칸 가운데 %[1]d칸만 건넜으니 다음 이동을 물음",
	"one of the tiles at step %d to hold":         "%d번째 칸은 위와 아래 가운데 한쪽이 안전함",
	"step %d to be safe at %s in one of %d games": "%[3]d판 가운데 한 번은 %[1]d번째 칸의 %[2]s가 안전함",
	"the game to end after %d safe moves":         "%d칸을 무사히 건너면 게임 종료",

	"step %d to be safe at %s, as it was before the retry":       "재시도 전과 똑같이 %d번째 칸은 %s가 안전함",
	"the earlier steps on the left, as they were":                "앞서 밟은 칸은 왼쪽에 그대로",
	"the move to be accepted, and a map such as\n[ O ]\n[   ]":   "이동을 받아들이고 이런 지도를 출력\n[ O ]\n[   ]",
	"two rows of equal length, drawn like\n[ O |   ]\n[   | X ]": "길이가 같은 두 줄을 이런 모양으로\n[ O |   ]\n[   | X ]",

	// The ladders
	"ladders":               "사다리",
	"numbers of rungs":      "가로줄 수",
	"a ladder of %d rows":   "%d층짜리 사다리",
	"%d poles in every row": "층마다 세로줄 %d개",
	"a pole for each of the %d players, not %d":   "참여자 %d명에 하나씩인 세로줄(지금은 %d개)",
	"a rung between poles %d and %d":              "%d번과 %d번 세로줄 사이에 가로줄",
	"at most %d rungs, not %d":                    "가로줄 %d개 이하(지금은 %d개)",
	"rungs chosen anew for each row":              "층마다 새로 뽑은 가로줄",
	"the answer to be accepted, and then: %s":     "답을 받아들이고 이어서: %s",
	"%q on the line above the ladder":             "사다리 바로 윗줄에 %q",
	"%q on the line below the ladder":             "사다리 바로 아랫줄에 %q",
	"%s for %s, by the printed ladder":            "출력된 사다리대로라면 %[2]s의 결과는 %[1]s",
	"the players in this order: %s":               "참여자를 이 순서대로: %s",
	"the result of one player":                    "한 사람의 결과만",
	"the ladder again, with * where the rider is": "타는 사람의 위치를 *로 표시한 사다리",

	"%s, and under it rows such as\n    |-----|     |":               "\"%s\" 제목과 그 아래에 이런 모양의 줄\n    |-----|     |",
	"실행 결과, and under it one of %s":                                  "\"실행 결과\" 제목과 그 아래에 다음 가운데 하나: %s",
	"실행 결과, and under it a line such as \"%s : %s\" for each player": "\"실행 결과\" 제목과 그 아래에 참여자마다 \"%s : %s\" 같은 줄",
	"no two rungs side by side, and a pole at both ends of each":     "가로줄끼리 맞붙지 않고, 가로줄 양 끝에는 세로줄이 있음",
	"one line on standard error that mentions %q":                    "표준 오류에 이 말이 들어 있는 한 줄: %q",
	"the game to go on until every player has been asked for: %s":    "모든 참여자를 조회할 때까지 계속 물음: %s",
	"the same ladder, with the rider on pole %d in row %d":           "같은 사다리에서 %[2]d번째 층의 %[1]d번 세로줄에 위치 표시",

	"the answers to be accepted, and a ladder with rows such as\n    |-----|     |":        "답을 모두 받아들이고 이런 모양의 사다리를 출력\n    |-----|     |",
	"a refusal of %q straight away: an error message, the question again, or an exception": "%q 입력을 그 자리에서 거절함(오류 안내, 같은 질문, 예외 가운데 하나)",

	// A course's own kata
	"a screen without %q":               "이 글이 없는 화면: %q",
	"text matching %s":                  "이 패턴에 맞는 글: %s",
	"the program to end":                "프로그램 종료",
	"the program to end with status %d": "종료 코드 %d(으)로 프로그램 종료",
	"the program to wait for input":     "프로그램이 입력을 기다림",

	"the program to end in failure, with any status but 0": "0이 아닌 종료 코드로 프로그램 종료",
	"random calls that these draws can serve: %s":          "정해 둔 난수로 응답할 수 있는 호출: %s",

	// Notes on a failure
	"In line %d, character %d should be %s, but is %s.":                        "%d번째 줄 %d번째 글자가 다릅니다. 기대한 글자: %s, 실제 글자: %s",
	"The expected text has %s, which is hard to see.":                          "기대한 내용에 눈으로 구별하기 어려운 문자가 있습니다: %s",
	"The screen has the expected text, but not the space at its start or end.": "기대한 내용은 출력에 있지만, 그 앞이나 뒤의 공백이 없습니다.",
	"The screen has %s, which is hard to see.":                                 "출력에 눈으로 구별하기 어려운 문자가 있습니다: %s",

	"No draw is known to have been used, so the stand-in may not have been loaded. Check --stand-in, and where the program gets its random numbers.": "정해 둔 난수를 쓴 흔적이 없어, 난수 대역(stand-in)이 로드되지 않았을 수 있습니다. --stand-in 옵션과 프로그램이 난수를 얻는 방법을 확인하세요.",

	"The program's input is a pipe, not a terminal, which can hide a prompt: C needs fflush(stdout) after one with no line end, and bash's read -p prints none.": "입력이 터미널이 아닌 파이프라서 안내 문구가 나오지 않았을 수 있습니다. C는 줄바꿈 없는 안내 뒤에 fflush(stdout)가 필요하고, bash의 read -p는 안내를 출력하지 않습니다.",
}
