package class

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"dari/internal/text/label"
	"dari/internal/tool/checker/check"
)

// Text shows the grid, the rules that fail most often, and where each learner is stuck. It fits
// a window of the given width, unless that is 0.
func (c Class) Text(width int) string {
	sections := append(c.grid(width), filled(c.legend(), ", ", width)+"\n")
	var hurdles, stuck [][2]string
	for _, h := range c.hurdles() {
		hurdles = append(hurdles, [2]string{c.share(h), h.Heading})
	}
	for _, l := range c.Learners {
		if l.Result != Passed {
			stuck = append(stuck, [2]string{l.Name(), c.obstacle(l)})
		}
	}
	if len(hurdles) > 0 {
		sections = append(sections, list(c.Lang.Say("많이 어긴 규칙", "The rules that fail most often"), hurdles, width))
	}
	if len(stuck) > 0 {
		sections = append(sections, list(c.Lang.Say("학습자별로 처음 어긴 규칙",
			"Each learner's first broken rule"), stuck, width))
	}
	return strings.Join(append(sections, wrapped("", c.totals(), width)), "\n")
}

// summary is one line on a learner who has just been judged.
func (c Class) summary(l Learner) string {
	summary := l.Report.Totals()
	if l.Result == NoVerdict {
		summary = c.Lang.Say("판정 불가", "no verdict")
	}
	summary, _, _ = strings.Cut(summary, "\n")
	return summary
}

// The marks are ASCII, since other symbols are two cells wide in some Korean terminals.
var marks = map[check.Status]string{check.Pass: ".", check.Fail: "X", check.Advice: "!", check.Skip: "-"}

func (c Class) legend() string {
	return c.Lang.Say(". 통과, X 실패, ! 권고, - 생략, ? 판정 불가",
		". pass, X fail, ! advice, - skip, ? no verdict")
}

func (l Learner) mark(id string) string {
	if l.Result == NoVerdict && l.Report.Unscriptable() == "" {
		return "?"
	}
	v, _ := l.verdict(id)
	return marks[v.Status]
}

// grid is split into several blocks if the rules do not fit side by side.
func (c Class) grid(width int) (blocks []string) {
	names := []string{""}
	for _, l := range c.Learners {
		if width == 0 {
			names = append(names, l.Name())
		} else {
			names = append(names, label.Shorten(l.Name(), max(width*2/3, 4)))
		}
	}
	nameWidth := widest(names)
	fit := func(ids []string) bool {
		return width == 0 || nameWidth+2+label.Width(label.Printable(strings.Join(ids, " "))) <= width
	}
	for ids := c.columns(); len(ids) > 0; {
		count := 1
		for count < len(ids) && fit(ids[:count+1]) {
			count++
		}
		var block strings.Builder
		for row, name := range names {
			cells := []string{padded(name, nameWidth+1)}
			for _, id := range ids[:count] {
				cell := label.Printable(id)
				if room := label.Width(cell); row > 0 {
					cell = padded(strings.Repeat(" ", room/2)+c.Learners[row-1].mark(id), room)
				}
				cells = append(cells, cell)
			}
			block.WriteString(strings.TrimRight(strings.Join(cells, " "), " ") + "\n")
		}
		blocks, ids = append(blocks, block.String()), ids[count:]
	}
	return blocks
}

// obstacle names a learner's first broken rule, and any cause that the rule's title does not show.
func (c Class) obstacle(l Learner) string {
	if l.Result == NoVerdict {
		return c.Lang.Say("판정 불가", "no verdict") + ": " + l.briefCause()
	}
	return strings.TrimSpace(l.Report.Heading(*l.Report.FirstBroken()) + "\n" + l.briefCause())
}

func (c Class) totals() string {
	return c.Lang.Say("학습자: 통과 %d명, 실패 %d명, 판정 불가 %d명",
		"Learners: %d passed, %d failed, %d with no verdict", c.count(Passed), c.count(Failed), c.count(NoVerdict))
}

// list puts each text beside its term, or under it if the terms would leave too little room.
func list(title string, items [][2]string, width int) string {
	var terms []string
	for _, item := range items {
		terms = append(terms, item[0])
	}
	var text strings.Builder
	text.WriteString(wrapped("", title+":", width))
	termWidth := widest(terms)
	for _, item := range items {
		if width == 0 || termWidth <= width/3 {
			text.WriteString(wrapped("  "+padded(item[0], termWidth+2), item[1], width))
		} else {
			text.WriteString(wrapped("  ", item[0], width) + wrapped("    ", item[1], width))
		}
	}
	return text.String()
}

// wrapped breaks a text between words. The first line begins with lead, and the others line up under it.
func wrapped(lead, text string, width int) string {
	indent := strings.Repeat(" ", label.Width(lead))
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, filled(line, " ", width-len(indent)))
	}
	return lead + strings.ReplaceAll(strings.Join(lines, "\n"), "\n", "\n"+indent) + "\n"
}

// filled breaks a line after separators so that it fits the room, if any is given. ansi.Wrap would
// break a rule's id or a flag at its hyphen, and can overrun the room when it does.
func filled(line, separator string, room int) string {
	lines := []string{""}
	for piece := range strings.SplitAfterSeq(line, separator) {
		last := len(lines) - 1
		isTooLong := room > 0 && label.Width(strings.TrimRight(lines[last]+piece, " ")) > room
		if isTooLong && strings.TrimSpace(lines[last]) != "" {
			lines[last] = strings.TrimRight(lines[last], " ")
			lines = append(lines, piece)
		} else {
			lines[last] += piece
		}
	}
	return ansi.Hardwrap(strings.Join(lines, "\n"), room, true)
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", width-label.Width(text))
}

func widest(texts []string) (width int) {
	for _, text := range texts {
		width = max(width, label.Width(text))
	}
	return width
}
