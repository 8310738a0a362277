package requirements_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/livingdoc/requirements"
	"dari/internal/livingdoc/spec"
)

const sample = `# Tea

## [Tea](../features/1-tea)

| Requirement | Rules | Code |
|---|---|---|
| 뜨거운 차 | A-01, A-02 | |
| 주전자 | | A pot |
`

func TestATableIsRowsOfTextRulesAndANote(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r\n"} {
		tables, err := requirements.Parse(strings.ReplaceAll(sample, "\n", lineEnd))
		require.NoError(t, err)
		assert.Equal(t, []requirements.Table{{Folder: "1-tea", Rows: []requirements.Row{
			{Line: 7, Text: "뜨거운 차", Rules: []string{"A-01", "A-02"}},
			{Line: 8, Text: "주전자", Note: "A pot", Rules: []string{}},
		}}}, tables)
	}
}

func TestAMisshapenRowIsNamed(t *testing.T) {
	_, err := requirements.Parse(strings.Replace(sample, "A pot", "A | pot", 1))
	assert.ErrorContains(t, err, "docs/requirements.md:8: a row has three cells")
}

func TestLintFindsWhereTablesAndRulesDisagree(t *testing.T) {
	book, err := spec.Load(fstest.MapFS{
		"1-tea/a.feature":    {Data: []byte("Feature: Tea\n@A-01 @kata\nRule: Hot\n@A-02 @house\nRule: Shared")},
		"2-coffee/a.feature": {Data: []byte("Feature: A kata without a table\n@Z-01 @kata\nRule: Black")},
	})
	require.NoError(t, err)
	for _, edit := range []struct{ from, to, problem string }{
		{", A-02", "", ""},
		{"A-02", "A-09", "docs/requirements.md:7: no rule has the id A-09"},
		{"A-01, ", "", "docs/requirements.md: no requirement leads to the kata rule A-01"},
		{"A pot", "", "docs/requirements.md:8: nothing keeps this requirement"},
		{"1-tea", "1-milk", "docs/requirements.md: there is no features/1-milk"},
	} {
		tables, err := requirements.Parse(strings.Replace(sample, edit.from, edit.to, 1))
		require.NoError(t, err)
		assert.Equal(t, edit.problem, strings.Join(requirements.Lint(tables, book), "\n"))
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, markdown string) {
		tables, _ := requirements.Parse(markdown)
		for _, table := range tables {
			for _, row := range table.Rows {
				assert.Contains(t, strings.Split(markdown, "\n")[row.Line-1], row.Text)
			}
		}
	})
}
