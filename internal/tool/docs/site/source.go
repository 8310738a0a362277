package site

import (
	"fmt"
	"regexp"
	"strings"
)

// place is a file that has a page, or a line in it. The zero place is nowhere.
type place struct {
	Path, Page string
	Line       int64
}

func (p place) at(line int64) place { return place{p.Path, p.Page, line} }
func (p place) String() string      { return fmt.Sprintf("%s:%d", p.Path, p.Line) }
func (p place) Link() string        { return fmt.Sprintf("%s#L%d", p.Page, p.Line) }

// source is a feature file or a step file.
type source struct {
	place
	text    string
	skipped int // lines, above an excerpt
}

func (s *Site) addSource(path, text string) place {
	s.sources[path] = source{place{Path: path, Page: s.pages.take(path) + ".html"}, text, 0}
	return s.sources[path].place
}

// addExcerpt shows only the lines round a compile error, since a site may be published.
func (s *Site) addExcerpt(path string, line int) {
	if text, skipped := s.Book.Code.Excerpt(path, line); text != "" {
		s.sources[path] = source{s.addSource(path, text), text, skipped}
	}
}

func (s *Site) findCode(location string) place {
	found, isCode := s.Book.Code.Place(location)
	if !isCode {
		return place{}
	}
	if _, hasPage := s.sources[found.File]; !hasPage {
		s.addSource(found.File, s.Book.Code.Text(found.File))
	}
	return s.sources[found.File].at(int64(found.Line))
}

// names hands out the names of pages or anchors. It counts them in lower case, since some file
// systems take two names for one if they differ only in case.
type names map[string]int

var unsafeInAName = regexp.MustCompile(`^\.|[^\pL\pM\pN._-]`)

// take returns a name like the wanted one that is safe in a link and on disk, and not yet taken.
func (taken names) take(wanted string) string {
	const mostBytes = 200
	name := unsafeInAName.ReplaceAllString(wanted, "-")
	name = strings.ToValidUTF8(name[:min(len(name), mostBytes)], "")
	key := strings.ToLower(name)
	taken[key]++
	if taken[key] > 1 {
		return fmt.Sprintf("%s~%d", name, taken[key]) // no wanted name keeps a tilde
	}
	return name
}
