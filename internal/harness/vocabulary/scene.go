package vocabulary

import (
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"dari/internal/text/phrase"
)

// Scene is all that a scenario sets before the program starts. The zero value sets nothing.
type Scene struct {
	Draws         []string
	Shuffles      [][]string // what comes first in each
	IsRandomLater bool
	Now           time.Time         // only its date and time of day count
	Files         map[string]string // by their paths, which are relative and have slashes
}

// CanRunOut reports whether a program may ask for a draw or a shuffle that the scene cannot give.
func (s Scene) CanRunOut() bool { return len(s.Draws)+len(s.Shuffles) > 0 }

// Variables is the scene as a program's environment has it. A variable that is empty here must not be set.
func (s Scene) Variables() map[string]string {
	var shuffles []string
	for _, first := range s.Shuffles {
		shuffles = append(shuffles, strings.Join(first, ","))
	}
	variables := map[string]string{
		"KATA_DRAWS":    strings.Join(s.Draws, ","),
		"KATA_SHUFFLES": strings.Join(shuffles, ";"),
		"KATA_SEED":     "",
		"KATA_NOW":      "",
	}
	if s.IsRandomLater {
		variables["KATA_SEED"] = "20241213"
	}
	if !s.Now.IsZero() {
		variables["KATA_NOW"] = s.Now.Format("2006-01-02T15:04:05")
	}
	return variables
}

func (s Scene) describe(lang phrase.Lang) string {
	var lines []string
	variables := s.Variables()
	if s.Draws != nil {
		lines = append(lines, lang.Say("정해 둔 난수: %s", "The scripted draws: %s", strings.Join(s.Draws, ", ")))
	}
	if s.Shuffles != nil {
		firsts := strings.ReplaceAll(variables["KATA_SHUFFLES"], ";", "; ")
		lines = append(lines, lang.Say("섞을 때마다 맨 앞에 오는 것: %s", "What comes first in each shuffle: %s", firsts))
	}
	if !s.Now.IsZero() {
		lines = append(lines, lang.Say("오늘 날짜: %s", "Today is %s", s.Now.Format("2006-01-02 15:04")))
	}
	return strings.Join(lines, "\n")
}

func (s *Steps) setScene(set func(*Scene)) error {
	if s.hasStarted {
		return phrase.Errorf(
			"프로그램을 시작한 뒤에는 난수, 날짜, 파일을 정할 수 없습니다. 배경을 포함해 입력하거나 확인하는 스텝보다 앞에 쓰세요",
			"the scene is set after the program has started; put this before any step that plays, in a Background too")
	}
	set(&s.Scene)
	return nil
}

func (s *Steps) chanceDraws(list string) error {
	values, err := valuesOf(list)
	if err != nil {
		return err
	}
	return s.setScene(func(scene *Scene) { scene.Draws = append(scene.Draws, values...) })
}

// The contract writes a place in a shuffled list as #2.
var koreanPlace = regexp.MustCompile(`^(\d+) ?번째$`)

func (s *Steps) aShufflePutsFirst(list string) error { return s.shufflesPutFirst(1, list) }

func (s *Steps) shufflesPutFirst(times int, list string) error {
	if times < 1 || times > 1000 {
		return phrase.Errorf("섞는 횟수는 1번에서 1000번까지입니다", "give from 1 to 1000 shuffles")
	}
	values, err := valuesOf(list)
	if err != nil {
		return err
	} else if strings.Contains(list, ";") {
		return phrase.Errorf("섞을 값에는 세미콜론을 쓸 수 없습니다", "a value in a shuffle cannot have a semicolon")
	}
	for i, value := range values {
		values[i] = koreanPlace.ReplaceAllString(value, "#$1")
	}
	return s.setScene(func(scene *Scene) {
		scene.Shuffles = append(scene.Shuffles, slices.Repeat([][]string{values}, times)...)
	})
}

// A value that is a word may be written in quotes, as the text of every other step is.
func valuesOf(list string) (values []string, err error) {
	for value := range strings.SplitSeq(list, ",") {
		values = append(values, strings.Trim(value, " \t\""))
	}
	if slices.Contains(values, "") {
		err = phrase.Errorf("빈 값이 있습니다. 값 사이에 쉼표를 하나씩 쓰세요", "a draw is empty; write values with one comma between them")
	}
	return values, err
}

func (s *Steps) laterDrawsAreRandom() error {
	return s.setScene(func(scene *Scene) { scene.IsRandomLater = true })
}

func (s *Steps) todayIs(written string) error {
	for _, date := range []string{"2006-1-2", "2006년 1월 2일"} {
		for _, clock := range []string{"", " 15:04", " 15:04:05", "T15:04", "T15:04:05"} {
			if now, err := time.Parse(date+clock, strings.Trim(written, `"`)); err == nil && now.Year() > 1 {
				return s.setScene(func(scene *Scene) { scene.Now = now })
			}
		}
	}
	return phrase.Errorf("있는 날짜를 2024-12-13이나 2024-12-13 08:05 꼴로 쓰세요",
		"write a date that exists, as 2024-12-13 or 2024-12-13 08:05")
}

// A feature must mean the same on every system, so Windows' backslashes and drives are refused on all.
func (s *Steps) theFilesHold(list string, text *DocString) error {
	content := text.Content
	if content != "" {
		content += "\n"
	}
	files := map[string]string{}
	maps.Copy(files, s.Scene.Files)
	for _, name := range textsIn(list) {
		if name = path.Clean(name); !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `\:`) {
			return phrase.Errorf("경로는 프로그램의 폴더 안에 있어야 합니다. data/items.csv처럼 /로 나눈 상대 경로를 쓰세요",
				"the path must stay inside the program's folder; write a relative one with slashes, as in data/items.csv")
		}
		files[name] = content
	}
	return s.setScene(func(scene *Scene) { scene.Files = files })
}
