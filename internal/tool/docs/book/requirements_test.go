package book_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/tool/docs/book"
)

const teaList = `# Tea

## [Tea](../features/1-tea)

| Requirement | Rules | Code |
|---|---|---|
| 뜨거운 차 | A-01, A-02 | |
| 주전자 | | A pot |
`

var drinks = fstest.MapFS{
	"1-tea/a.feature":    {Data: []byte("Feature: Tea\n" + houseRule("@A-01 @kata") + houseRule("@A-02 @house"))},
	"2-coffee/a.feature": {Data: []byte("Feature: A kata without a table\n" + houseRule("@Z-01 @kata"))},
}

func houseRule(tags string) string {
	return tags + "\nRule: Hot\n뜨겁다.\nScenario: A cup\nThen it steams\n"
}

func readDrinks(list string) (book.Book, error) { return book.NewDari(drinks, list, fstest.MapFS{}) }

func TestATableIsRowsOfTextRulesAndANote(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r\n"} {
		b, err := readDrinks(strings.ReplaceAll(teaList, "\n", lineEnd))
		require.NoError(t, err)
		assert.Equal(t, []book.Requirement{
			{Line: 7, Text: "뜨거운 차", Rules: []string{"A-01", "A-02"}},
			{Line: 8, Text: "주전자", Note: "A pot", Rules: []string{}},
		}, b.Chapters[0].Requirements)
	}
}

func TestAMisshapenRowIsNamed(t *testing.T) {
	_, err := readDrinks(strings.Replace(teaList, "A pot", "A | pot", 1))
	assert.ErrorContains(t, err, "docs/requirements.md:8: a row has three cells")
}

func TestWhereTablesAndRulesDisagreeIsAProblem(t *testing.T) {
	for _, edit := range []struct{ from, to, problem string }{
		{", A-02", "", ""},
		{"A-02", "A-09", "docs/requirements.md:7: no rule has the id A-09"},
		{"A-01, ", "", "docs/requirements.md: no requirement leads to the kata rule A-01; add that id to the row of its requirement"},
		{"A pot", "", "docs/requirements.md:8: nothing keeps this requirement"},
		{"1-tea", "1-milk", "docs/requirements.md: there is no features/1-milk"},
	} {
		b, err := readDrinks(strings.Replace(teaList, edit.from, edit.to, 1))
		require.NoError(t, err)
		assert.Equal(t, edit.problem, strings.Join(b.Problems, "\n"))
	}
}

func FuzzRequirements(f *testing.F) {
	f.Add(teaList)
	f.Fuzz(func(t *testing.T, markdown string) {
		b, _ := readDrinks(markdown)
		for _, chapter := range b.Chapters {
			for _, row := range chapter.Requirements {
				assert.Contains(t, strings.Split(markdown, "\n")[row.Line-1], row.Text)
			}
		}
	})
}
