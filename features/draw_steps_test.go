package features_test

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"html"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cucumber/godog"

	"dari/internal/checker/screen"
	"dari/internal/checker/suite"
)

func defineDrawSteps(s *shell) {
	s.Step(`a file "([^"]*)" with "((?s).*)"`, func(name, content string) error {
		content, err := unescape(content)
		return cmp.Or(err, s.writeFile(name, content))
	})
	s.Step(`a file "([^"]*)" with:`, func(name string, content *godog.DocString) error { return s.writeFile(name, content.Content+"\n") })
	s.Step(`a file "([^"]*)" of (\d+) names`, func(name string, count int) error { return s.writeFile(name, listOf(count)) })
	s.Step(`a list of (\d+) names`, func(count int) { s.stdin = listOf(count) })
	s.Step(`a list of "(\w+)" and a name of (\d+) characters`, func(name string, length int) {
		s.stdin = name + "\n" + strings.Repeat("가", length)
	})
	s.Step(`an input that never ends`, func() { s.stdin, s.endless = strings.Repeat("철수\n", 10_000), true })
	s.Step(`that sha256sum gives these tickets for the seed "([^"]*)":`, checkTickets)
	s.Step(`someone changes '(.*)' to '(.*)' in "([^"]*)"`, func(from, to, name string) error {
		content, err := os.ReadFile(s.path(name))
		return cmp.Or(err, suite.Contains(string(content), from), s.writeFile(name, strings.Replace(string(content), from, to, 1)))
	})
	s.Step(`the player runs it again with the seed that it told, of (\d+) hexadecimal digits`, s.repeatDraw)

	s.Step(`the results are "([^"]*)"`, func(results string) error {
		return suite.Equal(results, strings.Join(screen.Lines(s.run.out), ", "))
	})
	s.Step(`the file "([^"]*)" has "(.*)"`, func(name, words string) error {
		content, err := os.ReadFile(s.path(name))
		return cmp.Or(err, suite.Contains(string(content), words))
	})
	s.Step(`the page's text has "(.*)"`, func(words string) error {
		text := html.UnescapeString(tag.ReplaceAllString(s.run.out, " "))
		return suite.Contains(strings.Join(strings.Fields(text), " "), words)
	})
	s.Step(`the ladder joins every gap, has no touching rungs, and leads each name to its listed result`, s.ladderIsTrue)
}

var tag = regexp.MustCompile(`<[^>]*>`)

func (s *shell) writeFile(name, content string) error {
	return os.WriteFile(s.path(name), []byte(content), 0o666)
}

func listOf(count int) string {
	var list []byte
	for number := range int64(count) {
		list = append(strconv.AppendInt(append(list, 'p'), number+1, 10), '\n')
	}
	return string(list)
}

// checkTickets keeps the feature honest about the values that it quotes.
func checkTickets(seed string, tickets *godog.DocString) error {
	var lines []string
	for line := range strings.Lines(tickets.Content) {
		name := strings.Fields(line)[1]
		lines = append(lines, fmt.Sprintf("%x %s", sha256.Sum256([]byte(seed+"\n"+name)), name))
	}
	return suite.Equal(tickets.Content, strings.Join(slices.Sorted(slices.Values(lines)), "\n"))
}

func (s *shell) repeatDraw(digits int) error {
	told := regexp.MustCompile(fmt.Sprintf(`시드: ([0-9a-f]{%d})\n`, digits)).FindStringSubmatch(s.run.out)
	if told == nil {
		return &suite.Mismatch{Expected: "a seed", Actual: s.run.out}
	}
	return s.runCommand(s.line + " --seed " + told[1])
}

func (s *shell) ladderIsTrue() error {
	ladder, isDrawn := screen.FindLadder(s.run.out)
	if _, touch := ladder.FindAmbiguousRow(); !isDrawn || touch || slices.Contains(ladder.RungsByGap(), 0) {
		return &suite.Mismatch{Expected: "a ladder with every gap joined and no touching rungs", Actual: s.run.out}
	}
	results := strings.Fields(ladder.Below)
	for start, name := range strings.Fields(ladder.Above) {
		if err := suite.Contains(s.run.out, "\n"+name+" : "+results[ladder.Arrival(start)]+"\n"); err != nil {
			return err
		}
	}
	return suite.Equal(strings.Join(strings.Fields(s.stdin), " "), strings.Join(strings.Fields(ladder.Above), " "))
}
