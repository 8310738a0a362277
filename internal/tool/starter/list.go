package starter

// Every module made from a list has the same name, so that any folder's name will do, and a coach
// can run bin/mission for a whole class.
var listModule = module{"mission", "--features features", []string{"all", "list"}, []string{"player", "feature", "screen", "terminal", "vocabulary", "course", "scripted"}}

// ForFeatures is a module for a kata of one's own, with these feature files and the course's steps.
func ForFeatures(features map[string]string) (Files, error) {
	files := Files{}
	for name, text := range features {
		files["features/"+name] = text
	}
	return files, listModule.addTo(files)
}

// Blank is that module with one small rule, in English or else in Korean.
func Blank(isKorean bool) (Files, error) {
	if isKorean {
		return ForFeatures(map[string]string{"01-인사.feature": `# language: ko
기능: 인사
  이 예제를 지우고 내 규칙을 적으세요.

  @R-01
  규칙: 이름을 받아 인사한다

    시나리오: 하늘에게 인사
      만약 사용자가 "하늘"을 입력한다
      그러면 "안녕하세요, 하늘"이 나온다
      그리고 프로그램이 끝난다
`})
	}
	return ForFeatures(map[string]string{"01-greeting.feature": `Feature: Greeting
  Replace this example with rules of your own.

  @R-01
  Rule: The program greets the user by name

    Scenario: Ann is greeted
      When the user types "Ann"
      Then it shows "Hello, Ann"
      And it ends
`})
}
