package player

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

var (
	exitFunction = regexp.MustCompile(`^(?:os\.Exit|log\.Fatal\w*)$`)
	notTheGame   = []string{".git", "features", "internal/harness", "vendor"}
)

// warnOfExits names each call in the game that would end the process. It is said before any game is
// played, since a process that has ended can say nothing. The call may never run, so it fails no rule.
func warnOfExits(root fs.FS, lang phrase.Lang) (warning string) {
	_ = fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, _ error) error { // it passes over errors
		if entry != nil && entry.IsDir() && slices.Contains(notTheGame, file) {
			return fs.SkipDir
		}
		if path.Ext(file) == ".go" && !strings.HasSuffix(file, "_test.go") {
			warning += exitsIn(root, file, lang)
		}
		return nil
	})
	return warning
}

func exitsIn(root fs.FS, file string, lang phrase.Lang) (warning string) {
	code, _ := fs.ReadFile(root, file) // one that cannot be read does not parse
	positions := token.NewFileSet()
	syntax, err := parser.ParseFile(positions, file, code, parser.SkipObjectResolution)
	if err != nil || syntax.Name.Name == "main" {
		return ""
	}
	for node := range ast.Preorder(syntax) {
		selector, isSelector := node.(*ast.SelectorExpr)
		if !isSelector {
			continue
		}
		if name := fmt.Sprint(selector.X, ".", selector.Sel); exitFunction.MatchString(name) {
			place := feature.Place{File: file, Line: positions.Position(node.Pos()).Line}
			warning += lang.Say(
				"%s: %s이(가) 실행되면 go test도 결과 없이 끝납니다. 대신 Play에서 return하세요.\n",
				"%s: %s would end go test too, with no report. Return from Play instead.\n", place, name)
		}
	}
	return warning
}
