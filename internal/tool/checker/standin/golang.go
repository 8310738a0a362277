package standin

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// GoOverlay writes an overlay for go build into the folder, and returns its path. With it, a program
// signals each read of standard input. Go has no way to load code into a program from outside.
func GoOverlay(goroot, folder string) (string, error) {
	const read = "func (f *File) Read("
	original := filepath.Join(goroot, "src", "os", "file.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	if !strings.Contains(string(source), read) || !strings.Contains(string(source), `"runtime"`) {
		return "", errors.New("this Go's package os reads in an unknown way")
	}
	signalling, _ := files.ReadFile("files/go/read.go.txt") // it is embedded
	changed := strings.Replace(string(source), read, "func (f *File) plainRead(", 1) + string(signalling)
	replacement, path := filepath.Join(folder, "file.go"), filepath.Join(folder, "overlay.json")
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": {original: replacement}}) // only strings
	return path, errors.Join(os.WriteFile(replacement, []byte(changed), 0o666), os.WriteFile(path, overlay, 0o666))
}
