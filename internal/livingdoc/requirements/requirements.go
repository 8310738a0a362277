// Package requirements reads the tables of docs/requirements.md, and checks them against the rules.
package requirements

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dari/internal/livingdoc/spec"
)

// Table is the requirement list of the kata in one features folder.
type Table struct {
	Folder string
	Rows   []Row
}

// Row is one requirement. Rules keep it, or the code that the note names, or both.
type Row struct {
	Line       int
	Text, Note string
	Rules      []string
}

var heading = regexp.MustCompile(`^## \[.*\]\(\.\./features/([^/)]+)/?\)`)

// Parse reads each table under a heading that links to a features folder.
func Parse(markdown string) ([]Table, error) {
	var tables []Table
	linesOfTable := 0
	for i, line := range strings.Split(markdown, "\n") {
		if line = strings.TrimSpace(line); !strings.HasPrefix(line, "|") {
			if folder := heading.FindStringSubmatch(line); folder != nil {
				tables = append(tables, Table{Folder: folder[1]})
			}
			linesOfTable = 0
			continue
		}
		cells := strings.Split(line, "|")
		if len(tables) == 0 || len(cells) != 5 {
			return nil, fmt.Errorf("docs/requirements.md:%d: a row has three cells, under a heading that links to its features folder", i+1)
		}
		if linesOfTable++; linesOfTable > 2 { // past the header and its underline
			table := &tables[len(tables)-1]
			table.Rows = append(table.Rows, Row{
				Line: i + 1, Text: strings.TrimSpace(cells[1]), Note: strings.TrimSpace(cells[3]),
				Rules: strings.Fields(strings.ReplaceAll(cells[2], ",", " ")),
			})
		}
	}
	return tables, nil
}

// Lint finds unknown rules, rows that nothing keeps, and kata rules that their folder's table
// lacks. A folder without a table is fine.
func Lint(tables []Table, book spec.Book) (problems []string) {
	isKnown := map[string]bool{}
	for rule := range book.Rules() {
		isKnown[rule.ID] = true
	}
	for _, table := range tables {
		var cited []string
		for _, row := range table.Rows {
			if len(row.Rules) == 0 && row.Note == "" {
				problems = append(problems, fmt.Sprintf("docs/requirements.md:%d: nothing keeps this requirement", row.Line))
			}
			for _, id := range row.Rules {
				if !isKnown[id] {
					problems = append(problems, fmt.Sprintf("docs/requirements.md:%d: no rule has the id %s", row.Line, id))
				}
			}
			cited = append(cited, row.Rules...)
		}
		at := slices.IndexFunc(book, func(game spec.Game) bool { return game.Folder == table.Folder })
		if at < 0 {
			problems = append(problems, "docs/requirements.md: there is no features/"+table.Folder)
			continue
		}
		for rule := range book[at : at+1].Rules() {
			if rule.Kind == spec.Kata && !slices.Contains(cited, rule.ID) {
				problems = append(problems, "docs/requirements.md: no requirement leads to the kata rule "+rule.ID)
			}
		}
	}
	return problems
}
