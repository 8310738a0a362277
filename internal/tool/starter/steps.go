package starter

import (
	"embed"
	"go/format"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"dari/internal/text/phrase"
)

// The folder is the module with every exercise solved and every bug planted, so it is compiled and run in place.
// A file such as README.ko.md takes the place of README.md in a Korean module.
//
//go:embed steps
var solvedSteps embed.FS

var (
	ownImport   = regexp.MustCompile(`"dari/internal/tool/starter/(steps|layers/bridge)/`)
	importLine  = regexp.MustCompile(`(?m)^\t"(?:.*/)?(\w+)"\n`)
	todoLine    = regexp.MustCompile(`.*TODO: .*\n`)
	bilingual   = regexp.MustCompile(`((?:TODO|Feature|Scenario|Outline): )(.*) \| (.*)`) // English | Korean
	plantedCode = regexp.MustCompile(`(?m)^\t+(switch \{\n\t+case|if) planted\((?s:.*?)\t\}\n|^.*planted.*\n`)
	answerCode  = regexp.MustCompile(`(?m)(^\t// TODO: .*\n)(?:\t.*\n)*` + // to the end of the function,
		`|(^ *(?://|#) TODO: .*\n)(?s:.*)` + // or, outside one, to the end of the file,
		`|.*// the rule of exercise 8\n.*\n.*\n`) // or the game's new rule
)

// Steps is a module whose game and features are given, and whose steps the learner writes.
func Steps(lang phrase.Lang) (Files, error) {
	mocks, err := layers.ReadFile("layers/bridge/game/mock/ports.go") // The ports are the same.
	if err != nil {
		return nil, err
	}
	files := Files{"game/mock/ports.go": string(mocks)}
	return files, fs.WalkDir(solvedSteps, "steps", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.Contains(file, ".ko.") {
			return err
		}
		name, kind := strings.TrimSuffix(strings.TrimPrefix(file, "steps/"), ".tmpl"), path.Ext(file)
		source, err := solvedSteps.ReadFile(strings.TrimSuffix(file, kind) + "." + lang.Code() + kind)
		if err != nil {
			source, err = solvedSteps.ReadFile(file)
		}
		text := ownImport.ReplaceAllString(strings.TrimPrefix(string(source), "//go:build starter\n\n"), `"steps/`)
		files.addUnsolved(name, bilingual.ReplaceAllString(text, phrase.New("$1$3", "$1$2").In(lang)))
		return err
	})
}

// addUnsolved adds a file with its answers cut out and, if it had any, a whole copy under answers.
func (files Files) addUnsolved(name, solved string) {
	if name == "game/game.go" {
		files["features/testdata/game.go"], solved = solved, plantedCode.ReplaceAllString(solved, "")
	}
	files[name] = solved
	if answerCode.MatchString(solved) {
		files[name] = tidy(answerCode.ReplaceAllString(solved, "$1$2"))
		files["answers/"+name] = tidy(todoLine.ReplaceAllString(solved, ""))
	}
}

// tidy drops the imports that a cut has left unused. A feature is not Go, and stays as it is.
func tidy(text string) string {
	for _, found := range importLine.FindAllStringSubmatch(text, -1) {
		if !regexp.MustCompile(found[1] + `\.[A-Z]`).MatchString(text) {
			text = strings.Replace(text, found[0], "", 1)
		}
	}
	if code, err := format.Source([]byte(text)); err == nil {
		return string(code)
	}
	return text
}
