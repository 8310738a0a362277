// Package workbooktest makes small workbooks for tests. Only tests import it.
package workbooktest

import (
	"archive/zip"
	"fmt"
	"html"
	"io"
	"maps"
	"slices"
	"strings"
)

// Sheet is a worksheet, with its rows as XML.
type Sheet struct{ Name, State, Rows string }

// Rows turns lines of texts between commas into XML.
func Rows(lines string) (rows string) {
	for line := range strings.SplitSeq(lines, "\n") {
		rows += "<row>"
		for cell := range strings.SplitSeq(line, ",") {
			rows += `<c t="inlineStr"><is><t>` + html.EscapeString(cell) + "</t></is></c>"
		}
		rows += "</row>"
	}
	return rows
}

// Parts returns a workbook's files by path. It has no shared texts and no styles.
func Parts(sheets ...Sheet) map[string]string {
	parts, index, links := map[string]string{}, "", ""
	for i, sheet := range sheets {
		index += fmt.Sprintf(`<sheet name="%s" state="%s" sheetId="%d" r:id="r%[3]d"/>`, sheet.Name, sheet.State, i+1)
		links += fmt.Sprintf(`<Relationship Id="r%d" Target="worksheets/sheet%[1]d.xml"/>`, i+1)
		path := fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1)
		parts[path] = Root("worksheet", "<sheetData>"+sheet.Rows+"</sheetData>")
	}
	parts["xl/workbook.xml"] = Root("workbook", "<sheets>"+index+"</sheets>")
	parts["xl/_rels/workbook.xml.rels"] = fmt.Sprintf(relationships, links)
	parts["_rels/.rels"] = fmt.Sprintf(relationships,
		`<Relationship Id="b" Type="`+office+`/officeDocument" Target="xl/workbook.xml"/>`)
	return parts
}

const (
	schemas       = "http://schemas.openxmlformats.org/"
	office        = schemas + "officeDocument/2006/relationships"
	relationships = `<Relationships xmlns="` + schemas + `package/2006/relationships">%s</Relationships>`
)

// Root wraps the content of a part in its outermost element.
func Root(element, content string) string {
	return fmt.Sprintf(`<%s xmlns="%sspreadsheetml/2006/main" xmlns:r="%s">%s</%[1]s>`, element, schemas, office,
		content)
}

// Zip packs the parts, without compressing them.
func Zip(parts map[string]string) string {
	var file strings.Builder // writing to it never fails
	archive := zip.NewWriter(&file)
	for _, path := range slices.Sorted(maps.Keys(parts)) {
		part, _ := archive.CreateHeader(&zip.FileHeader{Name: path})
		_, _ = io.WriteString(part, parts[path])
	}
	_ = archive.Close()
	return file.String()
}
