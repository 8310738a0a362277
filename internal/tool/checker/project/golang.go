package project

import (
	"path/filepath"
	"regexp"
	"strings"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/standin"
)

var mainPackage = regexp.MustCompile(`(?m)^main (\S+)`)

func (p Project) buildGo(shop Workshop) (Program, error) {
	if _, err := p.tool("go"); err != nil {
		return Program{}, err
	}
	settings := []standin.Setting{{Name: "GOTMPDIR", Value: shop.Out}}
	listed, err := shop.Run(settings, "go", "list", "-e", "-find", "-f", "{{if or .GoFiles .CgoFiles}}{{.Name}} {{.ImportPath}}{{end}}", "./...")
	if err != nil {
		return Program{}, err
	}
	main, err := onlyMain(listed)
	if err != nil {
		return Program{}, err
	}
	program := filepath.Join(shop.Out, "program.exe") // only Windows needs the ending
	build := []string{"go", "build", "-buildvcs=false", "-o", program}
	// Go refuses an overlay of a toolchain that it has downloaded. Such a program is judged without signals.
	folders, _ := shop.Run(settings, "go", "env", "GOROOT", "GOMODCACHE")
	goroot, cache, _ := strings.Cut(strings.TrimSpace(folders), "\n")
	if overlay, err := standin.GoOverlay(goroot, shop.Out); err == nil && !strings.HasPrefix(goroot, cache) {
		build = append(build, "-overlay", overlay)
	}
	_, err = shop.Run(settings, append(build, main)...)
	return Program{Command: []string{program}}, err
}

// onlyMain prefers a program that all the others lie below, such as one at the module's root.
func onlyMain(listed string) (string, error) {
	var mains []string
	for _, found := range mainPackage.FindAllStringSubmatch(listed, -1) {
		if len(mains) == 0 || !strings.HasPrefix(found[1], mains[0]+"/") {
			mains = append(mains, found[1])
		}
	}
	switch len(mains) {
	case 0:
		return "", phrase.Errorf("모듈에 main 패키지가 없습니다", "the module has no package main")
	case 1:
		return mains[0], nil
	}
	return "", phrase.Errorf("main 패키지가 여럿입니다: %s\n%s", "the module has several programs: %s\n%s",
		some(mains), giveACommand)
}
