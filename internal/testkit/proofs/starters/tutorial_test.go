//go:build slow

package starters_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var fenced = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")

func blocksOf(t *testing.T, page string) [][]string {
	return fenced.FindAllStringSubmatch(read(t, "../../../../docs", page), -1)
}

func TestBothLanguagesOfTheTutorialHoldTheSameCode(t *testing.T) {
	assert.Equal(t, blocksOf(t, "tutorial.md"), blocksOf(t, "tutorial.ko.md"))
}

// A go, gherkin or diff block starts with the name of its file, and a text block with a command.
func TestTheTutorialGoesFromRedToGreenAsItSays(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, "bridge")
	w.assertRedAsWritten("B-01", "features/1-building.feature:11")
	w.assertAStuckGameIsRed("bridge")
	for _, block := range blocksOf(t, "tutorial.md") {
		first, rest, _ := strings.Cut(block[2], "\n")
		_, subject, _ := strings.Cut(first, " ")
		switch block[1] {
		case "go":
			w.declare(subject, rest)
		case "gherkin":
			w.write(subject, rest)
		case "diff":
			w.patch(subject, rest)
		case "text":
			w.assertShows(strings.Fields(subject), rest)
		}
	}
	w.assertMakeCheckPassesWithAPackageNamed("bridge")
}

// assertShows wants the shown lines in their order, and a failure just where the page shows one.
func (w workspace) assertShows(command []string, shown string) {
	if command[0] == "kata" {
		w.mustRun("go", "build", "-o", "bin/", ".")
		command[0] = w.kata
	}
	output, err := w.run(command[0], command[1:]...)
	showsFailure := strings.Contains(shown, "FAIL")
	require.Equal(w, showsFailure, err != nil, "%s\nwas shown, but:\n%s", shown, output)
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	rest := squeeze(output)
	for line := range strings.Lines(strings.ReplaceAll(shown, "...", "\n")) {
		_, after, isFound := strings.Cut(rest, squeeze(line))
		require.True(w, isFound, "%q is not in its place in:\n%s", line, output)
		rest = after
	}
}

// declare does as the page tells the reader: a declaration replaces the one of its name, or is added.
// A block that begins with its package is the whole file.
func (w workspace) declare(file, code string) {
	existing, err := os.ReadFile(filepath.Join(w.dir, file))
	if err != nil || strings.HasPrefix(code, "package ") {
		w.write(file, code)
		return
	}
	text := string(existing)
	for _, added := range w.declarationsOf("package any\n" + code) {
		old := w.declarationsOf(text)
		if at := slices.IndexFunc(old, func(d declaration) bool { return d.name == added.name }); at >= 0 {
			text = strings.Replace(text, old[at].text, added.text, 1)
		} else if added.name == "import" {
			text = regexp.MustCompile(`(?m)^package \w+\n`).ReplaceAllString(text, "$0\n"+added.text+"\n")
		} else {
			text += "\n" + added.text + "\n"
		}
	}
	w.write(file, text)
}

type declaration struct{ name, text string }

func (w workspace) declarationsOf(code string) (found []declaration) {
	file, err := parser.ParseFile(token.NewFileSet(), "", code, parser.SkipObjectResolution)
	require.NoError(w, err, code)
	for _, node := range file.Decls {
		text := code[node.Pos()-1 : node.End()-1]
		name := strings.Join(strings.Fields(text)[:2], " ")
		if function, isFunction := node.(*ast.FuncDecl); isFunction && function.Recv != nil {
			name = types.ExprString(function.Recv.List[0].Type) + "." + function.Name.Name
		} else if isFunction {
			name = function.Name.Name
		} else if strings.HasPrefix(text, "import") {
			name = "import"
		}
		found = append(found, declaration{name, text})
	}
	return found
}

func (w workspace) patch(file, diff string) {
	var before, after string
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	text := read(w.T, w.dir, file)
	require.Equal(w, 1, strings.Count(text, before), "%s\nin:\n%s", before, text)
	w.write(file, strings.Replace(text, before, after, 1))
}
