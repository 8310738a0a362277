package workbook_test

import (
	"encoding/csv"
	"errors"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/draw/workbook"
	"dari/internal/draw/workbook/workbooktest"
)

const limit = 1 << 20

func read(parts map[string]string, sheet string) (string, error) {
	table, err := workbook.Read(workbooktest.Zip(parts), workbook.Choice{Sheet: sheet}, limit)
	return table.CSV, err
}

func withRows(rows string) map[string]string {
	return workbooktest.Parts(workbooktest.Sheet{Name: "a", Rows: rows})
}

func cellsOf(t *testing.T, text string) (cells []string) {
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err)
	for _, row := range rows {
		for _, cell := range row {
			cells = append(cells, strings.TrimSpace(cell))
		}
	}
	return cells
}

// LibreOffice Calc saved both files. They have a merged title, formulas, errors, a hidden row and
// the number formats that rosters use.
func TestASheetGivesTheCellsOfItsCSV(t *testing.T) {
	file, err := os.ReadFile("testdata/saved.xlsx")
	require.NoError(t, err)
	saved, err := os.ReadFile("testdata/saved.csv")
	require.NoError(t, err)
	table, err := workbook.Read(string(file), workbook.Choice{HiddenRows: workbook.Include}, limit)
	require.NoError(t, err)
	assert.Equal(t, cellsOf(t, string(saved)), cellsOf(t, table.CSV))
	assert.Empty(t, table.Faults)
}

func TestEachRowIsALineWithItsCellsInTheirColumns(t *testing.T) {
	parts := withRows(`<row r="2"><c r="B2" t="s"><v>0</v></c></row>
		<row><c><v>1</v></c><c r="C3" t="s"><v>1</v></c></row><row r="9"><c r="Z9"/></row>`)
	parts["xl/sharedStrings.xml"] = workbooktest.Root("sst", `<si><t>山田</t><rPh><t>ヤマダ</t></rPh></si>
		<si><r><t>a,_x000D_`+"\n"+`</t></r><r><t>b</t></r></si>`)
	text, err := read(parts, "")
	require.NoError(t, err)
	assert.Equal(t, "\n,山田,\n1,,\"a,\u2028b\"", strings.TrimRight(text, "\n"))
}

// withTexts is a workbook with Ann as a shared text, in which some words of its paths and parts are changed.
func withTexts(inPaths, inParts *strings.Replacer) map[string]string {
	parts, changed := withRows(`<row><c t="s"><v>0</v></c></row>`), map[string]string{}
	parts["xl/sharedStrings.xml"] = workbooktest.Root("sst", "<si><t>Ann</t></si>")
	for path, part := range parts {
		changed[inPaths.Replace(path)] = inParts.Replace(part)
	}
	return changed
}

func TestPartsAreFoundByTheirLinks(t *testing.T) {
	change, same := strings.NewReplacer, strings.NewReplacer()
	link := `<Relationship Id="t" Type="x/relationships/sharedStrings" Target="sharedStrings2.xml"/>
		<Relationship Id="r1"`
	for name, parts := range map[string]map[string]string{
		"texts under another name": withTexts(change("Strings.", "Strings2."), change(`<Relationship Id="r1"`, link)),
		"another case":             withTexts(change("sheet1", "Sheet1", "xl/", "XL/"), same),
		"backslashes":              withTexts(change("/", `\`), same),
		"an escaped link":          withTexts(change("sheet1", "a b"), change("sheet1", "a%20b")),
		"a link from the root":     withTexts(same, change("worksheets/", "/xl/worksheets/")),
		"another index":            withTexts(change("workbook.", "book."), change("workbook.", "book.")),
	} {
		text, err := read(parts, "")
		require.NoError(t, err, name)
		assert.Equal(t, "Ann\n", text, name)
	}
	for lost, want := range map[string]error{
		"sheet1": workbook.ErrBroken, "sharedStrings": workbook.ErrBroken, "workbook.": workbook.ErrOther,
	} {
		_, err := read(withTexts(change(lost, "lost"), same), "")
		assert.Equal(t, want, err, lost)
	}
}

func TestASheetCountsWhateverItsName(t *testing.T) {
	for _, name := range []string{strings.Repeat("가", 32), "1/2", "OLD", ""} {
		parts := workbooktest.Parts(
			workbooktest.Sheet{Name: "old", Rows: workbooktest.Rows("old")},
			workbooktest.Sheet{Name: name, Rows: workbooktest.Rows("new")},
		)
		_, err := read(parts, "")
		assert.ErrorContains(t, err, "More than one sheet is filled. Sheets: 1 'old', 2 '")
		text, err := read(parts, "2")
		require.NoError(t, err)
		assert.Equal(t, "new\n", text)
	}
}

func TestCellsOutOfOrderKeepTheirPlaces(t *testing.T) {
	text, err := read(withRows(`<row r="2"><c r="B2"><v>4</v></c><c r="A2"><v>3</v></c></row>
		<row r="1"><c><v>1</v></c></row>`), "")
	require.NoError(t, err)
	assert.Equal(t, "1,\n3,4\n", text)
}

func TestALongCellIsRefused(t *testing.T) {
	for length, want := range map[int]error{
		100_000: nil, 100_001: workbook.ErrLongCell, 5_000_000: workbook.ErrLongCell,
	} {
		file := workbooktest.Zip(withRows(workbooktest.Rows(strings.Repeat("a", length))))
		_, err := workbook.Read(file, workbook.Choice{}, 8<<20)
		assert.Equal(t, want, err, length)
	}
}

func TestAHiddenSheetIsReadOnlyIfAskedFor(t *testing.T) {
	parts := workbooktest.Parts(
		workbooktest.Sheet{Name: "Old", State: "hidden", Rows: workbooktest.Rows("old")},
		workbooktest.Sheet{Name: "Empty", Rows: `<row><c/><c t="str"><f>""</f><v/></c></row>`},
		workbooktest.Sheet{Name: "1", Rows: workbooktest.Rows("new")},
	)
	for sheet, want := range map[string]string{"": "new\n", "old": "old\n", "1": "new\n", "2": ""} {
		text, err := read(parts, sheet)
		require.NoError(t, err)
		assert.Equal(t, want, text, sheet)
	}
	for _, sheet := range []string{"0", "4", "new"} {
		_, err := read(parts, sheet)
		assert.ErrorContains(t, err, "There is no sheet '"+sheet+"'. Sheets: 1 'Old', 2 'Empty', 3 '1'.")
	}
}

func TestHiddenRowsWithSomethingInThemNeedAChoice(t *testing.T) {
	file := workbooktest.Zip(withRows(`<row hidden="0" ht="15"><c><v>1</v></c></row>
		<row hidden="1"><c><v>2</v></c></row><row hidden="true"><c><v>3</v></c></row>
		<row ht="0.0"><c><v>4</v></c></row><row hidden="1"><c/></row><row><c><v>6</v></c></row>`))
	_, err := workbook.Read(file, workbook.Choice{}, limit)
	assert.ErrorContains(t, err, "hidden or filtered out: 2, 3, 4. Leave")
	for choice, want := range map[string]string{"include": "1\n2\n3\n4\n\n6\n", "exclude": "1\n\n\n\n\n6\n"} {
		table, err := workbook.Read(file, workbook.Choice{HiddenRows: choice}, limit)
		require.NoError(t, err)
		assert.Equal(t, want, table.CSV)
	}
}

func TestHiddenRowsOfAnotherSheetNeedNoChoice(t *testing.T) {
	text, err := read(workbooktest.Parts(
		workbooktest.Sheet{Name: "a", Rows: `<row hidden="1"><c><v>1</v></c></row>`},
		workbooktest.Sheet{Name: "b", Rows: `<row><c><v>2</v></c></row><row hidden="1"/>`},
	), "b")
	require.NoError(t, err)
	assert.Equal(t, "2\n", text)
}

var errTooLarge = errors.New("at most 1 MiB")

var refusedRows = map[string]error{
	`<row><c><v>1</v></c>`:                                   workbook.ErrBroken,
	`<row><c><f>1+1</f><v/></c></row>`:                       workbook.ErrUncalculated,
	`<row><c t="str"><f>A2</f></c></row>`:                    workbook.ErrUncalculated,
	`<row><c t="s"><v>9999</v></c></row>`:                    workbook.ErrBroken,
	`<row><c t="s"><v>first</v></c></row>`:                   workbook.ErrBroken,
	`<row><c s="bold"><v>1</v></c></row>`:                    workbook.ErrBroken,
	`<row><c><v>1</v></c><c r="A1"><v>2</v></c></row>`:       workbook.ErrBroken,
	`<row r="99999999999"/>`:                                 workbook.ErrBroken,
	`<row><c r="ZZZZZZ1"><v>1</v></c></row>`:                 workbook.ErrBroken,
	strings.Repeat(" ", limit):                               errTooLarge,
	strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 9): errTooLarge,
}

func TestABrokenOrHugeSheetIsRefused(t *testing.T) {
	for rows, want := range refusedRows {
		_, err := read(withRows(rows), "")
		assert.ErrorContains(t, err, want.Error(), rows[:20])
	}
	damaged := strings.Replace(workbooktest.Zip(withRows(workbooktest.Rows("Ann"))), "Ann", "Bob", 1)
	_, err := workbook.Read(damaged, workbook.Choice{}, limit)
	assert.Equal(t, workbook.ErrBroken, err)
}

// The parts are fuzzed and then packed: a changed archive would hardly ever pass its checksums.
func FuzzWorkbook(f *testing.F) {
	require.NoError(f, flag.Set("test.fuzzminimizetime", "100x")) // see FuzzReplay
	f.Add(`<row r="2"><c r="B2" t="s"><v>0</v></c><c s="1"><v>-46381.25</v></c></row>`,
		`<si><r><t>a_x000A_</t></r></si>`, `#,##0.0#"원";(0%)`, false)
	f.Add(workbooktest.Rows("a,b")+`<row><c s="1"><f/><v>46381.5</v></c></row>`, "", `yyyy\-mm\-dd h:mm`, false)
	f.Add(workbooktest.Zip(withRows("")), "", "", true)
	f.Fuzz(func(t *testing.T, rows, texts, format string, isPacked bool) {
		parts := withRows(rows)
		parts["xl/sharedStrings.xml"] = workbooktest.Root("sst", texts)
		parts["xl/styles.xml"] = workbooktest.Root("styleSheet",
			`<numFmts><numFmt numFmtId="200" formatCode='`+format+`'/>
			</numFmts><cellXfs><xf/><xf numFmtId="200"/></cellXfs>`)
		text, err := read(parts, "")
		if isPacked {
			var table workbook.Table
			table, err = workbook.Read(rows, workbook.Choice{}, limit)
			text = table.CSV
		}
		if err == nil {
			assert.LessOrEqual(t, len(text), limit)
			cellsOf(t, text)
		}
	})
}
