package workbook_test

import (
	"fmt"
	"html"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/draw/workbook"
	"dari/internal/draw/workbook/workbooktest"
)

const unreadable = "unreadable"

// shown reads a sheet of one cell, whose style 1 has a format code or a built-in id.
func shown(t *testing.T, format, cell string, changes ...string) string {
	parts := withRows("<row>" + cell + "</row>")
	style := fmt.Sprintf(`<numFmts><numFmt numFmtId="164" formatCode="%s"/></numFmts>
		<cellXfs><xf/><xf numFmtId="164"/></cellXfs>`, html.EscapeString(format))
	if id, isBuiltIn := strings.CutPrefix(format, "id "); isBuiltIn {
		style = `<cellXfs><xf/><xf numFmtId="` + id + `"/></cellXfs>`
	}
	parts["xl/styles.xml"] = workbooktest.Root("styleSheet", `<cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>`+style)
	for path, part := range parts {
		parts[path] = strings.NewReplacer(changes...).Replace(part)
	}
	table, err := workbook.Read(workbooktest.Zip(parts), workbook.Choice{}, limit)
	require.NoError(t, err)
	if len(table.Faults) > 0 {
		return unreadable
	}
	return strings.Join(cellsOf(t, table.CSV), "|")
}

func number(value string) string { return `<c s="1"><v>` + value + `</v></c>` }

func TestANumberIsReadAsShownOrReported(t *testing.T) {
	const phone = `[<=999999]####\-####;\(0##\)\ ####\-####`
	for _, c := range []struct{ format, stored, want string }{
		{`0;-0;;@`, "0", ""},
		{`0;-0;;@`, "-3", "-3"},
		{`0;(0);"없음"`, "0", "없음"},
		{`#,###`, "0", ""},
		{`;;;`, "7", ""},
		{`_-* #,##0_-;\-* #,##0_-;_-* "-"_-;_-@_-`, "0", "-"},
		{"id 41", "1234", "1,234"},
		{phone, "1012345678", "(010) 1234-5678"},
		{phone, "212345678", "(02) 1234-5678"},
		{phone, "123456", "12-3456"},
		{`"2026-"000`, "7", "2026-007"},
		{`"a;b"0`, "7", "a;b7"},
		{`"§"0\"`, "7", `§7"`},
		{`General"반"`, "3", "3반"},
		{`General`, "202612345678", "202612345678"},
		{`General`, "0.30000000000000004", "0.3"},
		{`0.00`, "1.005", "1.01"},
		{`#,##0,"천"`, "1499.6", "1천"},
		{`[$₩-412]#,##0`, "5000", "₩5,000"},
		{`@`, "7", "7"},
		{"id 14", "46381", "2026-12-25"},
		{"id 20", "0.375", "9:00"},
		{`[$-412]m"월" d"일" aaaa`, "46381", "12월 25일 금요일"},

		{"id 30", "36526", unreadable},
		{"id 31", "36526", unreadable},
		{"id 55", "36526", unreadable},
		{"id 57", "36526", unreadable},
		{"id 42", "5000", unreadable},
		{`[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`, "46381", unreadable},
		{`yyyy-mm-dd aaa`, "46381", unreadable},
		{`yyyy-mm-dd`, "-1", unreadable},
		{`[DBNum4][$-412]General`, "3", unreadable},
		{`[=1]"남";[=2]"여"`, "3", unreadable},
		{`0##-####-####`, "42", unreadable},
		{`#.00`, "0.5", unreadable},
		{`# ?/?`, "1.5", unreadable},
		{`0;0;0;0;0`, "1", unreadable},
	} {
		assert.Equal(t, c.want, shown(t, c.format, number(c.stored)), "%s under %s", c.stored, c.format)
	}
}

func TestEveryKindOfCellIsReadAsShownOrReported(t *testing.T) {
	for _, c := range []struct{ format, cell, want string }{
		{`@"님"`, `<c s="1" t="inlineStr"><is><t>하나</t></is></c>`, "하나님"},
		{`@"님"`, `<c s="1" t="str"><f>A2</f><v>두리</v></c>`, "두리님"},
		{`;;;`, `<c s="1" t="str"><v>하나</v></c>`, ""},
		{"id 31", `<c s="1" t="str"><v>하나</v></c>`, "하나"},
		{"", `<c><is><t>하나</t></is></c>`, "하나"},
		{"", `<c t="str"><v>_xD83D__xDC30_ a_x005F_x0041_</v></c>`, "🐰 a_x0041_"},
		{"", `<c t="b"><v>0</v></c>`, "FALSE"},
		{"id 14", `<c s="1" t="d"><v>2026-12-25T00:00:00</v></c>`, "2026-12-25"},
		{"id 20", `<c s="1" t="d"><v>09:00:00</v></c>`, unreadable},
		{"", `<c s="7"><v>7</v></c>`, unreadable},
	} {
		assert.Equal(t, c.want, shown(t, c.format, c.cell), c.cell)
	}
}

func TestTheSettingsOfAWorkbookChangeWhatACellShows(t *testing.T) {
	assert.Equal(t, "2030-12-26", shown(t, "id 14", number("46381"), "<sheets>", `<workbookPr date1904="1"/><sheets>`))
	assert.Empty(t,
		shown(t, "0", number("0"), "<sheetData>", `<sheetViews><sheetView showZeros="0"/></sheetViews><sheetData>`))
	// A program may write a style twice, once for itself and once for the others.
	assert.Equal(t, "007",
		shown(t, "000", number("7"), "<xf/>",
			"<AlternateContent><Choice><xf/></Choice><Fallback><xf/></Fallback></AlternateContent>"))
}

func TestAZeroIsAPlaceholderOnlyWhereTheWorkbookAsksToBeCalculated(t *testing.T) {
	const zero, given = `<c><f>A2</f><v>0</v></c>`, `<c t="str"><f>A2</f><v>하나</v></c>`
	asks := []string{"</sheets>", `</sheets><calcPr fullCalcOnLoad="1"/>`}
	assert.Equal(t, unreadable, shown(t, "", zero, asks...))
	assert.Equal(t, "하나", shown(t, "", given, asks...))
	assert.Equal(t, "0", shown(t, "", zero))
}
