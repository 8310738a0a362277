package class_test

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/class"
)

var rules = []check.Rule{{ID: "R-01", Title: "Asks"}, {ID: "R-02", Title: "Adds"}, {ID: "R-03", Title: "Ends"}}

func report(statuses ...check.Status) (r check.Report) {
	for i, status := range statuses {
		v := check.Verdict{ID: rules[i].ID, Title: rules[i].Title, Kind: check.Required, Status: status}
		if status == check.Fail || status == check.Advice {
			v.Evidence = &check.Evidence{Actual: "<script>" + v.ID}
		}
		r.Rules = append(r.Rules, v)
	}
	return r
}

var today = time.Date(2025, 3, 1, 9, 0, 0, 0, time.UTC)

func named(names ...string) (submissions []class.Submission) {
	for _, name := range names {
		submissions = append(submissions, class.Submission{Folder: name})
	}
	return submissions
}

// judged is a class of four, in which the learners fare the same whatever their names.
func judged(folders ...string) class.Class {
	c := class.Class{
		Check:   check.Check{Lang: phrase.English, Kata: check.Kata{Rules: rules}},
		Waiting: named(folders...),
	}
	c.Add(report(check.Pass, check.Pass, check.Advice), nil)
	c.Add(report(check.Fail, check.Skip, check.Fail), nil)
	c.Add(report(check.Pass, check.Pass, check.Fail), nil)
	c.Add(check.Report{}, errors.New("the build failed:\nMain.java:3: \x1b[31merror\n"))
	return c
}

func TestTheGridIsAlignedForHangulAndFollowedByWhereTheClassIsStuck(t *testing.T) {
	const decomposed = "\u1107\u1161\u11a8" // 박, as macOS may store it
	assert.Equal(t, `        R-01 R-02 R-03
ann       .    .    !
김하늘    X    -    X
박        .    .    X
dan       ?    ?    ?

. pass, X fail, ! advice, - skip, ? no verdict

The rules that fail most often:
  2/3  R-03  Ends
  1/3  R-01  Asks

Each learner's first broken rule:
  김하늘  R-01  Asks
  박      R-03  Ends
  dan     no verdict: the build failed:
          Main.java:3: \x1b[31merror

Learners: 1 passed, 2 failed, 1 with no verdict
`, judged("ann", "김하늘", decomposed, "dan").Text(0))
}

func TestTheTextFitsAWindowOfAnyWidth(t *testing.T) {
	c := judged("ann", "김하늘", "아주 긴 이름을 가진 학습자의 폴더", "a\x1b[2Jb\n")
	assert.Contains(t, judged("ann", "bob", "cat", "dan").Text(16), "dan    ?    ?\n\n     R-03\nann    !\n")
	for width := 18; width <= 80; width++ {
		text := c.Text(width)
		testkit.AssertPrintable(t, text)
		for line := range strings.SplitSeq(text, "\n") {
			require.LessOrEqual(t, label.Width(line), width, text)
		}
	}
}

func TestTheCSVHasARowForEachLearnerAndNoFormula(t *testing.T) {
	var text strings.Builder
	require.NoError(t, judged("=1+1", "김하늘", "a,b", "dan").WriteCSV(&text))
	assert.Equal(t, "\ufefflearner,R-01,R-02,R-03,result,cause\r\n"+
		"'=1+1,pass,pass,advice,passed,\r\n"+
		"김하늘,fail,skip,fail,failed,\r\n"+
		"\"a,b\",pass,pass,fail,failed,\r\n"+
		"dan,skip,skip,skip,no verdict,the build failed: Main.java:3: \\x1b[31merror\r\n", text.String())
}

func TestOnlyKeepsTheRulesThatWereAskedForOrNeeded(t *testing.T) {
	c := class.Class{
		Check:   check.Check{Lang: phrase.English, Kata: check.Kata{Rules: rules}, Only: []string{"R-03"}},
		Waiting: named("ann"),
	}
	c.Add(report(check.Fail), nil)
	assert.Contains(t, c.Text(0), "     R-01 R-03\nann    X    -\n")
}

func TestARowKeepsTheLineOnWhichAnInterpreterNamesItsError(t *testing.T) {
	c := class.Class{Check: check.Check{Lang: phrase.English, Kata: check.Kata{Rules: rules}}, Waiting: named("ann")}
	c.Add(
		check.Report{},
		errors.New("cannot start:\n  File main.py, line 1\n    print(\n         ^\nSyntaxError: '(' was never closed"),
	)

	assert.Regexp(t, `File main.py, line 1\n +SyntaxError: '\(' was never closed\n`, c.Text(80))
}

func TestALearnerWithNothingTriedHasNotPassed(t *testing.T) {
	c := class.Class{Waiting: named("ann")}
	assert.Equal(t, class.NoVerdict, c.Add(report(check.Skip), nil).Result)
	assert.False(t, c.HasPassed())
}

func TestEveryCellOfThePageLeadsToItsEvidence(t *testing.T) {
	files, err := judged("ann", "<b>#1?", "김하늘", "dan").Files(today)
	require.NoError(t, err)
	page := string(files["index.html"])

	cells := regexp.MustCompile(`<td class="is-\w+"><a href="#([^"]+)"`).FindAllStringSubmatch(page, -1)
	require.Len(t, cells, 12)
	for _, cell := range cells {
		assert.Contains(t, page, ` id="`+cell[1]+`"`)
	}
	_, evidence, _ := strings.Cut(page, ` id="`+cells[5][1]+`"`)
	evidence, _, _ = strings.Cut(evidence, "</pre>")
	assert.Contains(t, evidence, "✗</b> &lt;b&gt;#1? · R-03  Ends")
	assert.Contains(t, evidence, "&lt;script&gt;R-03")

	assert.Contains(t, page, `href="./%3Cb%3E%231%3F.txt"`)
	assert.Contains(t, files, "<b>#1?.txt")
	assert.NotRegexp(t, `<script|<b>#1|https?://|src=`, page)
}

func TestEachFailingExampleIsCountedWithItsLearners(t *testing.T) {
	c := class.Class{Check: check.Check{Lang: phrase.English, Kata: check.Kata{Rules: rules[:1]}}}
	c.Waiting = named("ann", "bob", "cat")
	for _, statuses := range [][]check.Status{{check.Fail, check.Fail}, {check.Pass, check.Fail}} {
		r := report(check.Fail)
		for i, status := range statuses {
			example := check.Example{Name: []string{"454", "405"}[i], Status: status}
			if status == check.Fail {
				example.Evidence = &check.Evidence{}
			}
			r.Rules[0].Examples = append(r.Rules[0].Examples, example)
		}
		c.Add(r, nil)
	}
	c.Add(check.Report{}, errors.New("no build"))

	files, err := c.Files(today)
	require.NoError(t, err)
	page := string(files["index.html"])
	words := strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page, " ")), " ")
	assert.Contains(t, words, "2/2 R-01 Asks 2/2 405 ann bob 1/2 454 ann Each learner")
	for _, link := range regexp.MustCompile(`href="#([^"]+)"`).FindAllStringSubmatch(page, -1) {
		assert.Contains(t, page, ` id="`+link[1]+`"`)
	}
}

func TestEveryLearnerGetsAFileThatAnySystemCanHold(t *testing.T) {
	long := strings.Repeat("가", 85)
	files, err := judged("Ann", "ann", long, long[:252]+"나").Files(today)
	require.NoError(t, err)

	assert.ElementsMatch(t, []string{
		"Ann.txt", "ann (2).txt", long[:240] + "….txt", long[:240] + " (2).txt", "index.html", "index.csv",
	}, slices.Collect(maps.Keys(files)))
	assert.Regexp(t, `^Ann · .* · 2025-03-01\n\n`, string(files["Ann.txt"]))
}
