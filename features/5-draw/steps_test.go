package draw_test

import (
	"crypto/sha256"
	"fmt"
	"html"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/draw/workbook/workbooktest"
	"dari/internal/harness/player"
	"dari/internal/testkit/acceptance/shell"
)

func TestFeatures(t *testing.T) {
	suite := godog.TestSuite{ScenarioInitializer: initializeScenario, Options: shell.Options(t)}
	if suite.Run() != 0 {
		t.Fail()
	}
}

type steps struct{ *shell.Shell }

func initializeScenario(sc *godog.ScenarioContext) {
	s := steps{shell.New(sc, player.NewGame(sc))}
	sc.Step(`^a file "([^"]*)" with "((?s).*)"$`, func(name, content string) { s.WriteFile(name, s.Unescape(content)) })
	sc.Step(`^a file "([^"]*)" with:$`, func(name string, content *godog.DocString) {
		s.WriteFile(name, content.Content+"\n")
	})
	sc.Step(`^a list of (\d+) names$`, func(count int) { s.Stdin = shell.ListOf(count) })
	sc.Step(`^a list of "(\w+)" and a name of (\d+) characters$`, func(name string, length int) {
		s.Stdin = name + "\n" + strings.Repeat("가", length)
	})
	sc.Step(`^an input that never ends$`, func() { s.Stdin, s.IsEndless = strings.Repeat("철수\n", 10_000), true })
	sc.Step(`^that sha256sum gives these tickets for the seed "([^"]*)":$`, s.sha256sumGives)
	sc.Step(`^someone changes '(.*)' to '(.*)' in "([^"]*)"$`, s.someoneChanges)
	sc.Step(`^someone changes every '(.*)' to '(.*)' in "([^"]*)"$`, func(from, to, name string) {
		s.WriteFile(name, strings.ReplaceAll(s.read(name), from, to))
	})
	sc.Step(`^a workbook "([^"]*)" with the sheets:$`, s.aWorkbook)
	sc.Step(`^a workbook "([^"]*)" with the rows:$`, s.aWorkbookWithRows)
	sc.Step(`^a workbook "([^"]*)" in which (\S+) and (\S+) have a (\S+) in Korean Excel's own date format$`,
		s.aWorkbookWithDates)
	sc.Step(`^a workbook "([^"]*)" in which the name under (\S+) and (\S+) is a formula that was never calculated$`,
		s.aWorkbookWithAFormula)
	sc.Step(`^the player runs "([^"]*)" with nowhere to write errors$`, s.runWithoutStandardError)
	sc.Step(`^the player runs it again with the seed that it told, of (\d+) hexadecimal digits$`,
		s.thePlayerRepeatsTheDraw)

	sc.Step(`^the results are "([^"]*)"$`, s.theResultsAre)
	sc.Step(`^the lines are "([^"]*)"$`, func(lines string) {
		require.Equal(s.T, strings.ReplaceAll(lines, " / ", "\n")+"\n", s.Last.Out)
	})
	sc.Step(`^the names are "([^"]*)"$`, s.theNamesAre)
	sc.Step(`^the file "([^"]*)" has "(.*)"$`, func(name, words string) { require.Contains(s.T, s.read(name), words) })
	sc.Step(`^the page's text has "(.*)"$`, s.thePageHas)
	sc.Step(`^the ladder joins every gap, has no touching rungs, and leads each name to its listed result$`,
		s.theLadderIsTrue)
}

func (s steps) read(name string) string {
	content, err := os.ReadFile(s.Path(name))
	require.NoError(s.T, err)
	return string(content)
}

// sha256sumGives checks the hashes that the feature quotes.
func (s steps) sha256sumGives(seed string, tickets *godog.DocString) {
	var lines []string
	for line := range strings.Lines(tickets.Content) {
		name := strings.Fields(line)[1]
		lines = append(lines, fmt.Sprintf("%x %s", sha256.Sum256([]byte(seed+"\n"+name)), name))
	}
	slices.Sort(lines)
	require.Equal(s.T, tickets.Content, strings.Join(lines, "\n"))
}

func (s steps) someoneChanges(from, to, name string) {
	from, to = s.Unescape(from), s.Unescape(to)
	require.Contains(s.T, s.read(name), from)
	s.WriteFile(name, strings.Replace(s.read(name), from, to, 1))
}

func (s steps) aWorkbook(name string, table *godog.Table) {
	var sheets []workbooktest.Sheet
	for _, row := range table.Rows {
		sheets = append(sheets,
			workbooktest.Sheet{Name: row.Cells[0].Value, Rows: workbooktest.Rows(row.Cells[1].Value)})
	}
	s.WriteFile(name, workbooktest.Zip(workbooktest.Parts(sheets...)))
}

func (s steps) aWorkbookWithRows(name string, table *godog.Table) {
	sheet := workbooktest.Sheet{Name: "a"}
	for _, row := range table.Rows {
		tag := fmt.Sprintf(`<row hidden="%t">`, row.Cells[1].Value == "hidden")
		sheet.Rows += strings.Replace(workbooktest.Rows(row.Cells[0].Value), "<row>", tag, 1)
	}
	s.WriteFile(name, workbooktest.Zip(workbooktest.Parts(sheet)))
}

func (s steps) aWorkbookWithDates(name, first, second, heading string) {
	dated := strings.ReplaceAll(workbooktest.Rows(first+"\n"+second), "</row>", `<c s="1"><v>36526</v></c></row>`)
	parts := workbooktest.Parts(workbooktest.Sheet{Name: "a", Rows: workbooktest.Rows("이름,"+heading) + dated})
	parts["xl/styles.xml"] = workbooktest.Root("styleSheet", `<cellXfs><xf/><xf numFmtId="31"/></cellXfs>`)
	s.WriteFile(name, workbooktest.Zip(parts))
}

func (s steps) aWorkbookWithAFormula(name, first, second string) {
	rows := workbooktest.Rows(first+"\n"+second) + "<row><c><f>B1</f><v>0</v></c></row>"
	parts := workbooktest.Parts(workbooktest.Sheet{Name: "a", Rows: rows})
	parts["xl/workbook.xml"] = strings.Replace(parts["xl/workbook.xml"], "</sheets>",
		`</sheets><calcPr fullCalcOnLoad="1"/>`, 1)
	s.WriteFile(name, workbooktest.Zip(parts))
}

func (s steps) runWithoutStandardError(line string) {
	var out strings.Builder
	_, closed := io.Pipe()
	require.NoError(s.T, closed.Close())
	status := s.Call(s.Arguments(line), strings.NewReader(""), &out, closed)
	s.Last = shell.Run{Out: out.String(), Status: status}
}

func (s steps) theNamesAre(names string) {
	listed, _, _ := strings.Cut(s.Last.Out, "\n\n")
	require.Equal(s.T, names, strings.ReplaceAll(listed, "\n", ", "), s.Last.Err)
}

func (s steps) thePlayerRepeatsTheDraw(digits int) {
	told := regexp.MustCompile(fmt.Sprintf(`시드: ([0-9a-f]{%d})\n`, digits)).FindStringSubmatch(s.Last.Out)
	require.NotNil(s.T, told, "no seed in:\n%s", s.Last.Out)
	s.RunCommand(s.Line + " --seed " + told[1])
}

func (s steps) theResultsAre(results string) {
	require.Equal(s.T, results, strings.ReplaceAll(strings.TrimSpace(s.Last.Out), "\n", ", "), s.Last.Err)
}

var tag = regexp.MustCompile(`<[^>]*>`)

func (s steps) thePageHas(words string) {
	text := html.UnescapeString(tag.ReplaceAllString(s.Last.Out, " "))
	require.Contains(s.T, strings.Join(strings.Fields(text), " "), words)
}

var printedLadder = regexp.MustCompile(`(?m)^(.+)\n((?: *\|.*\n)+)(.+)$`)

// theLadderIsTrue follows each name down the printed ladder, and checks its result.
func (s steps) theLadderIsTrue() {
	parts := printedLadder.FindStringSubmatch(s.Last.Out)
	require.NotNil(s.T, parts, "no ladder in:\n%s", s.Last.Out)
	names, rows, results := strings.Fields(parts[1]), parts[2], strings.Fields(parts[3])
	require.Equal(s.T, strings.Fields(s.Stdin), names)
	require.NotContains(s.T, rows, "-|-")

	joined := map[int]bool{}
	for row := range strings.Lines(rows) {
		for gap, between := range strings.Split(row, "|")[1:] {
			if strings.HasPrefix(between, "-") {
				names[gap], names[gap+1], joined[gap] = names[gap+1], names[gap], true
			}
		}
	}
	require.Len(s.T, joined, len(names)-1, "joined gaps")
	for pole, name := range names {
		require.Contains(s.T, s.Last.Out, "\n"+name+" : "+results[pole]+"\n")
	}
}
