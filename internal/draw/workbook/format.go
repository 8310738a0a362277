package workbook

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/nfp"
)

// format is a number format: its sections are for positive numbers, negative ones and zero.
type format []nfp.Section

// A file gives these by number alone. The dates are as a Korean Excel has them.
var builtIn = map[int]string{
	0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 14: "yyyy-mm-dd", 20: "h:mm", 21: "h:mm:ss",
	22: "yyyy-mm-dd h:mm", 31: `yyyy"년" mm"월" dd"일"`, 37: "#,##0", 38: "#,##0", 41: "#,##0", 49: "General",
}

func (b *book) readFormats() error {
	type numbered struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	type styleSheet struct {
		Formats []numbered `xml:"numFmts>numFmt"`
		Styles  []numbered `xml:"cellXfs>xf"`
	}
	if b.parts["styles"] == "" {
		return nil
	}
	return each(b, b.parts["styles"], "styleSheet", func(sheet styleSheet) error {
		formats := map[int]format{}
		for id, code := range builtIn {
			formats[id] = parseFormat(code)
		}
		for _, own := range sheet.Formats {
			formats[own.ID] = parseFormat(own.Code)
		}
		for _, style := range sheet.Styles {
			b.formats = append(b.formats, formats[style.ID])
		}
		return nil
	})
}

func parseFormat(code string) format {
	const mostBytes = 1000 // Excel allows 255 characters
	if len(code) > mostBytes {
		return nil
	}
	parser := nfp.NumberFormatParser()
	return parser.Parse(code)
}

// general keeps the fifteen digits that a spreadsheet does.
func general(number float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// show knows digits, dates in figures, and text around them. Anything else is unshown.
func (f format) show(number float64, from1904 bool) string {
	switch {
	case len(f) == 0 || !(math.Abs(number) < 1e15):
		return unshown
	case number < 0 && len(f) > 1 && f[1].Type == nfp.TokenSectionNegative:
		return f[1:2].show(-number, from1904)
	case number < 0:
		return "-" + f.show(-number, from1904)
	case number == 0 && len(f) > 2 && f[2].Type == nfp.TokenSectionZero:
		return f[2:].show(0, from1904)
	}
	tokens := f[0].Items
	digits := newDigits(tokens, number)
	var text strings.Builder
	for at, token := range tokens {
		switch token.TType {
		case nfp.TokenTypeLiteral, nfp.TokenTypePercent:
			text.WriteString(token.TValue)
		case nfp.TokenTypeGeneral, nfp.TokenTypeTextPlaceHolder:
			text.WriteString(general(number))
		case nfp.TokenTypeZeroPlaceHolder, nfp.TokenTypeHashPlaceHolder, nfp.TokenTypeDecimalPoint:
			text.WriteString(digits.next(token.TValue))
		case nfp.TokenTypeDateTimes:
			text.WriteString(showDatePart(tokens, at, number, from1904))
		case nfp.TokenTypeThousandsSeparator, nfp.TokenTypeColor, nfp.TokenTypeAlignment, nfp.TokenTypeRepeatsChar:
		default:
			return unshown
		}
	}
	if strings.Contains(text.String(), unshown) {
		return unshown
	}
	return text.String()
}

// digits deals a number out to a format's placeholders. The first takes all that the others leave.
type digits struct {
	whole, fraction string
	places          int // placeholders still to come before the point
}

func newDigits(tokens []nfp.Token, number float64) *digits {
	pattern := ""
	for _, token := range tokens {
		if token.TType == nfp.TokenTypePercent {
			number *= 100
		} else if token.TType != nfp.TokenTypeLiteral && strings.Trim(token.TValue, "0#.,") == "" {
			pattern += token.TValue
		}
	}
	before, after, _ := strings.Cut(strings.ReplaceAll(pattern, ",", ""), ".")
	scale := math.Pow10(len(after))
	scaled, _ := strconv.ParseFloat(general(number*scale), 64) // a spreadsheet rounds 1.005 up
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(math.Round(scaled)/scale, 'f', len(after), 64), ".")
	whole, fraction = strings.TrimLeft(whole, "0"), fraction[:min(len(fraction), max(strings.Count(after, "0"), len(strings.TrimRight(fraction, "0"))))]
	whole = strings.Repeat("0", max(0, strings.Count(before, "0")-len(whole))) + whole
	for at := len(whole) - 3; at > 0 && strings.Contains(pattern, ","); at -= 3 {
		whole = whole[:at] + "," + whole[at:]
	}
	if strings.HasSuffix(pattern, ",") { // in thousands
		whole = unshown + whole
	}
	return &digits{whole, fraction, len(before)}
}

func (d *digits) next(placeholders string) (text string) {
	if placeholders == "." && d.fraction != "" {
		return d.whole + "." + d.fraction
	} else if d.places > 0 {
		d.places -= len(placeholders)
		cut := max(0, len(d.whole)-max(0, d.places))
		text, d.whole = d.whole[:cut], d.whole[cut:]
	}
	return text
}

func showDatePart(tokens []nfp.Token, at int, days float64, from1904 bool) string {
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if from1904 {
		epoch = epoch.AddDate(0, 0, 1462)
	}
	moment := time.Unix(epoch.Unix()+int64(math.Round(days*24*60*60)), 0).UTC()
	code := strings.ToLower(tokens[at].TValue)
	if code == "h" {
		return fmt.Sprint(moment.Hour())
	}
	// An m means minutes next to hours or seconds, and otherwise the month.
	isBeside := func(others []nfp.Token, letter string) bool {
		return slices.ContainsFunc(others, func(t nfp.Token) bool {
			return t.TType == nfp.TokenTypeDateTimes && strings.HasPrefix(strings.ToLower(t.TValue), letter)
		})
	}
	if isBeside(tokens[max(0, at-3):at], "h") || isBeside(tokens[at:min(len(tokens), at+4)], "s") {
		code = strings.ReplaceAll(code, "m", "n")
	}
	return moment.Format(cmp.Or(dateLayouts[code], unshown))
}

var dateLayouts = map[string]string{
	"yyyy": "2006", "yy": "06", "mm": "01", "m": "1", "dd": "02", "d": "2", "hh": "15", "nn": "04", "n": "4", "ss": "05", "s": "5",
}
