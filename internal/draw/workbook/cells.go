package workbook

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// The size of a sheet.
const mostRows, mostColumns = 1 << 20, 1 << 14

type row struct {
	Number int    `xml:"r,attr"`
	Cells  []cell `xml:"c"`
}

type cell struct {
	Place  string   `xml:"r,attr"`
	Type   string   `xml:"t,attr"`
	Style  uint     `xml:"s,attr"`
	Value  *string  `xml:"v"`
	Inline richText `xml:"is"`

	Formula *struct{} `xml:"f"`
}

// unshown stands for a value that only a spreadsheet can show. Like the one for a narrow column, it
// is refused as a name and harmless elsewhere.
const unshown = "####"

// readSheet gives a line for each row, hidden ones too, and nothing if no cell is filled.
func (b *book) readSheet(id string) (string, error) {
	var rows [][]string
	width, size := 0, 0
	err := each(b, b.parts[id], "row", func(r row) error {
		number := cmp.Or(r.Number, len(rows)+1)
		if number <= len(rows) || number > mostRows {
			return ErrBroken
		}
		cells, err := b.spread(r.Cells)
		rows = append(append(rows, make([][]string, number-1-len(rows))...), cells)
		for _, text := range cells {
			size += 16 + len(text) // as it is held
		}
		if width = max(width, len(cells)); size > b.mostBytes {
			return ErrTooLarge
		}
		return err
	})
	if err != nil || width == 0 {
		return "", err
	}
	var text strings.Builder
	table := csv.NewWriter(&text)
	for _, cells := range rows {
		if len(cells) > 0 {
			cells = append(cells, make([]string, width-len(cells))...)
		}
		_ = table.Write(cells) // a Builder takes every write
		if table.Flush(); text.Len() > b.mostBytes {
			return "", ErrTooLarge
		}
	}
	return text.String(), nil
}

// spread puts each value in its column.
func (b *book) spread(cells []cell) (texts []string, err error) {
	column := 0
	for _, c := range cells {
		letters := strings.TrimRight(c.Place, "0123456789")
		if column++; letters != "" {
			column = 0
		}
		for _, letter := range letters {
			column = 26*column + int(letter-'A') + 1
		}
		text, isValid := b.show(c)
		if !isValid || column <= len(texts) || column > mostColumns {
			return nil, ErrBroken
		} else if text != "" {
			texts = append(append(texts, make([]string, column-1-len(texts))...), text)
		}
	}
	return texts, nil
}

func (b *book) show(c cell) (text string, isValid bool) {
	value := *cmp.Or(c.Value, new(""))
	switch {
	case c.Type == "inlineStr":
		return c.Inline.String(), true
	case c.Formula != nil && (c.Value == nil || value == "" && c.Type != "str"):
		return unshown, true // a program wrote the formula, and nothing has worked it out
	case value == "":
		return "", true
	case c.Type == "s":
		at, err := strconv.Atoi(value)
		if err != nil || at < 0 || at >= len(b.texts) {
			return "", false
		}
		return b.texts[at], true
	case c.Type == "b":
		return strings.ToUpper(strconv.FormatBool(value != "0")), true
	case c.Type != "" && c.Type != "n":
		return richText{Text: value}.String(), true
	}
	number, err := strconv.ParseFloat(value, 64)
	if c.Style >= uint(len(b.formats)) {
		return general(number), err == nil
	}
	return b.formats[c.Style].show(number, b.Properties.Date1904), err == nil
}

type richText struct {
	Text string   `xml:"t"`
	Runs []string `xml:"r>t"`
}

var escape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`) })

// A line end in a cell becomes U+2028, which no name may hold either, so that a row stays one line.
var inOneLine = strings.NewReplacer("\r\n", "\u2028", "\n", "\u2028", "\r", "\u2028")

func (t richText) String() string {
	return inOneLine.Replace(escape().ReplaceAllStringFunc(t.Text+strings.Join(t.Runs, ""), func(code string) string {
		r, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(r))
	}))
}
