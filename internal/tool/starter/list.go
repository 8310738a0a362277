package starter

import (
	"cmp"
	"strings"

	"dari/internal/text/phrase"
)

// ForFeatures is a module with these feature files and the course's steps, which speaks this language. Its
// README and its site bear the title, if there is one.
//
// Every such module has the same name, so that any folder's name will do, and a coach can run bin/mission
// for a whole class.
func ForFeatures(features map[string]string, title string, lang phrase.Lang) (Files, error) {
	files := Files{}
	if title != "" {
		files["features/README.md"] = "# " + title + "\n"
	}
	for name, text := range features {
		files["features/"+name] = text
	}
	err := module{
		name:     "mission",
		title:    cmp.Or(title, lang.Say("기능 목록으로 시작하는 카타", "A kata from a requirement list")),
		rules:    lang.Say("--features features --lang ko", "--features features"),
		layers:   []string{"all", "list"},
		packages: []string{"player", "feature", "screen", "terminal", "vocabulary", "course", "scripted"},
	}.addTo(files)
	if lang == phrase.Korean {
		files.putKoreanFirst()
	}
	return files, err
}

func (files Files) putKoreanFirst() {
	files["README.en.md"] = strings.Replace(files["README.md"], "(README.ko.md)", "(README.md)", 1)
	files["README.md"] = strings.Replace(files["README.ko.md"], "(README.md)", "(README.en.md)", 1)
	delete(files, "README.ko.md")
}

// Blank is that module with one small rule.
func Blank(lang phrase.Lang) (Files, error) {
	name := lang.Say("01-인사.feature", "01-greeting.feature")
	return ForFeatures(map[string]string{name: greeting.In(lang)}, "", lang)
}

var greeting = phrase.New(`# language: ko
기능: 인사
  이 예제를 지우고 내 규칙을 적으세요.

  @R-01
  규칙: 이름을 받아 인사한다

    시나리오: 하늘에게 인사
      만약 사용자가 "하늘"을 입력한다
      그러면 "안녕하세요, 하늘"이 나온다
      그리고 프로그램이 끝난다
`, `Feature: Greeting
  Replace this example with rules of your own.

  @R-01
  Rule: The program greets the user by name

    Scenario: Ann is greeted
      When the user types "Ann"
      Then it shows "Hello, Ann"
      And it ends
`)
