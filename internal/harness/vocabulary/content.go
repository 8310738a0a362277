package vocabulary

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The content of a line is its letters, its numbers by value, and its runs of marks such as --. Spaces and
// punctuation only separate those. A number or a run stands between these two, so that it matches only whole.
const opening, closing = "\x01", "\x02"

// What stands before a number is a minus sign, a dash that may only be a separator, or neither.
const minus, dash = "-", "~"

var (
	run     = regexp.MustCompile(`^(?:\d+(?:[,.]\d+)*|-+|\*+|#+)`)
	numeral = regexp.MustCompile(`\d{1,3}(?:,\d{3})+\b(?:\.\d+)?|\d+(?:\.\d+)?`)
)

func isSeparator(r rune) bool {
	isPunctuation := unicode.IsPunct(r) && !strings.ContainsRune("-*#%&@", r)
	return isPunctuation || strings.ContainsRune("|│=~", r) || unicode.In(r, unicode.Z, unicode.C) || r == '\u3164'
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// endsInMinus tells the sign in "sum: -4" from the hyphens in "2-4" and "(won)-4".
func endsInMinus(text string) bool {
	text, hasDash := strings.CutSuffix(text, "-")
	last, _ := utf8.DecodeLastRuneInString(text)
	return hasDash && !isAlphanumeric(last) && !strings.ContainsRune(")]-", last)
}

// contentOf calls add for each part of a line's content, and with a space for each separator.
func contentOf(line string, add func(part string)) {
	before := ""
	for rest := line; rest != ""; {
		first, size := utf8.DecodeRuneInString(rest)
		part := rest[:size]
		if strings.ContainsRune("0123456789-*#", first) {
			part = run.FindString(rest)
		}
		rest = rest[len(part):]
		switch {
		case isDigit(part[0]):
			if endsInMinus(line[:len(line)-len(rest)-len(part)]) {
				before = minus
			}
			for _, number := range numeral.FindAllString(part, -1) {
				add(opening + before + valueOf(number) + closing)
				before = ""
			}
		case part == "-" && strings.ContainsFunc(rest, isAlphanumeric):
			before = dash
			add(" ")
		case isSeparator(first):
			add(" ")
		case strings.ContainsRune("-*#", first):
			before = ""
			add(opening + part + closing)
		default:
			before = ""
			add(string(first))
		}
	}
}

func valueOf(number string) string {
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(number, ",", ""), ".")
	return strings.TrimSuffix(cmp.Or(strings.TrimLeft(whole, "0"), "0")+"."+strings.TrimRight(fraction, "0"), ".")
}

// content is the screen in the form that a pattern from patternOf matches.
func (o Output) content() string {
	var content strings.Builder
	for line := range strings.SplitSeq(o.Visible(), "\n") {
		contentOf(line, func(part string) { content.WriteString(part) })
		content.WriteByte('\n')
	}
	return content.String()
}

var number = regexp.MustCompile("^" + opening + `([-~]?)([\d.]+)` + closing + "$")

// patternOf matches a text's content within a line. It is nil if the text has none.
func patternOf(text string) *regexp.Regexp {
	var stretches []string
	for stretch := range strings.SplitSeq(strings.ReplaceAll(text, "...", "…"), "…") {
		var parts []string
		contentOf(stretch, func(part string) {
			if found := number.FindStringSubmatch(part); found != nil {
				parts = append(parts, opening+signsFor(found[1], found[2])+regexp.QuoteMeta(found[2])+closing)
			} else if part != " " {
				parts = append(parts, regexp.QuoteMeta(part))
			}
		})
		if len(parts) > 0 {
			stretches = append(stretches, wordEdge(parts[0])+strings.Join(parts, " *")+wordEdge(parts[len(parts)-1]))
		}
	}
	if len(stretches) == 0 {
		return nil
	}
	return regexp.MustCompile(strings.Join(stretches, ".*?"))
}

func signsFor(before, value string) string {
	switch {
	case before == dash || value == "0":
		return "[-~]?"
	case before == minus:
		return "[-~]"
	}
	return "~?"
}

// A word in Latin letters matches only whole. A Korean one may have a particle, or lack its spaces.
func wordEdge(part string) string {
	if len(part) == 1 && unicode.IsLetter(rune(part[0])) {
		return `\b`
	}
	return ""
}

// containsWhole reports whether the screen has the text, other than as a part of a longer number.
func containsWhole(screen, text string) bool {
	for from := 0; ; from++ {
		at := strings.Index(screen[from:], text)
		if at < 0 {
			return false
		}
		from += at
		isSigned := isDigit(text[0]) && endsInMinus(screen[:from])
		cutsStart := isDigit(text[0]) && isInsideNumber(screen, from)
		cutsEnd := isDigit(text[len(text)-1]) && isInsideNumber(screen, from+len(text))
		if !isSigned && !cutsStart && !cutsEnd {
			return true
		}
	}
}

func isInsideNumber(screen string, at int) bool {
	const reach = 40 // so that a flood of digits costs no more than its length
	from := max(0, at-reach)
	for _, span := range numeral.FindAllStringIndex(screen[from:min(len(screen), at+reach)], -1) {
		if span[0] < at-from && at-from < span[1] {
			return true
		}
	}
	return false
}
