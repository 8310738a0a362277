package starter

import (
	"fmt"
	"slices"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
)

// port is one that a module with the course's steps gets only on request, so that Play stays short.
type port struct {
	name, kind  string
	declaration string // in package game
	real        string // as main.go passes it
}

var ports = []port{
	{"clock", "Clock", `import "time"

// Clock tells the time. A scenario sets it with "today is".
type Clock interface {
	Now() time.Time
}
`, "scripted.Clock{}"},
	{"files", "Files", `// Files reads files. A scenario may give one its text.
type Files interface {
	// ReadFile takes a path from the module's folder, with slashes.
	ReadFile(path string) (string, error)
}
`, "scripted.Files{}"},
	{"shuffler", "Shuffler", `// Shuffler shuffles. A scenario says what comes first.
type Shuffler interface {
	// Shuffle returns the items in a new order, and leaves the given slice as it is.
	Shuffle(items []string) []string
}
`, "scripted.FromEnvironment()"},
}

// PortsFor names the ports that the features' steps need.
func PortsFor(features []feature.Feature) (names []string) {
	for _, c := range feature.Cases(features) {
		scene, _ := vocabulary.Rehearse(c)
		needs := map[string]bool{"clock": !scene.Now.IsZero(), "files": scene.Files != nil, "shuffler": scene.Shuffles != nil}
		for _, p := range ports {
			if needs[p.name] && !slices.Contains(names, p.name) {
				names = append(names, p.name)
			}
		}
	}
	return names
}

// AddPorts gives the game of a mission's module the ports of these names.
func (files Files) AddPorts(names []string) error {
	for _, name := range names {
		if !slices.ContainsFunc(ports, func(p port) bool { return p.name == name }) {
			return fmt.Errorf("there are the ports clock, files and shuffler, but none named %q", name)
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
		}
	}
	files.insertAfter("game/game.go", "chance Chance", parameters)
	files.insertAfter("features/steps_test.go", "played.Pausing(input), output, chance", mocks)
	files.insertAfter("main.go", "console, scripted.FromEnvironment()", reals)
	return nil
}

func (files Files) insertAfter(name, code, more string) {
	files[name] = strings.Replace(files[name], code, code+more, 1)
}
