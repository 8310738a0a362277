// Package publish is what kata's generated pages share: their stylesheet, and a way to write
// them into a folder without harming anybody else's files.
package publish

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Folder is where a command writes its files. A hidden file there lists them with their checksums,
// so a file that somebody has edited or replaced is no longer the command's own.
type Folder struct {
	Path    string
	Command string // such as "kata docs"
	// IsOwn, if set, recognises a file by its first 4 KiB though it is not on the list, such as one from an earlier release.
	IsOwn func(name string, beginning []byte) bool
}

// Check reports a file of one of these names that Write would refuse to replace. It changes nothing.
func (f Folder) Check(names ...string) error {
	listed, err := f.readList()
	if err != nil {
		return err
	}
	for _, name := range names {
		if !filepath.IsLocal(name) {
			return fmt.Errorf("%q cannot be the name of a file in %s", name, f.Path)
		}
		if _, err := os.Lstat(f.pathOf(name)); errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if !f.owns(name, listed) {
			return f.refuse(f.pathOf(name))
		}
	}
	return nil
}

// IsInUse reports whether the command has written into the folder before.
func (f Folder) IsInUse() bool {
	listed, _ := f.readList() // a list that cannot be read is not the command's
	return len(listed) > 0
}

func (f Folder) refuse(path string) error {
	return fmt.Errorf("%s would be overwritten, but %s did not write it or it was edited since; move it away, or choose another folder", path, f.Command)
}

// Write writes the files, whose names may have slashes, and removes the command's other files.
// If a file of one of these names is not the command's own, it changes nothing.
func (f Folder) Write(files map[string][]byte) error {
	names := slices.Sorted(maps.Keys(files))
	if err := f.Check(names...); err != nil {
		return err
	}
	if err := os.MkdirAll(f.Path, 0o777); err != nil {
		return err
	}
	listed, err := f.readList()
	if err != nil {
		return err
	}
	written := list{}
	for name, content := range files {
		written[name] = []string{checksum(bytes.NewReader(content))}
		listed[name] = append(listed[name], written[name]...)
	}
	// Until the last file is written, both the old and the new are listed, so an interrupted run can be repeated.
	if err := f.writeList(listed); err != nil {
		return err
	}
	if err := f.removeStale(files, listed); err != nil {
		return err
	}
	for _, name := range names {
		if err := os.MkdirAll(filepath.Dir(f.pathOf(name)), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(f.pathOf(name), files[name], 0o666); err != nil {
			return err
		}
	}
	return f.writeList(written)
}

func (f Folder) removeStale(files map[string][]byte, listed list) error {
	names := slices.Collect(maps.Keys(listed))
	entries, err := os.ReadDir(f.Path)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	for _, name := range names {
		if _, isWanted := files[name]; !isWanted && filepath.IsLocal(name) && f.owns(name, listed) {
			err = errors.Join(err, os.Remove(f.pathOf(name)))
		}
	}
	return err
}

// owns is false for a link, since writing to one would change a file somewhere else.
func (f Folder) owns(name string, listed list) bool {
	if info, err := os.Lstat(f.pathOf(name)); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(f.pathOf(name))
	if err != nil {
		return false
	}
	defer file.Close()
	content := bufio.NewReaderSize(file, 4<<10)
	if beginning, _ := content.Peek(content.Size()); f.IsOwn != nil && f.IsOwn(name, beginning) {
		return true
	}
	return len(listed[name]) > 0 && slices.Contains(listed[name], checksum(content))
}

func (f Folder) pathOf(name string) string { return filepath.Join(f.Path, filepath.FromSlash(name)) }

// list holds the checksums that each file may have. On disk, a line has a checksum and a quoted name.
type list map[string][]string

func checksum(content io.Reader) string {
	hash := sha256.New()
	_, _ = io.Copy(hash, content) // a file that cannot be read to its end then has another checksum
	return hex.EncodeToString(hash.Sum(nil))
}

func (f Folder) listPath() string {
	return f.pathOf("." + strings.Join(strings.Fields(f.Command), "-") + ".sha256")
}

func (f Folder) readList() (list, error) {
	listed := list{}
	if info, err := os.Lstat(f.listPath()); errors.Is(err, fs.ErrNotExist) {
		return listed, nil
	} else if err == nil && !info.Mode().IsRegular() {
		return nil, f.refuse(f.listPath())
	}
	text, err := os.ReadFile(f.listPath())
	for line := range strings.Lines(string(text)) {
		sum, quoted, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "  ")
		name, err := strconv.Unquote(quoted)
		if err != nil || len(sum) != 2*sha256.Size {
			return nil, f.refuse(f.listPath())
		}
		listed[name] = append(listed[name], sum)
	}
	return listed, err
}

func (f Folder) writeList(listed list) error {
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		for _, sum := range listed[name] {
			text = fmt.Appendf(text, "%s  %q\n", sum, name)
		}
	}
	return os.WriteFile(f.listPath(), text, 0o666)
}
