package project

import (
	"path"
	"runtime"

	"dari/internal/text/phrase"
)

func (p Project) buildPython(shop Workshop) (Program, error) {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		names = []string{"py", "python", "python3"} // the last two may only open the Microsoft Store
	}
	python, err := p.tool(names...)
	if err != nil {
		return Program{}, err
	}
	library, err := shop.StandIn("python")
	program := Program{Command: []string{python, p.entry}, Settings: library.RunSettings()}
	for _, replaced := range []string{"random", "datetime"} {
		if file := path.Join(path.Dir(p.entry), replaced+".py"); has(p.Dir, file) {
			program.Notes = append(program.Notes, phrase.New(
				"%s 파일이 Python의 %s 모듈을 가립니다. 파일 이름을 바꾸세요.",
				"The file %s hides Python's own module %s; give it another name.").With(file, replaced))
		}
	}
	return program, err
}
