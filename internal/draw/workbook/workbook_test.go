package workbook_test

import (
	"encoding/csv"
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
	return workbook.ReadAsCSV([]byte(workbooktest.Zip(parts)), sheet, limit)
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
	text, err := workbook.ReadAsCSV(file, "", limit)
	require.NoError(t, err)
	// Excelize drops a text beside General, and rounds 1.005 as the binary fraction that it is.
	want := strings.NewReplacer("\n3반,", "\n3,", "\n1.01,", "\n1.00,").Replace(string(saved))
	assert.Equal(t, cellsOf(t, want), cellsOf(t, text))
}

func TestEachRowIsALineWithItsCellsInTheirColumns(t *testing.T) {
	parts := withRows(`<row r="2"><c r="B2" t="s"><v>0</v></c></row><row><c><v>1</v></c><c r="C3" t="s"><v>1</v></c></row><row r="9"><c r="Z9"/></row>`)
	parts["xl/sharedStrings.xml"] = workbooktest.Root("sst", `<si><t>山田</t><rPh><t>ヤマダ</t></rPh></si><si><r><t>a,_x000D_`+"\n"+`</t></r><r><t>b</t></r></si>`)
	text, err := read(parts, "")
	require.NoError(t, err)
	assert.Equal(t, "\n,山田,\n1,,\"a,\u2028b\"", strings.TrimRight(text, "\n"))
}

func TestAPlainDateIsShownAsInKorea(t *testing.T) {
	parts := withRows(`<row><c s="1"><v>46381</v></c></row>`)
	parts["xl/styles.xml"] = workbooktest.Root("styleSheet", `<cellXfs><xf/><xf numFmtId="14"/></cellXfs>`)
	text, err := read(parts, "")
	require.NoError(t, err)
	assert.Equal(t, "2026-12-25\n", text)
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
		assert.Equal(t, &workbook.SheetError{Wanted: sheet, Sheets: []string{"Old", "Empty", "1"}}, err)
	}
}

var refusedRows = map[string]error{
	`<row><c><v>1</v></c>`:                                   workbook.ErrBroken,
	`<row><c><f>1+1</f><v/></c></row>`:                       workbook.ErrUncalculated,
	`<row><c t="str"><f>A2</f></c></row>`:                    workbook.ErrUncalculated,
	`<row r="99999999999"/>`:                                 workbook.ErrBroken,
	`<row><c r="ZZZZZZ1"><v>1</v></c></row>`:                 workbook.ErrBroken,
	strings.Repeat(" ", limit):                               workbook.ErrTooLarge,
	strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 9): workbook.ErrTooLarge,
}

func TestABrokenOrHugeSheetIsRefused(t *testing.T) {
	for rows, want := range refusedRows {
		_, err := read(withRows(rows), "")
		assert.Equal(t, want, err, rows[:20])
	}
	damaged := strings.Replace(workbooktest.Zip(withRows(workbooktest.Rows("Ann"))), "Ann", "Bob", 1)
	_, err := workbook.ReadAsCSV([]byte(damaged), "", limit)
	assert.Equal(t, workbook.ErrBroken, err)
}

// The parts are fuzzed and then packed: a changed archive would hardly ever pass its checksums.
func FuzzWorkbook(f *testing.F) {
	require.NoError(f, flag.Set("test.fuzzminimizetime", "100x")) // see FuzzReplay
	f.Add(`<row r="2"><c r="B2" t="s"><v>0</v></c><c s="1"><v>-46381.25</v></c></row>`, `<si><r><t>a_x000A_</t></r></si>`, `#,##0.0#"원";(0%)`, false)
	f.Add(workbooktest.Rows("a,b")+`<row><c s="1"><f/><v>46381.5</v></c></row>`, "", `yyyy\-mm\-dd h:mm`, false)
	f.Add(workbooktest.Zip(withRows("")), "", "", true)
	f.Fuzz(func(t *testing.T, rows, texts, format string, isPacked bool) {
		parts := withRows(rows)
		parts["xl/sharedStrings.xml"] = workbooktest.Root("sst", texts)
		parts["xl/styles.xml"] = workbooktest.Root("styleSheet", `<numFmts><numFmt numFmtId="200" formatCode='`+format+`'/></numFmts><cellXfs><xf/><xf numFmtId="200"/></cellXfs>`)
		text, err := read(parts, "")
		if isPacked {
			text, err = workbook.ReadAsCSV([]byte(rows), "", limit)
		}
		if err == nil {
			assert.LessOrEqual(t, len(text), limit)
			cellsOf(t, text)
		}
	})
}
