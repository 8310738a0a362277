package save

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
)

// list holds the checksums that each file may have. On disk, a line has a checksum and a quoted name.
type list map[string][]string

func (l list) with(files map[string][]byte) list {
	for name, content := range files {
		l[name] = append(l[name], checksum(bytes.NewReader(content)))
	}
	return l
}

func (l list) text() (text []byte) {
	for _, name := range slices.Sorted(maps.Keys(l)) {
		for _, sum := range l[name] {
			text = fmt.Appendf(text, "%s  %q\n", sum, name)
		}
	}
	return text
}

func checksum(content io.Reader) string {
	hash := sha256.New()
	_, _ = io.Copy(hash, content) // a file that cannot be read to its end then has another checksum
	return hex.EncodeToString(hash.Sum(nil))
}

func (f Folder) listName() string { return f.hidden(".sha256") }

func (f Folder) readList() (list, error) {
	listed := list{}
	info, err := os.Lstat(f.pathOf(f.listName()))
	if errors.Is(err, fs.ErrNotExist) {
		return listed, nil
	}
	if err == nil && !info.Mode().IsRegular() {
		return nil, f.refuse(f.listName())
	}
	text, err := os.ReadFile(f.pathOf(f.listName()))
	for line := range strings.Lines(string(text)) {
		sum, quoted, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "  ")
		name, err := strconv.Unquote(quoted)
		if err != nil || len(sum) != 2*sha256.Size {
			return nil, f.refuse(f.listName())
		}
		listed[name] = append(listed[name], sum)
	}
	return listed, err
}
