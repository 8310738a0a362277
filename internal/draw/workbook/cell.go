package workbook

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"
	"unicode/utf8"
)

// richText leaves out the phonetic guides, which are not part of the text.
type richText struct {
	Plain string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

func (t richText) String() string { return t.Plain + strings.Join(t.Runs, "") }

type cell struct {
	Formula *string  `xml:"f"`
	Value   *string  `xml:"v"`
	Inline  richText `xml:"is"`
}

// readCell returns a cell as it is shown. If that cannot be known, it returns the stored value and the fault.
func (b *book) readCell(e element, hidesZeros bool) (text string, fault, err error) {
	var c cell
	kind := e.attr("t")
	style, err := strconv.Atoi(cmp.Or(e.attr("s"), "0"))
	if err != nil || e.DecodeElement(&c, &e.StartElement) != nil {
		return "", nil, ErrBroken
	}
	stored := c.Inline.String()
	if c.Value != nil && (kind != "inlineStr" || stored == "") {
		stored = cmp.Or(*c.Value, stored)
	}
	value, err := unescape(stored)
	switch {
	case err != nil:
		return "", nil, err
	case c.Formula != nil && value == "" && (c.Value == nil || kind != "str"): // only a text can be empty
		return "", nil, ErrUncalculated
	case c.Formula != nil && b.needsCalculating && kind != "s" && (value == "0" || value == ""):
		return "0", ErrUncalculated, nil // what a library writes in place of a result
	case value == "", kind == "e":
		return value, nil, nil
	case kind == "b":
		return strings.ToUpper(strconv.FormatBool(value == "1" || value == "true")), nil, nil
	case kind == "s":
		at, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || at < 0 || at >= len(b.texts) {
			return "", nil, ErrBroken
		}
		value = b.texts[at]
	}
	if shown, isKnown := b.show(value, kind, b.formatOf(style), hidesZeros); isKnown {
		return shown, nil, nil
	}
	return value, ErrNumberFormat, nil
}

func (b *book) show(value, kind string, f *format, hidesZeros bool) (shown string, isKnown bool) {
	if kind == "s" || kind == "str" || kind == "inlineStr" {
		return f.showText(value)
	}
	if number, isNumber := b.parseNumber(strings.TrimSpace(value), kind == "d"); isNumber {
		return b.numbers.show(number, f, hidesZeros)
	}
	if kind == "d" {
		return "", false
	}
	return f.showText(value)
}

func (b *book) formatOf(style int) *format {
	if style >= 0 && style < len(b.styles) {
		return b.styles[style]
	}
	if style == 0 {
		return general
	}
	return nil
}

// parseNumber also takes the ISO dates of a strict workbook, and counts their days as a spreadsheet does.
func (b *book) parseNumber(value string, isDate bool) (float64, bool) {
	if number, err := strconv.ParseFloat(value, 64); err == nil && !strings.Contains(value, "_") {
		return number, !math.IsNaN(number) && !math.IsInf(number, 0)
	}
	unixEpoch := 25569.0
	if b.numbers.isFrom1904 {
		unixEpoch = 24107
	}
	for _, layout := range []string{time.DateOnly, "2006-01-02T15:04:05"} {
		if date, err := time.Parse(layout, strings.TrimSuffix(value, "Z")); err == nil && isDate {
			return unixEpoch + float64(date.UnixMilli())/(24*60*60*1000), true
		}
	}
	return 0, false
}

var escapes = regexp.MustCompile(`(_x[[:xdigit:]]{4}_)+`)

// unescape decodes UTF-16 units written as _x000D_, and checks the length of the result.
func unescape(text string) (string, error) {
	if strings.Contains(text, "_x") {
		text = escapes.ReplaceAllStringFunc(text, func(run string) string {
			var units []uint16
			for ; run != ""; run = run[len("_x0000_"):] {
				unit, _ := strconv.ParseUint(run[2:6], 16, 16)
				units = append(units, uint16(unit))
			}
			return string(utf16.Decode(units))
		})
	}
	if utf8.RuneCountInString(text) > MaxCellLength {
		return "", ErrLongCell
	}
	return text, nil
}
