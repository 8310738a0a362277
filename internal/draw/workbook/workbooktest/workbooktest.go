// Package workbooktest makes small workbooks for tests. No program links it.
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

// Parts returns a workbook's files by path. It has no shared texts and no styles until they are filled in.
func Parts(sheets ...Sheet) map[string]string {
	parts := map[string]string{"xl/sharedStrings.xml": "<sst/>", "xl/styles.xml": "<styleSheet/>"}
	index, links := "", `<Relationship Id="t" Type="a/sharedStrings" Target="sharedStrings.xml"/><Relationship Id="s" Type="a/styles" Target="styles.xml"/>`
	for i, sheet := range sheets {
		index += fmt.Sprintf(`<sheet name="%s" state="%s" r:id="r%d"/>`, sheet.Name, sheet.State, i)
		links += fmt.Sprintf(`<Relationship Id="r%d" Type="a/worksheet" Target="/xl/sheet%[1]d.xml"/>`, i)
		parts[fmt.Sprintf("xl/sheet%d.xml", i)] = "<worksheet><sheetData>" + sheet.Rows + "</sheetData></worksheet>"
	}
	parts["xl/workbook.xml"] = "<workbook><sheets>" + index + "</sheets></workbook>"
	parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>"
	return parts
}

// Zip packs the parts, without compressing them.
func Zip(parts map[string]string) string {
	var file strings.Builder // which takes every write
	archive := zip.NewWriter(&file)
	for _, path := range slices.Sorted(maps.Keys(parts)) {
		part, _ := archive.CreateHeader(&zip.FileHeader{Name: path})
		_, _ = io.WriteString(part, parts[path])
	}
	_ = archive.Close()
	return file.String()
}
