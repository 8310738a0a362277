// Package vocabulary holds the steps in which any console kata can be written, in English and Korean.
// They play whatever Program they are given, so go test and kata check come to the same verdict.
package vocabulary

import "dari/internal/text/phrase"

// Program is the game under test: Play on its mocked ports, or a process.
type Program interface {
	Start(Scene) error
	Type(line string)
	EndInput()
	// Screen returns what was printed since the last answer, once the program waits for input or has
	// ended. If isEnough is given, it may return as soon as that holds.
	Screen(isEnough func(Output) bool) (Output, error)
	// Receipt is what the program has used of the scripted chance and date so far.
	Receipt() []string
}

// Steps is the state of one scenario.
type Steps struct {
	Program Program
	Lang    phrase.Lang // in which a failure is worded
	Scene   Scene

	definitions  Definitions
	hasStarted   bool
	latest       Output
	questions    []string // that have been answered
	lastQuestion string
	answer       *string  // the last one
	held         []string // by "if asked"
	looksAtDraws bool
	expects      bool // some step has checked something
}

// Registry is a godog.ScenarioContext, or the checker's Definitions.
type Registry interface{ Step(pattern, function any) }

// Define registers each step in both languages. A Korean particle depends on the sound before
// it, which is unknown for an outline's <name>, so any of its forms will do.
func (s *Steps) Define(sc Registry) {
	sc.Step(`^chance draws (.+)$`, s.chanceDraws)
	sc.Step(`^난수[이가] (.+) 순서대?로 나온다$`, s.chanceDraws)
	sc.Step(`^난수로 (.+?) ?(?:이|가|이\(가\)) 나온다$`, s.chanceDraws)
	sc.Step(`^(?:a|the next) shuffle puts (.+) first$`, s.aShufflePutsFirst)
	sc.Step(`^(?:다시 |또 )?섞으면 (.+?) ?(?:이|가|이\(가\)) 맨 ?앞(?:에|으로) 나?온다$`, s.aShufflePutsFirst)
	sc.Step(`^(\d+) shuffles put (.+) first$`, s.shufflesPutFirst)
	sc.Step(`^(\d+) ?번 섞는 동안 (.+?) ?(?:이|가|이\(가\)) 맨 ?앞(?:에|으로) 나?온다$`, s.shufflesPutFirst)
	sc.Step(`^(?:all |any )?(?:later |further |other )?draws are random$`, s.laterDrawsAreRandom)
	sc.Step(`^(?:그 ?뒤의? |그 ?다음의? |이후의? |나머지 )?난수는 무작위(?:이?다|로 나온다)$`, s.laterDrawsAreRandom)
	sc.Step(`^(?:today is|the date is|it is now) (.+)$`, s.todayIs)
	sc.Step(`^(?:오늘은|오늘 날짜는|지금은) (.+?) ?이?다$`, s.todayIs)
	sc.Step(`^the files? "(.+)" (?:holds?|contains?):?$`, s.theFilesHold)
	sc.Step(`^파일 "(.+)"의? 내용[은는] 다음과 같다:?$`, s.theFilesHold)
	sc.Step(`^"(.+)" ?파일의? 내용[은는] 다음과 같다:?$`, s.theFilesHold)

	sc.Step(`^the program (?:starts|has started)$`, s.theProgramStarts)
	sc.Step(`^프로그램(?:[을를] 시작(?:한다|했다)|[이가] 시작(?:된다|되었다|됐다))$`, s.theProgramStarts)
	sc.Step(`^the user (?:types|has typed) "(.*)"$`, s.theUserTypes)
	sc.Step(`^사용자[이가] "(.*)" ?(?:을|를|을\(를\)) 입력(?:한다|했다)$`, s.theUserTypes)
	sc.Step(`^the user (?:types|has typed) "(.*)" in turn$`, s.theUserTypesInTurn)
	sc.Step(`^사용자[이가] "(.*)" ?(?:을|를|을\(를\)) 차례로 입력(?:한다|했다)$`, s.theUserTypesInTurn)
	sc.Step(`^if asked,? the user types "(.*)"$`, s.ifAskedTheUserTypes)
	sc.Step(`^(?:프로그램[이가] )?(?:더 )?물으면 (?:사용자[이가] )?"(.*)" ?(?:을|를|을\(를\)) 입력한다$`, s.ifAskedTheUserTypes)
	sc.Step(`^(?:the input ends|입력[이가] 끝난다)$`, s.theInputEnds)

	sc.Step(`^it says "(.+)"$`, s.itSays)
	sc.Step(`^"(.+)"(?:이|\(이\))?라고 알려 ?(?:준다|줬다|주었다)$`, s.itSays)
	sc.Step(`^it (?:asks|has asked) "(.+)"$`, s.itAsks)
	sc.Step(`^"(.+)"(?:이|\(이\))?라고 (?:묻는다|물었다)$`, s.itAsks)
	sc.Step(`^it does not say "(.+)"$`, s.itDoesNotSay)
	sc.Step(`^"(.+)"(?:이|\(이\))?라고 알려 ?주지 않(?:는다|았다)$`, s.itDoesNotSay)
	sc.Step(`^it says "(.+)" (\d+) times?$`, s.itSaysSoManyTimes)
	sc.Step(`^"(.+)"(?:이|\(이\))?라고 (\d+) ?번 알려 ?준다$`, s.itSaysSoManyTimes)
	sc.Step(`^unless it refuses with \[ERROR\],? it says "(.+)"$`, s.unlessItRefusesItSays)
	sc.Step(`^\[ERROR\]로 거절하지 않는다면,? "(.+)"(?:이|\(이\))?라고 알려 ?준다$`, s.unlessItRefusesItSays)
	sc.Step(`^(?:it says in this order|다음을 차례로 알려 ?준다):?$`, s.itSaysInOrder)
	sc.Step(`^(?:the game goes like this|(?:게임|프로그램)이 다음과 같이 흘러간다):?$`, s.theGameGoesLikeThis)

	sc.Step(`^it (?:accepts|has accepted) the answer$`, s.itAcceptsTheAnswer)
	sc.Step(`^프로그램이 그 입력을 받아들(?:인다|였다)$`, s.itAcceptsTheAnswer)
	sc.Step(`^it (?:refuses|has refused) the answer$`, s.itRefusesTheAnswer)
	sc.Step(`^프로그램이 그 입력을 거절(?:한다|했다)$`, s.itRefusesTheAnswer)
	sc.Step(`^(?:it asks the same question again|프로그램이 같은 질문을 다시 한다)$`, s.itAsksTheSameQuestionAgain)

	sc.Step(`^it draws from (-?\d+) to (-?\d+)$`, s.itDrawsFrom)
	sc.Step(`^프로그램이 난수를 (-?\d+)부터 (-?\d+)까지에서 뽑는다$`, s.itDrawsFrom)
	sc.Step(`^it draws with "(.+)"$`, s.itDrawsWith)
	sc.Step(`^프로그램이 난수를 "(.+)" ?(?:으로|로|\(으\)로) 뽑는다$`, s.itDrawsWith)

	sc.Step(`^it shows "(.+)"$`, s.itShows)
	sc.Step(`^"(.+)" ?(?:이|가|이\(가\)) 나온다$`, s.itShows)
	sc.Step(`^it does not show "(.+)"$`, s.itDoesNotShow)
	sc.Step(`^"(.+)" ?(?:이|가|이\(가\)) 나오지 않는다$`, s.itDoesNotShow)
	sc.Step(`^it shows text matching "(.+)"$`, s.itShowsTextMatching)
	sc.Step(`^정규식 "(.+)"에 맞는 내용[이가] 나온다$`, s.itShowsTextMatching)
	sc.Step(`^it shows (?:the|a) line "(.+)"$`, s.itShowsTheLine)
	sc.Step(`^"(.+)"(?:이?라는)? ?줄[이가] 나온다$`, s.itShowsTheLine)
	sc.Step(`^it shows (?:these|the following) lines(?: in order)?:?$`, s.itShowsTheseLines)
	sc.Step(`^다음 줄들?[이가](?: (?:차례|순서)대?로)? 나온다:?$`, s.itShowsTheseLines)
	sc.Step(`^the dialog(?:ue)? (?:goes|is):?$`, s.theDialogueGoes)
	sc.Step(`^(?:대화가 )?다음과 같이 진행(?:된다|한다):?$`, s.theDialogueGoes)
	sc.Step(`^(?:it shows exactly:|정확히 다음과 같이 나온다:?)$`, s.itShowsExactly)

	sc.Step(`^(?:it waits for input|프로그램[이가] 입력[을를] 기다린다)$`, s.itWaitsForInput)
	sc.Step(`^(?:it ends|프로그램[이가] 끝난다)$`, s.itEnds)
	sc.Step(`^(?:it ends normally|프로그램[이가] 정상적으로 끝난다)$`, s.itEndsNormally)
	sc.Step(`^it ends with the error "(.+)"$`, s.itEndsWithTheError)
	sc.Step(`^프로그램[이가] "(.+)" ?(?:오류|예외)로 끝난다$`, s.itEndsWithTheError)
	sc.Step(`^it ends with status (\d+)$`, s.itEndsWithStatus)
	sc.Step(`^프로그램[이가] 종료 코드 (\d+) ?(?:으로|로|\(으\)로) 끝난다$`, s.itEndsWithStatus)
	sc.Step(`^(?:it ends in failure|프로그램[이가] (?:오류|실패)로 끝난다)$`, s.itEndsInFailure)
	sc.Step(`^(?:it does not end with an error|프로그램[이가] 오류로 끝나지 않는다)$`, s.itDoesNotEndWithAnError)
}
