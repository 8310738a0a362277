// Package workbook gives a sheet of an .xlsx file as the CSV that a spreadsheet would save.
//
// It reads the few parts that hold values itself. Excelize would cost every start of dari, the games
// included, 3 ms, and the lighter readers drop number formats: ticket 007 would become 7.
package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"dari/internal/label"
)

// Why a file is refused.
var (
	ErrLocked   = errors.New("a workbook with a password")
	ErrOther    = errors.New("an .xls, an .ods or another document")
	ErrBroken   = errors.New("a broken workbook")
	ErrTooLarge = errors.New("too large when unpacked")
)

// SheetError is for a choice of sheet that is wrong, or that is needed and was not made.
type SheetError struct {
	Wanted string
	Sheets []string // all of them, in order
}

func (e *SheetError) Error() string { return fmt.Sprintf("no sheet %q among %q", e.Wanted, e.Sheets) }

// An .xls is a compound file, and so is the wrapper of a locked .xlsx.
const zipStart, compoundStart = "PK\x03\x04", "\xd0\xcf\x11\xe0"

// Is reports whether a file begins as workbooks do.
func Is(file []byte) bool {
	return bytes.HasPrefix(file, []byte(zipStart)) || bytes.HasPrefix(file, []byte(compoundStart))
}

// ReadAsCSV takes the sheet with a name or a number, or else the only one that is filled and not
// hidden. Neither the parts that it unpacks nor the CSV may be over the limit.
func ReadAsCSV(file []byte, wanted string, mostBytes int) (string, error) {
	b, err := open(file, mostBytes)
	if err != nil {
		return "", err
	}
	var names []string
	for _, s := range b.Sheets {
		names = append(names, s.Name)
	}
	if wanted != "" {
		at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(clean(name), clean(wanted)) })
		if number, err := label.ParseNumber(wanted); at < 0 && err == nil && number <= len(names) {
			at = number - 1
		}
		if at < 0 {
			return "", &SheetError{wanted, names}
		}
		return b.readSheet(b.Sheets[at].ID)
	}
	filled := ""
	for _, s := range b.Sheets {
		if s.State != "" && s.State != "visible" {
			continue
		} else if text, err := b.readSheet(s.ID); err != nil {
			return "", err
		} else if text != "" && filled != "" {
			return "", &SheetError{"", names}
		} else if text != "" {
			filled = text
		}
	}
	return filled, nil
}

func clean(name string) string {
	name, _ = label.Clean(name)
	return name
}

// book is what all sheets share.
type book struct {
	Properties struct {
		Date1904 bool `xml:"date1904,attr"`
	} `xml:"workbookPr"`
	Sheets []struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		ID    string `xml:"id,attr"`
	} `xml:"sheets>sheet"`

	archive   *zip.Reader
	mostBytes int
	unpacked  uint64
	parts     map[string]string // paths, by a relationship's id and by its type
	texts     []string
	formats   []format // by style
}

func open(file []byte, mostBytes int) (*book, error) {
	if bytes.HasPrefix(file, []byte(compoundStart)) {
		if bytes.Contains(file, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")) { // its EncryptedPackage stream
			return nil, ErrLocked
		}
		return nil, ErrOther
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, ErrBroken
	} else if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "xl/workbook.xml" }) {
		return nil, ErrOther
	}
	b := &book{archive: archive, mostBytes: mostBytes, parts: map[string]string{}}
	for _, read := range []func() error{b.readIndex, b.readRelationships, b.readTexts, b.readFormats} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func (b *book) readIndex() error {
	return each(b, "xl/workbook.xml", "workbook", func(index book) error {
		b.Properties, b.Sheets = index.Properties, index.Sheets
		return nil
	})
}

func (b *book) readRelationships() error {
	type relationship struct {
		ID     string `xml:"Id,attr"`
		Type   string `xml:",attr"`
		Target string `xml:",attr"`
	}
	return each(b, "xl/_rels/workbook.xml.rels", "Relationship", func(r relationship) error {
		target, isFromRoot := strings.CutPrefix(r.Target, "/")
		if !isFromRoot {
			target = path.Join("xl", target)
		}
		b.parts[r.ID], b.parts[path.Base(r.Type)] = target, target
		return nil
	})
}

func (b *book) readTexts() error {
	if b.parts["sharedStrings"] == "" {
		return nil
	}
	return each(b, b.parts["sharedStrings"], "si", func(text richText) error {
		b.texts = append(b.texts, text.String())
		return nil
	})
}

// each decodes the elements of one name in a part, one at a time.
func each[T any](b *book, part, element string, take func(T) error) error {
	file, err := b.archive.Open(part)
	if err != nil {
		return ErrBroken
	}
	defer file.Close()
	// archive/zip fails a part that is longer than it says.
	if info, err := file.Stat(); err != nil || info.Size() < 0 {
		return ErrBroken
	} else if b.unpacked += uint64(info.Size()); b.unpacked > uint64(b.mostBytes) {
		return ErrTooLarge
	}
	for decoder := xml.NewDecoder(file); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return ErrBroken
		}
		if start, isStart := token.(xml.StartElement); isStart && start.Name.Local == element {
			var value T
			if decoder.DecodeElement(&value, &start) != nil {
				return ErrBroken
			} else if err := take(value); err != nil {
				return err
			}
		}
	}
}
