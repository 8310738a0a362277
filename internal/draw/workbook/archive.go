package workbook

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"net/url"
	"path"
	"strings"
)

// An .xls is a compound file, and so is the wrapper of a locked .xlsx.
const zipStart, compoundStart = "PK\x03\x04", "\xd0\xcf\x11\xe0"

// Is reports whether a file begins as workbooks do.
func Is(file string) bool {
	return strings.HasPrefix(file, zipStart) || strings.HasPrefix(file, compoundStart)
}

// archive holds the parts of a workbook that have not been read yet, by partName.
type archive map[string]*zip.File

func openArchive(file string, mostBytes int) (archive, error) {
	if strings.HasPrefix(file, compoundStart) {
		if strings.Contains(file, "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00") { // EncryptedPackage
			return nil, ErrLocked
		}
		return nil, ErrOther
	}
	packed, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, ErrBroken
	}
	parts, room := archive{}, uint64(mostBytes)
	for _, part := range packed.File {
		if part.UncompressedSize64 > room { // archive/zip fails a part that is longer than it says
			return nil, tooLarge(mostBytes)
		}
		room -= part.UncompressedSize64
		parts[partName("/", part.Name)] = part
	}
	return parts, nil
}

// partName resolves a link from a folder. Part names ignore case and percent-encoding.
func partName(folder, target string) string {
	decoded, _ := url.PathUnescape(target)
	target = strings.ToLower(strings.ReplaceAll(cmp.Or(decoded, target), `\`, "/"))
	if path.IsAbs(target) {
		return path.Clean(target)
	}
	return path.Join(folder, target)
}

// links returns the parts that a part refers to, by id and by kind, such as "styles".
func (a archive) links(from string) (byID, byKind map[string]string, err error) {
	folder, file := path.Split(from)
	byID, byKind = map[string]string{}, map[string]string{}
	err = a.walk(folder+"_rels/"+file+".rels", func(e element) error {
		if e.Name.Local == "Relationship" {
			target := partName(folder, e.attr("Target"))
			byID[e.attr("Id")], byKind[path.Base(e.attr("Type"))] = target, target
		}
		return nil
	})
	return byID, byKind, err
}

// element is a start tag. Its decoder can read or skip the content.
type element struct {
	xml.StartElement
	*xml.Decoder
}

func (e element) attr(name string) string {
	for _, attr := range e.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

func (e element) isSet(name string) bool { return e.attr(name) == "1" || e.attr(name) == "true" }

// walk visits the elements of a part in order. A missing part has none. Each part is read only once,
// so that links to one part cannot multiply the work.
func (a archive) walk(name string, visit func(element) error) error {
	part := a[name]
	if part == nil {
		return nil
	}
	delete(a, name)
	content, err := part.Open()
	if err != nil {
		return ErrBroken
	}
	defer content.Close()
	// The decoder holds a whole text in memory, so a huge cell is cut off before it gets that far.
	const mostElementBytes = 40 * MaxCellLength
	source := &io.LimitedReader{R: content}
	for decoder := xml.NewDecoder(source); ; {
		source.N = mostElementBytes
		token, err := decoder.Token()
		start, isStart := token.(xml.StartElement)
		switch {
		case errors.Is(err, io.EOF) && source.N > 0:
			return nil
		case err != nil:
			err = ErrBroken
		case isStart && (start.Name.Local == "Choice" || start.Name.Local == "extLst"):
			err = orBroken(decoder.Skip()) // one program's extension; a Choice has a Fallback after it
		case isStart:
			err = visit(element{start, decoder})
		}
		if source.N == 0 {
			return ErrLongCell
		}
		if err != nil {
			return err
		}
	}
}

func orBroken(err error) error {
	if err != nil {
		return ErrBroken
	}
	return nil
}
