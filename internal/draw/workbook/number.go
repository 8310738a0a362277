package workbook

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The symbols of the sections that can be shown as a spreadsheet shows them.
var (
	unformatted    = regexp.MustCompile(`^[L./]*G?[L./]*$`)
	hiddenZero     = regexp.MustCompile(`^[L#?,.]*$`)
	digitGroups    = regexp.MustCompile(`^[L#0]+$`)
	zeroBeforeHash = regexp.MustCompile(`0.*#`)
	decimal        = regexp.MustCompile(`^L*((?:[#?]+,)?[#?]*(?:0+,0)?0*)(?:\.(0*#*))?(%|,*|e\+00)L*$`)
	date           = regexp.MustCompile(`^([Lymdhs/.,]|aaa+|am/pm|a/p|\[(h+|m+|s+)\]|s\.0+)+$`)
	// Other locales mean the reader's own settings, or for another calendar.
	plainLocale = regexp.MustCompile(`(?i)^(\[\$-([0-9a-e]?[0-9a-f]{3}|[a-z]{2}-[a-z]{2})\])?$`)
)

// A spreadsheet keeps 15 digits.
const mostExact = 1e15

// formatter has Excelize format numbers, in a scratch sheet with a cell for each format.
type formatter struct {
	isFrom1904 bool
	scratch    *excelize.File
	cells      map[string]string // by format code
}

// show returns a number as a spreadsheet shows it, if that is known.
func (m *formatter) show(n float64, f *format, hidesZeros bool) (string, bool) {
	if f == nil {
		return "", false
	}
	if n == 0 && hidesZeros && len(f.numbers) < 3 {
		return "", true
	}
	s, n, isKnown := f.sectionFor(n)
	switch {
	case !isKnown:
		return "", false
	case s.symbols == "G", n >= 0 && unformatted.MatchString(s.symbols), n == 0 && hiddenZero.MatchString(s.symbols):
		return s.around(inFull(n)), true
	case s.symbols == "0" && n == math.Trunc(n) && math.Abs(n) < mostExact: // the usual case, quickly
		return inFull(n), true
	case date.MatchString(s.symbols):
		const lastDay = 100_000 // Excelize's durations overflow soon after
		isWeekdayLocal := strings.Contains(s.symbols, "aaa") && s.locale == ""
		if n < 0 || n > lastDay || isWeekdayLocal || !plainLocale.MatchString(s.locale) {
			return "", false
		}
		return m.apply(s, inFull(n))
	case math.Abs(n) >= mostExact:
		return "", false
	}
	// Excelize writes a 0 before the point where the format has none, and puts the 0 of 0##-####-#### next
	// to the digits, however few they are.
	whole, _, _ := strings.Cut(s.symbols, ".")
	_, laterGroups, _ := strings.Cut(strings.TrimLeft(whole, "L"), "L")
	isShort := math.Abs(n) < math.Pow10(len(strings.ReplaceAll(laterGroups, "L", "")))
	if math.Abs(n) < 1 && !strings.Contains(whole, "0") || isShort && zeroBeforeHash.MatchString(whole) {
		return "", false
	}
	parts := decimal.FindStringSubmatch(s.symbols)
	if parts != nil && (parts[3] == "" || parts[3] == "%") {
		// Excelize rounds the binary fraction, which makes 1.00 of 1.005.
		exact, _ := new(big.Rat).SetString(inFull(n))
		return m.apply(s, exact.FloatString(len(parts[2])+2*len(parts[3])))
	}
	if parts != nil || digitGroups.MatchString(s.symbols) {
		return m.apply(s, inFull(n))
	}
	return "", false
}

// inFull writes a number under the General format, as if its column were wide enough.
func inFull(n float64) string {
	if text := strconv.FormatFloat(n, 'f', -1, 64); len(strings.TrimPrefix(text, "-")) <= 15 {
		return text
	}
	return strconv.FormatFloat(n, 'G', 15, 64)
}

// Excelize sees only this placeholder for each literal text, so the texts need no escaping.
const standIn = "§"

var excelizeSymbols = strings.NewReplacer("am/pm", "AM/PM", "a/p", "A/P", "e+", "E+")

func (m *formatter) apply(s section, value string) (shown string, isKnown bool) {
	defer func() { isKnown = recover() == nil && isKnown }() // Excelize trusts a format code
	const sheet, mostFormats = "Sheet1", 1000
	if m.scratch == nil {
		m.scratch, m.cells = excelize.NewFile(), map[string]string{}
		_ = m.scratch.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &m.isFrom1904}) // a new file takes it
	}
	code := s.locale + s.spell(excelizeSymbols, func(string) string { return `"` + standIn + `"` })
	if m.cells[code] == "" && len(m.cells) < mostFormats {
		cell := "A" + strconv.Itoa(len(m.cells)+1)
		style, err := m.scratch.NewStyle(&excelize.Style{CustomNumFmt: &code})
		if err == nil && m.scratch.SetCellStyle(sheet, cell, cell, style) == nil {
			m.cells[code] = cell
		}
	}
	if m.scratch.SetCellDefault(sheet, m.cells[code], value) != nil {
		return "", false
	}
	shown, err := m.scratch.GetCellValue(sheet, m.cells[code])
	pieces := strings.Split(shown, standIn)
	if err != nil || shown == "" || len(pieces) != len(s.literals)+1 {
		return "", false
	}
	for i, literal := range s.literals {
		pieces[i] += literal
	}
	return strings.Join(pieces, ""), true
}
