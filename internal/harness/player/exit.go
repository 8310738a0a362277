package player

import (
	"bytes"
	"io/fs"
	"path"
	"regexp"
	"slices"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

var (
	exitCall    = regexp.MustCompile(`(?m)^(?:[^/"\n]*\W)?(os\.Exit|log\.Fatal\w*)\(`)
	mainPackage = regexp.MustCompile(`(?m)^package main\b`)
	notTheGame  = []string{".git", "features", "internal/harness", "vendor"}
)

// warnOfExits names each line of the game that would end the process. It is said before any game
// is played, since a process that has ended can say nothing.
func warnOfExits(root fs.FS, lang phrase.Lang) (warning string) {
	_ = fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, _ error) error { // it passes over errors
		if entry != nil && entry.IsDir() && slices.Contains(notTheGame, file) {
			return fs.SkipDir
		}
		if path.Ext(file) != ".go" || testingCode.MatchString(file) {
			return nil
		}
		code, _ := fs.ReadFile(root, file)
		if at := exitCall.FindSubmatchIndex(code); at != nil && !mainPackage.Match(code) {
			place := feature.Place{File: file, Line: 1 + bytes.Count(code[:at[2]], []byte("\n"))}
			warning += lang.Say(
				"%s: %s을(를) 호출하면 go test도 결과 없이 끝납니다. 대신 Play에서 return하세요.\n",
				"%s: %s ends go test too, with no report. Return from Play instead.\n", place, code[at[2]:at[3]])
		}
		return nil
	})
	return warning
}
