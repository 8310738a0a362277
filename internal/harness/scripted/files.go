package scripted

import "os"

// Files reads real files. kata check runs the program in a folder that has the scenario's.
type Files struct{}

// ReadFile returns a file's text.
func (Files) ReadFile(path string) (string, error) {
	text, err := os.ReadFile(path)
	return string(text), err
}
