package folder

import (
	"os"
	"path/filepath"
	"strings"

	"dari/internal/tool/checker/confine"
)

// Move returns a command, given for the learner's folder, as it must be given in the copy: ../main.py becomes
// absolute, and a path into the folder leads into the copy. It also lists what the command names outside.
func (l Loan) Move(command []string) (moved, outside []string) {
	move := func(path string) (string, bool) {
		whole := path
		if !filepath.IsAbs(path) {
			whole = filepath.Join(l.origin, path)
		}
		// A slash alone is more often a sign than the root.
		if _, err := os.Lstat(whole); err != nil || path == "" || path == "/" || filepath.IsLocal(path) {
			return path, false
		}
		above, _ := filepath.EvalSymlinks(filepath.Dir(whole)) // it exists
		inner, err := filepath.Rel(l.origin, filepath.Join(above, filepath.Base(whole)))
		if err == nil && filepath.IsLocal(inner) {
			return filepath.Join(l.Dir, inner), true
		}
		outside = append(outside, whole)
		return whole, true
	}
	for i, arg := range command {
		if path, isPath := move(arg); isPath {
			moved = append(moved, path)
			continue
		}
		isShellLine := i > 0 && (command[i-1] == "-c" || strings.EqualFold(command[i-1], "/C"))
		var changed strings.Builder
		done := 0
		for _, at := range confine.Word.FindAllStringIndex(arg, -1) {
			word := arg[at[0]:at[1]]
			path, _ := move(word)
			isQuoted := strings.Count(arg[:at[0]], `"`)%2 == 1 || strings.Count(arg[:at[0]], `'`)%2 == 1
			if isShellLine && !isQuoted && confine.Word.FindString(path) != path {
				path = `"` + path + `"`
			}
			changed.WriteString(arg[done:at[0]] + path)
			done = at[1]
		}
		moved = append(moved, changed.String()+arg[done:])
	}
	return moved, outside
}
