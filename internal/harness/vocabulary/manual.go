package vocabulary

import (
	"regexp"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

// Entry is a step as kata steps lists it.
type Entry struct{ Example, Meaning phrase.Phrase }

func entry(english, korean, inEnglish, inKorean string) Entry {
	return Entry{phrase.New(korean, english), phrase.New(inKorean, inEnglish)}
}

// Manual lists every step, in the order in which a scenario would use them.
var Manual = []Entry{
	entry(`chance draws 4, 3`, `난수가 4, 3 순서로 나온다`,
		"The program's random calls return these values, in order. It comes before the program starts.",
		"프로그램이 난수를 뽑을 때마다 이 값을 차례로 돌려줍니다. 프로그램을 시작하기 전에 씁니다."),
	entry(`a shuffle puts 태웅, 백호 first`, `섞으면 태웅, 백호가 맨 앞에 온다`,
		"In the next shuffle these come first, and the rest keep their order. #2 means the list's second element.",
		"다음에 섞을 때 이 값들이 맨 앞에 오고, 나머지는 순서를 지킵니다. 값 대신 2번째처럼 자리를 써도 됩니다."),
	entry(`10 shuffles put #2 first`, `10번 섞는 동안 2번째가 맨 앞에 온다`,
		"The same, so many times.",
		"위 스텝을 그만큼 되풀이합니다."),
	entry(`later draws are random`, `그 뒤의 난수는 무작위다`,
		"Once the scripted draws or shuffles are used up, more come from a fixed seed. With none scripted, leave out the word later.",
		"정해 둔 난수나 섞기를 다 쓴 뒤에는 고정된 시드로 뽑습니다. 정해 둔 것이 없으면 '그 뒤의'를 빼고 씁니다."),
	entry(`today is 2024-12-13 08:05`, `오늘은 2024-12-13이다`,
		"The clock stands at this local time, or at midnight if only a date is given.",
		"시계가 이 날짜에 멈춰 있습니다. 2024-12-13 08:05처럼 시각을 붙일 수 있고, 없으면 0시입니다."),
	entry(`the file "data/items.csv" holds:`, `파일 "data/items.csv"의 내용은 다음과 같다:`,
		"This game sees the doc string as that file, relative to where the program runs. Several paths may be listed.",
		`이 판에서는 스텝 아래 """ 사이의 내용이 그 파일이 됩니다. 경로는 프로그램을 실행하는 폴더 기준이고, 여러 개를 적어도 됩니다.`),
	entry(`the program starts`, `프로그램을 시작한다`,
		"Starts the program afresh. Any later step starts it if it is not running yet.",
		"프로그램을 새로 시작합니다. 이 스텝이 없으면 처음 필요할 때 시작합니다."),
	entry(`the user types "1,2"`, `사용자가 "1,2"를 입력한다`,
		"Sends a line, which begins a new screen.",
		"한 줄을 입력합니다. 여기서부터 새 화면입니다."),
	entry(`the user types "1,2", "y" in turn`, `사용자가 "1,2", "y"를 차례로 입력한다`,
		"Sends several lines, each when the program waits for one.",
		"여러 줄을 하나씩 입력합니다."),
	entry(`if asked, the user types "3"`, `더 물으면 "3"을 입력한다`,
		"Types only if the program has gone on to another question. A refusal stays on the screen.",
		"프로그램이 다음 질문으로 넘어갔을 때만 입력합니다. 앞의 입력을 거절했다면 그 화면이 그대로 남습니다."),
	entry(`the input ends`, `입력이 끝난다`,
		"Ends the input, as Ctrl-D does.",
		"Ctrl-D를 누른 것처럼 입력을 닫습니다."),
	entry(`it says "Sum: 1,500"`, `"합: 1,500"이라고 알려 준다`,
		"A line has these words and numbers, whatever the spacing and separators. … stands for anything.",
		"이 낱말과 수가 든 줄이 있습니다. 띄어쓰기와 구분 기호는 따지지 않고, …은 아무 내용이나 뜻합니다."),
	entry(`it asks "Numbers?"`, `"수를 입력하세요"라고 묻는다`,
		"It says that, and waits for input.",
		"그렇게 알려 주고 입력을 기다립니다."),
	entry(`it does not say "Winner … bob"`, `"우승자 … 바다"라고 알려 주지 않는다`,
		"No line is like that by the time the program waits for input or ends.",
		"프로그램이 입력을 기다리거나 끝날 때까지 그런 줄이 나오지 않습니다."),
	entry(`it says "bob" 3 times`, `"바다"라고 3번 알려 준다`,
		"The screen has that just so many times.",
		"화면에 그 내용이 꼭 그만큼 나옵니다."),
	entry(`unless it refuses with [ERROR], it says "Sum: 4"`, `[ERROR]로 거절하지 않는다면 "합: 4"라고 알려 준다`,
		"The screen has [ERROR], or else that. Use it for an answer that may be accepted or refused.",
		"화면에 [ERROR]가 없다면 그 내용이 나옵니다. 받아도 되고 거절해도 되는 답에 씁니다."),
	entry(`it says in this order:`, `다음을 차례로 알려 준다:`,
		"It says each line of the doc string, in this order. Anything may lie between.",
		`""" 사이의 줄들을 이 순서로 알려 줍니다. 사이에 다른 내용이 끼어도 됩니다.`),
	entry(`the game goes like this:`, `게임이 다음과 같이 흘러간다:`,
		`Like the step above, but a line that begins with "> " is typed, and begins a new screen.`,
		`위 스텝과 같되, "> "로 시작하는 줄은 입력합니다. 거기서부터 새 화면입니다.`),
	entry(`it accepts the answer`, `프로그램이 그 입력을 받아들인다`,
		"It shows no error, and does not end in failure.",
		"오류를 보여 주지도, 오류로 끝나지도 않습니다."),
	entry(`it refuses the answer`, `프로그램이 그 입력을 거절한다`,
		"It shows an error such as [ERROR], and asks again or ends. A crash is no refusal.",
		"[ERROR] 같은 오류를 보여 주고, 다시 묻거나 끝납니다. 버그로 죽는 것은 거절이 아닙니다."),
	entry(`it asks the same question again`, `프로그램이 같은 질문을 다시 한다`,
		"It still waits for an answer to the last question, whether or not it prints that again.",
		"방금 한 질문의 답을 계속 기다립니다. 질문을 다시 출력하지 않아도 됩니다."),
	entry(`it draws from 1 to 45`, `프로그램이 난수를 1부터 45까지에서 뽑는다`,
		"Its random calls so far have had this range.",
		"지금까지 난수를 뽑은 범위가 이와 같습니다."),
	entry(`it draws with "pickNumberInRange"`, `프로그램이 난수를 "pickNumberInRange"로 뽑는다`,
		"In Java and Node it calls no other random method of the course's library, and changes no list from one.",
		"Java와 Node에서 과제 라이브러리의 다른 난수 메서드를 쓰지 않고, 돌려받은 리스트를 고치지 않습니다."),
	entry(`it shows "Sum: 3"`, `"합: 3"이 나온다`,
		"The screen has these very characters, on standard output or standard error. A number matches only whole.",
		"표준 출력이나 표준 오류에 이 문자열이 글자 그대로 있습니다. 더 긴 숫자의 일부는 일치로 보지 않습니다."),
	entry(`it does not show "[ERROR]"`, `"[ERROR]"가 나오지 않는다`,
		"The screen does not have the text by the time the program waits for input or ends.",
		"프로그램이 입력을 기다리거나 끝날 때까지 이 문자열이 나오지 않습니다."),
	entry(`it shows text matching "^Sum: \d+$"`, `정규식 "^합: \d+$"에 맞는 내용이 나온다`,
		"The screen matches the regular expression, in which ^ and $ are the ends of a line.",
		"화면에 정규식과 맞는 부분이 있습니다. ^와 $는 줄의 처음과 끝입니다."),
	entry(`it shows the line "Sum: 3"`, `"합: 3" 줄이 나온다`,
		"Standard output has this whole line. A run of spaces counts as one, and those at its ends do not count.",
		"표준 출력에 이 줄이 통째로 있습니다. 연속된 공백은 하나로 보고, 줄 양 끝의 공백은 무시합니다."),
	entry(`it shows these lines:`, `다음 줄들이 차례로 나온다:`,
		"Standard output has the doc string's lines, whole and in this order. Other lines may lie between.",
		`표준 출력에 """ 사이의 줄들이 이 순서로 있습니다. 사이에 다른 줄이 끼어도 됩니다.`),
	entry(`the dialogue goes:`, `다음과 같이 진행된다:`,
		`Like the step above, but a line that begins with "> " is typed, and begins a new screen.`,
		`위 스텝과 같되, "> "로 시작하는 줄은 입력합니다. 거기서부터 새 화면입니다.`),
	entry(`it shows exactly:`, `정확히 다음과 같이 나온다:`,
		"Standard output is the doc string below the step, apart from spaces at the ends of lines.",
		`표준 출력이 스텝 아래 """ 사이에 적은 내용과 같습니다. 줄 끝 공백은 무시합니다.`),
	entry(`it waits for input`, `프로그램이 입력을 기다린다`,
		"The program wants an answer, and has not ended.",
		"프로그램이 끝나지 않고 다음 입력을 기다립니다."),
	entry(`it ends`, `프로그램이 끝난다`,
		"The program ends by itself, with any exit status.",
		"프로그램이 스스로 끝납니다. 종료 코드는 따지지 않습니다."),
	entry(`it ends normally`, `프로그램이 정상적으로 끝난다`,
		"The program ends with status 0, and shows no error.",
		"프로그램이 오류를 보여 주지 않고 종료 코드 0으로 끝납니다."),
	entry(`it ends with the error "IllegalArgumentException" or "[ERROR]"`, `프로그램이 "IllegalArgumentException"이나 "[ERROR]" 오류로 끝난다`,
		"The program ends in failure, and shows one of these texts.",
		"프로그램이 이 가운데 하나를 보여 주며 오류로 끝납니다."),
	entry(`it ends with status 0`, `프로그램이 종료 코드 0으로 끝난다`,
		"The program ends with this exit status.",
		"프로그램이 이 종료 코드로 끝납니다."),
	entry(`it ends in failure`, `프로그램이 오류로 끝난다`,
		"The program ends with any exit status but 0, as it does after an uncaught exception.",
		"잡지 않은 예외로 끝날 때처럼, 0이 아닌 종료 코드로 끝납니다."),
	entry(`it does not end with an error`, `프로그램이 오류로 끝나지 않는다`,
		"The program waits for input, or ends normally. Use it for an answer that may be accepted or refused.",
		"프로그램이 입력을 기다리거나 정상적으로 끝납니다. 받아도 되고 거절해도 되는 답에 씁니다."),
}

var (
	quoted  = regexp.MustCompile(`["“”'‘’].*["“”'‘’]`)
	numbers = regexp.MustCompile(`\d[\d, ]*`)
)

// Nearest returns the example of the known step that is most like the text, in either language.
func Nearest(text string) string {
	var examples, outlines []string
	for _, e := range Manual {
		examples = append(examples, e.Example.En, e.Example.Ko)
		outlines = append(outlines, outline(e.Example.En), outline(e.Example.Ko))
	}
	return examples[screen.Nearest(outlines, outline(text))]
}

// outline leaves out a step's own text and numbers, which say nothing of its kind.
func outline(step string) string {
	return numbers.ReplaceAllString(quoted.ReplaceAllString(step, `""`), "0")
}
