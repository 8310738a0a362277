//go:build slow

package starters_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var firstQuestions = map[string]struct{ what, prompt string }{
	"bridge":   {"the length", "다리의 길이를 입력해주세요."},
	"numbered": {"the number of players", "참여자 수를 입력해주세요."},
	"ladder":   {"the names", "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)"},
}

// This rule comes before the kata's own, and any game that asks its first question meets its steps.
const firstRule = `Feature: The first question
  @X-01
  Rule: The game asks a question
    Scenario: The first question
      When the game starts
      Then the game asks for %s
`

func unindented(text string) string { return regexp.MustCompile(`(?m)^ +`).ReplaceAllString(text, "") }

// assertAStuckGameIsRed needs an unsolved starter, and leaves it as it was.
func (w workspace) assertAStuckGameIsRed(name string) {
	empty, question := read(w.T, w.dir, "game", "game.go"), firstQuestions[name]
	before, after, _ := strings.Cut(empty, "return nil")
	writePlay := func(body string) { w.write("game/game.go", before+body+after) }
	w.write("features/0-first.feature", fmt.Sprintf(firstRule, question.what))

	asksForEver := fmt.Sprintf("for { out.WriteLine(%q); in.ReadLine() }", question.prompt)
	for body, place := range map[string]string{
		"for {}":    "game/game.go", // with its line, or with its function where the compiler has recorded no line
		asksForEver: fmt.Sprint("game/game.go:", strings.Count(before, "\n")+1),
	} {
		writePlay(body)
		for _, allRules := range []string{"1", ""} {
			w.allRules = allRules
			output, err := w.run("go", "test", "-timeout=30s", "./features")
			assert.Error(w, err)
			assert.Contains(w, output, ": X-01  ")
			assert.Contains(w, output, place)
			assert.NotContains(w, output, "test timed out")
			assert.NotContains(w, output, "game.go:1:")
		}
	}

	writePlay(fmt.Sprintf("out.WriteLine(%q); _, err := in.ReadLine(); return err", " "+question.prompt))
	output, _ := w.run("go", "test", "./features")
	assert.Contains(w, unindented(output), "- "+question.prompt+"\n+  "+question.prompt+"\nIn line 1, character 1 should be")

	// This game passes X-01 alone, so a green run shows that the flag chose that rule.
	writePlay(fmt.Sprintf("out.WriteLine(%q); _, err := in.ReadLine(); return err", question.prompt))
	w.mustRun("go", "test", "./features", "-godog.tags=@X-01")

	w.write("game/game.go", empty)
	require.NoError(w, os.Remove(filepath.Join(w.dir, "features", "0-first.feature")))
}

// assertMakeCheckPassesWithAPackageNamed needs a solved starter.
func (w workspace) assertMakeCheckPassesWithAPackageNamed(name string) {
	require.NoError(w, os.Mkdir(filepath.Join(w.dir, name), 0o777))
	w.write(name+"/model.go", "package "+name+"\n")

	w.mustRun("make", "check")

	w.mustRun("git", "init", "--quiet")
	untracked := w.mustRun("git", "ls-files", "--others", "--exclude-standard")
	assert.Contains(w, untracked, name+"/model.go")
	assert.NotContains(w, untracked, "bin/")
}
