package book

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dari/internal/harness/feature"
)

// Code is the Go files that register a book's steps with godog. No other file is shown, whatever results name.
type Code struct {
	tree  fs.FS
	paths map[string][]string // by their base name
	lines map[string][]string // of the files read so far
	found map[string]string   // what Find has answered
}

func newCode(tree fs.FS) *Code {
	return &Code{tree, map[string][]string{}, map[string][]string{}, map[string]string{}}
}

func (c *Code) addFilesBelow(folder string) {
	_ = fs.WalkDir(c.tree, folder, func(file string, entry fs.DirEntry, err error) error {
		if err == nil { // outside a checkout there is no such folder, and steps have no links
			c.add(file, entry)
		}
		return nil
	})
}

func (c *Code) addFilesIn(folder string) {
	entries, _ := fs.ReadDir(c.tree, folder) // steps without their code only lack a link
	for _, entry := range entries {
		c.add(path.Join(folder, entry.Name()), entry)
	}
}

func (c *Code) add(file string, entry fs.DirEntry) {
	name := entry.Name()
	if entry.Type().IsRegular() && path.Ext(name) == ".go" && !slices.Contains(c.paths[name], file) {
		c.paths[name] = append(c.paths[name], file)
	}
}

func (c *Code) linesOf(file string) []string {
	if _, isRead := c.lines[file]; !isRead && slices.Contains(c.paths[path.Base(file)], file) {
		text, _ := fs.ReadFile(c.tree, file) // a file that cannot be read has no lines
		if !bytes.Contains(text, []byte("godog")) || !registration.Match(text) {
			text = nil // it only lies near the features, and a site may be published
		}
		c.lines[file] = slices.Collect(strings.Lines(strings.ReplaceAll(string(text), "\r\n", "\n")))
	}
	return c.lines[file]
}

// Text is the text of a step file.
func (c *Code) Text(file string) string { return strings.Join(c.linesOf(file), "") }

// Excerpt is the lines round one of any Go file in the tree, and how many lines lie above them.
func (c *Code) Excerpt(file string, line int) (text string, skipped int) {
	const reach = 3
	whole, _ := fs.ReadFile(c.tree, file) // a file outside the tree has no lines
	lines := slices.Collect(strings.Lines(string(whole)))
	if path.Ext(file) != ".go" || line < 1 || line > len(lines) {
		return "", 0
	}
	skipped = max(0, line-1-reach)
	return strings.Join(lines[skipped:min(len(lines), line+reach)], ""), skipped
}

// Place reads a FILE:LINE. It is false unless that is a line of a step file.
func (c *Code) Place(location string) (feature.Place, bool) {
	file, number, _ := strings.Cut(location, ":")
	line, _ := strconv.Atoi(number)
	return feature.Place{File: file, Line: line}, 1 <= line && line <= len(c.linesOf(file))
}

var (
	registration = regexp.MustCompile(`\.(?:Step|Given|When|Then)\(`)
	// godog names the line that registers a step, and its earlier versions the step's function.
	definition  = regexp.MustCompile(registration.String() + `|^func `)
	handlerName = regexp.MustCompile(`, (?:\w+\.)?(\w+)\)\s*$`)
)

// Find returns the FILE:LINE of the code of a step in a feature file, or "". godog tells only the
// base name of the Go file, so one beside the feature is preferred, and any other must be the only one that fits.
func (c *Code) Find(featureFile, location string) string {
	beside := path.Join(path.Dir(featureFile), location)
	if _, isKnown := c.found[beside]; !isKnown {
		base, number, _ := strings.Cut(location, ":")
		var fitting []string
		for _, file := range c.paths[base] {
			if found := c.definitionAt(file + ":" + number); found != "" {
				fitting = append(fitting, found)
			}
		}
		c.found[beside] = c.definitionAt(beside)
		if c.found[beside] == "" && len(fitting) == 1 {
			c.found[beside] = fitting[0]
		}
	}
	return c.found[beside]
}

// definitionAt follows a registration to the function that it names, if that is in the same file.
func (c *Code) definitionAt(location string) string {
	place, isLine := c.Place(location)
	lines := c.linesOf(place.File)
	if !isLine || !definition.MatchString(lines[place.Line-1]) {
		return ""
	}
	if name := handlerName.FindStringSubmatch(lines[place.Line-1]); name != nil {
		declares := func(text string) bool {
			return strings.HasPrefix(text, "func ") && strings.Contains(text, " "+name[1]+"(")
		}
		if at := slices.IndexFunc(lines, declares); at >= 0 {
			return fmt.Sprintf("%s:%d", place.File, at+1)
		}
	}
	return place.String()
}
