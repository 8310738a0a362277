package starter

import (
	"fmt"
	"slices"
	"strings"

	"dari/internal/text/phrase"
)

// port is one that a module with the course's steps gets only on request, so that Play stays short.
type port struct {
	name, kind  string
	declaration string // in package game
	real        string // as main.go passes it
	use         phrase.Phrase
}

var ports = []port{
	{"clock", "Clock", `import "time"

// Clock tells the time. A scenario sets it with "today is".
type Clock interface {
	Now() time.Time
}
`, "scripted.Clock{}", phrase.New(
		"`clock.Now()`로 날짜를 얻습니다. `time.Now()`는 시나리오의 날짜를 모릅니다.",
		"`clock.Now()` tells the scenario's date, which `time.Now()` does not know.")},
	{"files", "Files", `// Files reads files. A scenario may give one its text.
type Files interface {
	// ReadFile takes a path from the module's folder, with slashes.
	ReadFile(path string) (string, error)
}
`, "scripted.Files{}", phrase.New(
		"`files.ReadFile(경로)`로 파일을 읽습니다. `go test`에서 `os.ReadFile`은 시나리오의 파일을 보지 못합니다.",
		"`files.ReadFile(path)` reads the scenario's files, which `os.ReadFile` cannot see under `go test`.")},
	{"shuffler", "Shuffler", `// Shuffler shuffles. A scenario says what comes first.
type Shuffler interface {
	// Shuffle returns the items in a new order, and leaves the given slice as it is.
	Shuffle(items []string) []string
}
`, "scripted.FromEnvironment()", phrase.New(
		"`shuffler.Shuffle(목록)`으로 섞습니다. 무엇이 맨 앞에 올지는 시나리오가 정합니다.",
		"`shuffler.Shuffle(items)` shuffles, and the scenario says what comes first.")},
	{"picker", "Picker", `// Picker draws from a list. A scenario scripts the numbers themselves.
type Picker interface {
	// Pick returns one of the numbers.
	Pick(numbers []int) int
}
`, "scripted.FromEnvironment()", phrase.New(
		"`picker.Pick(목록)`으로 목록에서 하나를 뽑습니다. 시나리오의 난수가 그대로 나옵니다.",
		"`picker.Pick(numbers)` draws one of a list, and returns the scenario's next value.")},
}

// AddPorts gives the game of a mission's module the ports of these names.
func (files Files) AddPorts(names []string) error {
	for _, name := range names {
		if !slices.ContainsFunc(ports, func(p port) bool { return p.name == name }) {
			return fmt.Errorf("there are the ports clock, files, shuffler and picker, but none named %q", name)
		}
	}
	if len(names) == 0 {
		return nil
	}
	var parameters, mocks, reals string
	for _, p := range ports {
		if slices.Contains(names, p.name) {
			files["game/"+p.name+".go"] = "package game\n\n" + p.declaration
			parameters += ", " + p.name + " " + p.kind
			mocks += ", steps." + p.kind + "()"
			reals += ", " + p.real
			for _, readme := range []string{"README.md", "README.ko.md", "README.en.md"} {
				files.insertAfter(readme, "`Play`는 포트로만 바깥과 만납니다.\n\n", "- "+p.use.Ko+"\n")
				files.insertAfter(readme, "`Play` meets the world only through its ports.\n\n", "- "+p.use.En+"\n")
			}
		}
	}
	files.insertAfter("game/game.go", "chance Chance", parameters)
	files.insertAfter("features/steps_test.go", "played.Pausing(input), output, chance", mocks)
	files.insertAfter("main.go", "console, scripted.FromEnvironment()", reals)
	return nil
}

func (files Files) insertAfter(name, code, more string) {
	if text, exists := files[name]; exists {
		files[name] = strings.Replace(text, code, code+more, 1)
	}
}
