package site

import (
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
)

// place is a file of the repository that has a page, or a line in it. The zero place is nowhere.
type place struct {
	Path string
	Line int64
}

func (p place) at(line int64) place { return place{p.Path, line} }
func (p place) String() string      { return fmt.Sprintf("%s:%d", p.Path, p.Line) }
func (p place) Page() string        { return strings.ReplaceAll(p.Path, "/", "-") + ".html" }
func (p place) Link() string        { return fmt.Sprintf("%s#L%d", p.Page(), p.Line) }

// sources are the texts of the feature files and the step files, by path.
type sources struct {
	tree  fs.FS
	texts map[string]string
}

func (s sources) add(path, text string) place {
	s.texts[path] = text
	return place{Path: path}
}

// Only step files are shown, whatever a results file names.
var codeLocation = regexp.MustCompile(`^((?:features|internal/acceptance)/[\w/-]+\.go):(\d{1,9})$`)

func (s sources) findCode(location string) place {
	parts := codeLocation.FindStringSubmatch(location)
	if parts == nil {
		return place{}
	}
	if _, isRead := s.texts[parts[1]]; !isRead {
		text, err := fs.ReadFile(s.tree, parts[1])
		if err != nil {
			return place{} // outside a checkout
		}
		s.add(parts[1], string(text))
	}
	line, _ := strconv.ParseInt(parts[2], 10, 64)
	return place{parts[1], line}
}
