package main

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var handlerName = regexp.MustCompile(`, (?:\w+\.)?(\w+)\)$`)

// findCode returns the FILE:LINE of a step's code. godog tells only the base name of the file and
// the line that registers the step; if that names a function of the same file, the code is there.
func findCode(tree fs.FS, folder, location string) string {
	base, number, _ := strings.Cut(location, ":")
	line, _ := strconv.Atoi(number)
	for _, dir := range []string{"features/" + folder, "internal/acceptance/shell", "internal/acceptance"} {
		file := path.Join(dir, base)
		text, _ := fs.ReadFile(tree, file) // a file that is not there has no such line
		lines := strings.Split(string(text), "\n")
		if len(text) == 0 || line < 1 || line > len(lines) {
			continue
		}
		if name := handlerName.FindStringSubmatch(lines[line-1]); name != nil {
			declares := func(text string) bool {
				return strings.HasPrefix(text, "func ") && strings.Contains(text, " "+name[1]+"(")
			}
			if at := slices.IndexFunc(lines, declares); at >= 0 {
				line = at + 1
			}
		}
		return fmt.Sprintf("%s:%d", file, line)
	}
	return ""
}
