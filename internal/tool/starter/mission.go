package starter

import (
	"cmp"
	"maps"
	"strings"
	"testing/fstest"

	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
)

// Mission is a kata in the general steps.
type Mission struct {
	Title     string            // of its README and its site, if it has one
	Features  map[string]string // by their file names
	Lang      phrase.Lang
	FirstTest string // an assertion to begin with
}

// Files is the mission's module. Every such module has the same name, so that any folder's name will do, and
// a coach can run bin/mission for a whole class.
func (m Mission) Files() (Files, error) {
	files, folder := Files{}, fstest.MapFS{}
	if m.Title != "" {
		files["features/README.md"] = "# " + m.Title + "\n"
	}
	for name, text := range m.Features {
		files["features/"+name], folder[name] = text, &fstest.MapFile{Data: []byte(text)}
	}
	features, _ := feature.Load(folder, "features") // go test will report a mistake
	about, sampleFiles := introduce(features)
	maps.Copy(files, sampleFiles)
	tag, steps := firstExample(features)
	err := module{
		name: "mission",
		blanks: []string{
			"{{title}}", cmp.Or(m.Title, m.Lang.Say("기능 목록으로 시작하는 카타", "A kata from a requirement list")),
			"{{rules}}", m.Lang.Say("--features features --lang ko", "--features features"),
			"{{about}}", about, "{{tag}}", tag, "{{steps}}", cmp.Or(steps, greetingSteps.In(m.Lang)),
			"{{test}}", cmp.Or(m.FirstTest, m.Lang.Say(
				`assert.Equal(t, "안녕하세요, 하늘", Greet("하늘"))`, `assert.Equal(t, "Hello, Ann", Greet("Ann"))`)),
		},
		layers:   []string{"all", "list"},
		packages: []string{"player", "feature", "screen", "terminal", "vocabulary", "course", "scripted"},
	}.addTo(files)
	if m.Lang == phrase.Korean {
		files.putKoreanFirst()
	}
	return files, err
}

// introduce returns, in Markdown, what the game is and its sample game, with the files that this game reads.
func introduce(features []feature.Feature) (about string, files map[string]string) {
	about, game, sample := feature.Introduce(features)
	if game == "" {
		return "", nil
	}
	scene, _ := vocabulary.Rehearse(sample)
	return "\n" + about + "\n\n```text\n" + game + "\n```\n", scene.Files
}

// firstExample returns the first rule's tag, and the first steps that need no doc string.
func firstExample(features []feature.Feature) (tag, steps string) {
	for _, rule := range feature.Rules(features) {
		if rule.HasTag(feature.Sample) {
			continue
		}
		tag = cmp.Or(tag, "@"+rule.ID)
		for _, c := range rule.Cases() {
			for _, step := range c.Steps {
				if step.Argument == nil {
					steps += step.Keyword + step.Text + "\n"
				}
			}
			if steps != "" {
				return tag, strings.TrimSuffix(steps, "\n")
			}
		}
	}
	return tag, ""
}

func (files Files) putKoreanFirst() {
	files["README.en.md"] = strings.Replace(files["README.md"], "(README.ko.md)", "(README.md)", 1)
	files["README.md"] = strings.Replace(files["README.ko.md"], "(README.md)", "(README.en.md)", 1)
	delete(files, "README.ko.md")
}

// Blank is that module with one small rule.
func Blank(lang phrase.Lang) (Files, error) {
	name := lang.Say("01-인사.feature", "01-greeting.feature")
	return Mission{Features: map[string]string{name: greeting.In(lang)}, Lang: lang}.Files()
}

var greetingSteps = phrase.New(
	"만약 사용자가 \"하늘\"을 입력한다\n그러면 \"안녕하세요, 하늘\"이라고 알려 준다",
	"When the user types \"Ann\"\nThen it says \"Hello, Ann\"")

var greeting = phrase.New(`# language: ko
기능: 인사
  이 예제를 지우고 내 규칙을 적으세요.

  @R-01
  규칙: 이름을 받아 인사한다

    시나리오: 하늘에게 인사
      만약 사용자가 "하늘"을 입력한다
      그러면 "안녕하세요, 하늘"이라고 알려 준다
      그리고 프로그램이 끝난다
`, `Feature: Greeting
  Replace this example with rules of your own.

  @R-01
  Rule: The program greets the user by name

    Scenario: Ann is greeted
      When the user types "Ann"
      Then it says "Hello, Ann"
      And it ends
`)
