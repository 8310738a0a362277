package confine

import (
	"path/filepath"
	"regexp"
)

// Word matches what may be a path or a program's name, in a shell's line or in a list of paths or options.
var Word = regexp.MustCompile(`(?:\b[A-Za-z]:\\)?[^\s"'=:;,<>|&()]+`)

// Resolve returns the absolute path of something that exists, without links.
func Resolve(path string) (string, error) {
	whole, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(whole)
}

// IsIn reports whether a path is the folder, or lies below it.
func IsIn(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}
