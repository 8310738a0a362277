package process

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"dari/internal/tool"
	"dari/internal/tool/checker/confine"
	"dari/internal/tool/checker/standin"
)

//go:embed like_terminal.cjs
var likeTerminal []byte

const likeTerminalName = "like_terminal.cjs"

func (d *Driver) likeTerminal() string { return filepath.Join(d.Folders.Scratch, likeTerminalName) }

// NewScratch makes the temporary folder that drivers keep their files in. A signal removes it too.
func NewScratch(guard tool.Guard) (folder string, remove func(), err error) {
	remove, err = guard.Do(func() error {
		parent, err := temporaryFolder()
		if err == nil {
			folder, err = os.MkdirTemp(parent, "kata-check-")
		}
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(folder, likeTerminalName), likeTerminal, 0o666)
	}, func() { confine.Room(folder).Remove() })
	return folder, remove, err
}

// The folder's path goes into lists of paths and into quoted options, in which these cannot be escaped.
const unquotable = standin.PathSeparator + "\"=\\\n"

// temporaryFolder is the user's, or else another whose path the runtimes can be given.
func temporaryFolder() (string, error) {
	// A runtime reports the real path, and on macOS the temporary folder lies behind a link.
	users, err := confine.Resolve(os.TempDir())
	if err != nil {
		return "", err
	}
	cache, _ := os.UserCacheDir() // there may be none
	for _, candidate := range []string{users, "/tmp", cache} {
		path, err := filepath.EvalSymlinks(candidate)
		if err == nil && filepath.IsAbs(path) && !strings.ContainsAny(filepath.ToSlash(path), unquotable) {
			return path, nil
		}
	}
	return "", fmt.Errorf("the path %s has one of %q; set TMPDIR to another", os.TempDir(), unquotable)
}
