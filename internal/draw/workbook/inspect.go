package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

// An .xls is a compound file, and so is the wrapper of a locked .xlsx.
const zipStart, compoundStart = "PK\x03\x04", "\xd0\xcf\x11\xe0"

// Is reports whether a file begins as workbooks do.
func Is(file []byte) bool {
	return bytes.HasPrefix(file, []byte(zipStart)) || bytes.HasPrefix(file, []byte(compoundStart))
}

// inspect names what Excelize would refuse without a cause, and finds what it would pass over in
// silence: it ends a sheet at the first damage, and takes a formula without a value for an empty cell.
func inspect(file []byte, mostBytes int) error {
	if bytes.HasPrefix(file, []byte(compoundStart)) {
		if bytes.Contains(file, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")) { // its EncryptedPackage stream
			return ErrLocked
		}
		return ErrOther
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return ErrBroken
	} else if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return isPart(part, "xl/workbook") }) {
		return ErrOther
	}
	room := uint64(mostBytes)
	for _, part := range archive.File {
		if part.UncompressedSize64 > room { // archive/zip fails a part that is longer than it says
			return ErrTooLarge
		}
		room -= part.UncompressedSize64
	}
	for _, part := range archive.File {
		if isPart(part, "xl/") {
			if err := inspectPart(part); err != nil {
				return err
			}
		}
	}
	return nil
}

func isPart(part *zip.File, prefix string) bool {
	return strings.HasPrefix(strings.ReplaceAll(part.Name, `\`, "/"), prefix) && strings.HasSuffix(part.Name, ".xml")
}

func inspectPart(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return ErrBroken
	}
	defer content.Close()
	for decoder := xml.NewDecoder(content); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return ErrBroken
		} else if start, isStart := token.(xml.StartElement); isStart && start.Name.Local == "c" {
			var c cell
			if decoder.DecodeElement(&c, &start) != nil {
				return ErrBroken
			} else if c.isUncalculated() {
				return ErrUncalculated
			}
		}
	}
}

type cell struct {
	Type    string  `xml:"t,attr"`
	Formula *string `xml:"f"`
	Value   *string `xml:"v"`
}

// Only a formula that gives a text can have an empty value.
func (c cell) isUncalculated() bool {
	return c.Formula != nil && (c.Value == nil || *c.Value == "" && c.Type != "str")
}
