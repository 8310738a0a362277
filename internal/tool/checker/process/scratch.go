package process

import (
	_ "embed"
	"os"
	"path/filepath"

	"dari/internal/tool"
)

//go:embed like_terminal.cjs
var likeTerminal []byte

const likeTerminalName = "like_terminal.cjs"

// NewScratch makes the temporary folder that drivers keep their files in. A signal removes it too.
func NewScratch(guard tool.Guard) (folder string, remove func(), err error) {
	remove, err = guard.Do(func() error {
		made, err := os.MkdirTemp("", "kata-check-")
		if err != nil {
			return err
		}
		// A runtime reports the real path, and on macOS the temporary folder lies behind a link.
		folder, err = filepath.Abs(made)
		if err == nil {
			folder, err = filepath.EvalSymlinks(folder)
		}
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(folder, likeTerminalName), likeTerminal, 0o666)
	}, func() { _ = os.RemoveAll(folder) })
	return folder, remove, err
}
