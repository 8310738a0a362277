package book

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dari/internal/harness/feature"
)

// table is the requirement list of the kata in one features folder.
type table struct {
	Folder string
	Rows   []Requirement
}

// Requirement is a row of docs/requirements.md. Rules keep it, or the code that the note names, or both.
type Requirement struct {
	Line       int
	Text, Note string
	Rules      []string
}

const requirementsPage = "docs/requirements.md"

var folderHeading = regexp.MustCompile(`^## \[.*\]\(\.\./features/([^/)]+)/?\)`)

// parseRequirements reads each table under a heading that links to a features folder.
func parseRequirements(markdown string) ([]table, error) {
	var tables []table
	linesOfTable := 0
	for i, line := range strings.Split(markdown, "\n") {
		line = strings.TrimSpace(line)
		if !strings.HasPrefix(line, "|") {
			if folder := folderHeading.FindStringSubmatch(line); folder != nil {
				tables = append(tables, table{Folder: folder[1]})
			}
			linesOfTable = 0
			continue
		}
		cells := strings.Split(line, "|")
		if len(tables) == 0 || len(cells) != 5 {
			return nil, fmt.Errorf("%s:%d: a row has three cells, under a heading that links to its features folder",
				requirementsPage, i+1)
		}
		linesOfTable++
		if linesOfTable > 2 { // past the header and its underline
			last := &tables[len(tables)-1]
			last.Rows = append(last.Rows, Requirement{
				Line: i + 1, Text: strings.TrimSpace(cells[1]), Note: strings.TrimSpace(cells[3]),
				Rules: strings.Fields(strings.ReplaceAll(cells[2], ",", " ")),
			})
		}
	}
	return tables, nil
}

// addRequirements gives each chapter its table. It reports unknown rules, rows that nothing keeps,
// and kata rules that their folder's table lacks. A folder without a table is fine.
func (b *Book) addRequirements(tables []table) {
	report := func(line int, problem string) {
		b.Problems = append(b.Problems, feature.Place{File: requirementsPage, Line: line}.String()+": "+problem)
	}
	isKnown := map[string]bool{}
	for _, rule := range b.Rules() {
		isKnown[rule.ID] = true
	}
	for _, table := range tables {
		var cited []string
		for _, row := range table.Rows {
			if len(row.Rules) == 0 && row.Note == "" {
				report(row.Line, "nothing keeps this requirement")
			}
			for _, id := range row.Rules {
				if !isKnown[id] {
					report(row.Line, "no rule has the id "+id)
				}
			}
			cited = append(cited, row.Rules...)
		}
		at := slices.IndexFunc(b.Chapters, func(chapter Chapter) bool { return chapter.Folder == table.Folder })
		if at < 0 {
			report(0, "there is no features/"+table.Folder)
			continue
		}
		b.Chapters[at].Requirements = append(b.Chapters[at].Requirements, table.Rows...)
		for _, rule := range feature.Rules(b.Chapters[at].Features) {
			if b.KindOf(rule) == kata && !slices.Contains(cited, rule.ID) {
				report(0, "no requirement leads to the kata rule "+rule.ID+"; add that id to the row of its requirement")
			}
		}
	}
}
