package workbook

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// builtInFormats are those that look the same in every country, and the plain date as Korea writes it.
// The other ids, such as 31 for 2026년 12월 25일, depend on the spreadsheet's language.
var builtInFormats = map[string]string{
	"0": "General", "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "11": "0.00E+00",
	"14": "yyyy-mm-dd", "15": "d-mmm-yy", "16": "d-mmm", "17": "mmm-yy", "18": "h:mm AM/PM", "19": "h:mm:ss AM/PM",
	"20": "h:mm", "21": "h:mm:ss", "22": "yyyy-mm-dd h:mm", "45": "mm:ss", "46": "[h]:mm:ss", "47": "mm:ss.0",
	"49": "@",
	"37": "#,##0;(#,##0)", "38": "#,##0;(#,##0)", "39": "#,##0.00;(#,##0.00)", "40": "#,##0.00;(#,##0.00)",
	"41": `#,##0;(#,##0);"-"`, "43": `#,##0.00;(#,##0.00);"-"`,
}

// format is a number format such as `0;-0;;@`. Its sections are for positive numbers, negative numbers,
// zero and text. Excelize ignores zero sections and conditions, so the section is chosen here.
type format struct {
	numbers []section
	text    *section
}

type section struct {
	symbols   string   // the code in lower case, with L for each literal text and G for General
	literals  []string // those texts
	locale    string   // such as [$-412]
	condition func(float64) bool
}

var (
	general   = parseFormat("General")
	token     = regexp.MustCompile(`(?is)"[^"]*"|[\\_*].|\[[^\]]*\]|general|g/표준|am/pm|a/p|e[-+]|.`)
	colour    = regexp.MustCompile(`^\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]$`)
	condition = regexp.MustCompile(`^\[([<=>]+)(-?[\d.]+)\]$`)
)

// parseFormat returns nil for a code that no spreadsheet accepts.
func parseFormat(code string) *format {
	const mostBytes, mostSections = 1000, 4
	if len(code) > mostBytes {
		return nil
	}
	sections := []section{{}}
	for _, t := range token.FindAllString(cmp.Or(code, "General"), -1) {
		if t == ";" {
			sections = append(sections, section{})
		} else {
			sections[len(sections)-1].add(t)
		}
	}
	last := len(sections) - 1
	if len(sections) > mostSections {
		return nil
	}
	if len(sections) == mostSections || strings.Contains(sections[last].symbols, "@") {
		return &format{sections[:last], &sections[last]}
	}
	return &format{numbers: sections}
}

func (s *section) add(t string) {
	literal := func(text string) { s.symbols, s.literals = s.symbols+"L", append(s.literals, text) }
	switch lower := strings.ToLower(t); {
	case t[0] == '"':
		literal(strings.Trim(t, `"`))
	case t[0] == '\\':
		literal(t[1:])
	case t[0] == '_': // a gap as wide as the next character
		literal(" ")
	case t[0] == '*', colour.MatchString(lower): // these only fill and colour the cell
	case lower == "general", lower == "g/표준":
		s.symbols += "G"
	case strings.HasPrefix(t, "[$-"):
		s.locale = t
	case strings.HasPrefix(t, "[$"):
		currency, _, _ := strings.Cut(strings.TrimSuffix(t[2:], "]"), "-")
		literal(currency)
	case condition.MatchString(t):
		parts := condition.FindStringSubmatch(t)
		limit, _ := strconv.ParseFloat(parts[2], 64)
		s.condition = func(n float64) bool {
			return strings.ContainsRune(parts[1], rune("<=>"[1+cmp.Compare(n, limit)]))
		}
	case t[0] >= 0x80, strings.IndexByte("$-+():!^&'~{}<>= 123456789", t[0]) >= 0:
		literal(t)
	default:
		s.symbols += lower
	}
}

// spell writes the section out, with each symbol replaced and each literal text passed through a function.
func (s section) spell(symbols *strings.Replacer, literal func(string) string) string {
	var text strings.Builder
	for i, between := range strings.Split(s.symbols, "L") {
		text.WriteString(symbols.Replace(between))
		if i < len(s.literals) {
			text.WriteString(literal(s.literals[i]))
		}
	}
	return text.String()
}

// around puts the section's literal texts around a value that needs no formatting.
func (s section) around(value string) string {
	if s.symbols == "G" || s.symbols == "@" {
		return value
	}
	return s.spell(strings.NewReplacer("G", value, "@", value, "#", "", "?", "", ",", ""), strings.Clone)
}

func (f *format) showText(text string) (shown string, isKnown bool) {
	if f == nil || f.text == nil || text == "" {
		return text, true
	}
	if strings.Count(f.text.symbols, "@") > 1 { // repeats could multiply a long text
		return "", false
	}
	return f.text.around(text), true
}

// sectionFor returns the section for a number, and the number without its sign if that section is the
// one for negative numbers.
func (f *format) sectionFor(n float64) (s section, shown float64, isKnown bool) {
	switch sections := f.numbers; {
	case len(sections) == 0:
		return section{symbols: "G"}, n, true
	case slices.ContainsFunc(sections, func(s section) bool { return s.condition != nil }):
		for i, s := range sections {
			if s.condition != nil && s.condition(n) || s.condition == nil && i == len(sections)-1 {
				return s, n, n >= 0 && sections[0].condition != nil
			}
		}
		return section{}, n, false
	case n < 0 && len(sections) > 1:
		return sections[1], -n, true
	case n == 0 && len(sections) > 2:
		return sections[2], n, true
	default:
		return sections[0], n, true
	}
}
