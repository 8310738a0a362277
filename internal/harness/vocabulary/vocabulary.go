// Package vocabulary holds the steps in which any console kata can be written, in English and
// Korean, and says what each one asks of a program's output. It plays nothing itself, so a scenario
// gets the same verdict whether it is played in process or against a real program.
package vocabulary

import "regexp"

// Kind says what a step does or expects.
type Kind int

// These are the kinds of step. Those before Starts set the scene, and those from Shows on are expectations.
const (
	Draws Kind = iota + 1
	Shuffles
	RandomLater
	Today
	File
	Starts
	Types
	TypesIfAsked
	EndsInput
	Shows
	DoesNotShow
	ShowsMatch
	ShowsLine
	ShowsLines
	Dialogue
	ShowsExactly
	Waits
	Ends
	EndsWithStatus
	EndsInFailure
)

// SetsScene reports whether steps of this kind come before the program starts.
func (k Kind) SetsScene() bool { return k < Starts }

// TakesDocString reports whether steps of this kind have a doc string below them.
func (k Kind) TakesDocString() bool {
	return k == File || k == ShowsLines || k == Dialogue || k == ShowsExactly
}

// Definition is one kind of step, with its wording in both languages.
type Definition struct {
	Kind            Kind
	English, Korean Wording
}

// Wording is how a step is written in one language.
type Wording struct {
	Example string
	Meaning string
	Pattern *regexp.Regexp // matches the whole step; at most one of its groups takes part in a match
}

func wording(example, pattern, meaning string) Wording {
	return Wording{example, meaning, regexp.MustCompile("^(?:" + pattern + ")$")}
}

// A Korean particle depends on the sound before it, which is unknown for an outline's <name>.
const (
	subject = ` ?(?:이|가|이\(가\))`
	object  = ` ?(?:을|를|을\(를\))`
	topic   = ` ?(?:은|는|은\(는\))`
	manner  = ` ?(?:으로|로|\(으\)로)`
)

// Definitions lists every step, in the order in which a scenario would use them.
var Definitions = []Definition{
	{Draws,
		wording(`chance draws 4, 3`, `chance draws (.+)`,
			"The program's random calls return these values, in order. It comes before the program starts."),
		wording(`난수가 4, 3 순서로 나온다`, `난수`+subject+` (.+) 순서(?:대)?로 나온다|난수로 (.+?)`+subject+` 나온다`,
			"프로그램이 난수를 뽑을 때마다 이 값을 차례로 돌려줍니다. 프로그램을 시작하기 전에 씁니다.")},
	{Shuffles,
		wording(`a shuffle puts 태웅, 백호 first`, `(?:a|the next) shuffle puts (.+) first`,
			"In the next shuffle these come first, and the rest keep their order. #2 means the list's second element."),
		wording(`섞으면 태웅, 백호가 맨 앞에 온다`, `(?:다시 |또 )?섞으면 (.+?)`+subject+` 맨 ?앞(?:에|으로) (?:온다|나온다)`,
			"다음에 섞을 때 이 값들이 맨 앞에 오고, 나머지는 순서를 지킵니다. 값 대신 2번째처럼 자리를 써도 됩니다.")},
	{RandomLater,
		wording(`later draws are random`, `(?:all |any )?(?:later|further|other) draws are random`,
			"Once the scripted draws or shuffles are used up, more come from a fixed seed."),
		wording(`그 뒤의 난수는 무작위다`, `(?:그 ?뒤의?|그 ?다음의?|이후의?|나머지) 난수는 무작위(?:이?다|로 나온다)`,
			"정해 둔 난수나 섞기를 다 쓴 뒤에는 고정된 시드로 뽑습니다.")},
	{Today,
		wording(`today is 2024-12-13 08:05`, `(?:today is|the date is|it is now) (.+)`,
			"The clock stands at this local time, or at midnight if only a date is given."),
		wording(`오늘은 2024-12-13이다`, `(?:오늘은|오늘 날짜는|지금은) (.+?) ?이?다`,
			"시계가 이 날짜에 멈춰 있습니다. 2024-12-13 08:05처럼 시각을 붙일 수 있고, 없으면 0시입니다.")},
	{File,
		wording(`the file "data/items.csv" holds:`, `the file "(.+)" (?:holds|contains):?`,
			"This game sees the doc string as that file, relative to where the program runs."),
		wording(`파일 "data/items.csv"의 내용은 다음과 같다:`, `(?:파일 "(.+)"|"(.+)" ?파일)의? 내용`+topic+` 다음과 같다:?`,
			`이 판에서는 스텝 아래 """ 사이의 내용이 그 파일이 됩니다. 경로는 프로그램을 실행하는 폴더 기준입니다.`)},
	{Starts,
		wording(`the program starts`, `the program (?:starts|has started)`,
			"Starts the program afresh. Any later step starts it if it is not running yet."),
		wording(`프로그램을 시작한다`, `프로그램`+object+` 시작(?:한다|했다)|프로그램`+subject+` 시작(?:된다|되었다|됐다)`,
			"프로그램을 새로 시작합니다. 이 스텝이 없으면 처음 필요할 때 시작합니다.")},
	{Types,
		wording(`the user types "1,2"`, `the user (?:types|has typed) "(.*)"`,
			"Sends a line, which begins a new screen."),
		wording(`사용자가 "1,2"를 입력한다`, `사용자`+subject+` "(.*)"`+object+` 입력(?:한다|했다)`,
			"한 줄을 입력합니다. 여기서부터 새 화면입니다.")},
	{TypesIfAsked,
		wording(`if asked, the user types "3"`, `if asked,? the user types "(.*)"`,
			"Like the step above, but does nothing if the program has ended."),
		wording(`더 물으면 "3"을 입력한다`, `(?:프로그램`+subject+` )?(?:더 )?물으면 (?:사용자`+subject+` )?"(.*)"`+object+` 입력한다`,
			"위 스텝과 같되, 프로그램이 이미 끝났으면 아무것도 하지 않습니다.")},
	{EndsInput,
		wording(`the input ends`, `the input ends`,
			"Ends the input, as Ctrl-D does."),
		wording(`입력이 끝난다`, `입력`+subject+` 끝난다`,
			"Ctrl-D를 누른 것처럼 입력을 닫습니다.")},
	{Shows,
		wording(`it shows "Sum: 3"`, `it shows "(.+)"`,
			"The screen has the text, on standard output or standard error."),
		wording(`"합: 3"이 나온다`, `"(.+)"`+subject+` 나온다`,
			"표준 출력이나 표준 오류에 이 문자열이 있습니다.")},
	{DoesNotShow,
		wording(`it does not show "[ERROR]"`, `it does not show "(.+)"`,
			"The screen does not have the text by the time the program waits for input or ends."),
		wording(`"[ERROR]"가 나오지 않는다`, `"(.+)"`+subject+` 나오지 않는다`,
			"프로그램이 입력을 기다리거나 끝날 때까지 이 문자열이 나오지 않습니다.")},
	{ShowsMatch,
		wording(`it shows text matching "^Sum: \d+$"`, `it shows text matching "(.+)"`,
			"The screen matches the regular expression, in which ^ and $ are the ends of a line."),
		wording(`정규식 "^합: \d+$"에 맞는 내용이 나온다`, `정규식 "(.+)"에 맞는 내용`+subject+` 나온다`,
			"화면에 정규식과 맞는 부분이 있습니다. ^와 $는 줄의 처음과 끝입니다.")},
	{ShowsLine,
		wording(`it shows the line "Sum: 3"`, `it shows (?:the|a) line "(.+)"`,
			"Standard output has this whole line. A run of spaces counts as one, and those at its ends do not count."),
		wording(`"합: 3" 줄이 나온다`, `"(.+)"(?:이?라는)? ?줄`+subject+` 나온다`,
			"표준 출력에 이 줄이 통째로 있습니다. 연속된 공백은 하나로 보고, 줄 양 끝의 공백은 무시합니다.")},
	{ShowsLines,
		wording(`it shows these lines:`, `it shows (?:these|the following) lines(?: in order)?:?`,
			"Standard output has the doc string's lines, whole and in this order. Other lines may lie between."),
		wording(`다음 줄들이 차례로 나온다:`, `다음 줄들?`+subject+`(?: (?:차례|순서)대?로)? 나온다:?`,
			`표준 출력에 """ 사이의 줄들이 이 순서로 있습니다. 사이에 다른 줄이 끼어도 됩니다.`)},
	{Dialogue,
		wording(`the dialogue goes:`, `the dialog(?:ue)? (?:goes|is):?`,
			`Like the step above, but a line that begins with "> " is typed, and begins a new screen.`),
		wording(`다음과 같이 진행된다:`, `(?:대화가 )?다음과 같이 진행(?:된다|한다):?`,
			`위 스텝과 같되, "> "로 시작하는 줄은 입력합니다. 거기서부터 새 화면입니다.`)},
	{ShowsExactly,
		wording(`it shows exactly:`, `it shows exactly:`,
			"Standard output is the doc string below the step, apart from spaces at the ends of lines."),
		wording(`정확히 다음과 같이 나온다:`, `정확히 다음과 같이 나온다:?`,
			`표준 출력이 스텝 아래 """ 사이에 적은 내용과 같습니다. 줄 끝 공백은 무시합니다.`)},
	{Waits,
		wording(`it waits for input`, `it waits for input`,
			"The program wants an answer, and has not ended."),
		wording(`프로그램이 입력을 기다린다`, `프로그램`+subject+` 입력`+object+` 기다린다`,
			"프로그램이 끝나지 않고 다음 입력을 기다립니다.")},
	{Ends,
		wording(`it ends`, `it ends`,
			"The program ends by itself, with any exit status."),
		wording(`프로그램이 끝난다`, `프로그램`+subject+` 끝난다`,
			"프로그램이 스스로 끝납니다. 종료 코드는 따지지 않습니다.")},
	{EndsWithStatus,
		wording(`it ends with status 0`, `it ends with status (\d+)`,
			"The program ends with this exit status."),
		wording(`프로그램이 종료 코드 0으로 끝난다`, `프로그램`+subject+` 종료 코드 (\d+)`+manner+` 끝난다`,
			"프로그램이 이 종료 코드로 끝납니다.")},
	{EndsInFailure,
		wording(`it ends in failure`, `it ends in failure`,
			"The program ends with any exit status but 0, as it does after an uncaught exception."),
		wording(`프로그램이 오류로 끝난다`, `프로그램`+subject+` (?:오류|실패)로 끝난다`,
			"잡지 않은 예외로 끝날 때처럼, 0이 아닌 종료 코드로 끝납니다.")},
}
