package project

import "runtime"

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
	return Program{Command: []string{python, p.entry}, Settings: library.RunSettings()}, err
}
