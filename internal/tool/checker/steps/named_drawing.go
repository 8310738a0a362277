package steps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
)

func (p *namedPlayer) showsLabel(text, side string) error {
	if err := p.draws(); err != nil {
		return err
	}
	switch {
	case side == "above" && !strings.Contains(p.ladder.Above, text):
		return p.expected("사다리 바로 윗줄에 %q", "%q on the line above the ladder", text).unless("L-13")
	case side == "below" && !strings.Contains(p.ladder.Below, text):
		return p.expected("사다리 바로 아랫줄에 %q", "%q on the line below the ladder", text).unless("L-13")
	}
	return nil
}

func (p *namedPlayer) showsLabels() error {
	switch {
	case !slices.Equal(strings.Fields(p.ladder.Above), p.names):
		return p.expected("사다리 바로 윗줄에 %q", "%q on the line above the ladder", strings.Join(p.names, " "))
	case !slices.Equal(strings.Fields(p.ladder.Below), p.results):
		return p.expected("사다리 바로 아랫줄에 %q", "%q on the line below the ladder", strings.Join(p.results, " "))
	}
	return nil
}

// A column is five cells wide. A course with other limits may fit it to those instead.
func (p *namedPlayer) namesAreAligned() error {
	longest := len(slices.MaxFunc(p.names, func(a, b string) int { return cmp.Compare(len(a), len(b)) }))
	nameLength, resultLength := p.Limits[probes.NameLength], p.Limits[probes.ResultLength]
	columns, pitch := p.ladder.Rows[0].Columns, nameLength+1
	width := columns[1] - columns[0] - 1
	if width >= longest && (width == 5 || width == max(nameLength, resultLength)) {
		pitch = width + 1
	}
	// The program may choose its own left margin.
	margin := max(columns[0], len(p.names[0])-1)
	var want strings.Builder
	spaced := make([]int, len(p.names))
	for pole, name := range p.names {
		spaced[pole] = margin + pitch*pole
		fmt.Fprintf(&want, "%*s", spaced[pole]+1-want.Len(), name)
	}
	off := slices.IndexFunc(p.ladder.Rows, func(row reading.Row) bool { return !slices.Equal(row.Columns, spaced) })
	if p.ladder.Above == want.String() && off < 0 {
		return nil
	}
	poles := strings.Repeat(" ", margin) + "|" + strings.Repeat(strings.Repeat(" ", pitch-1)+"|", len(spaced)-1)
	return &Mismatch{
		Expected: want.String() + "\n" + poles,
		Actual:   p.ladder.Above + "\n" + p.ladder.Rows[max(0, off)].Text,
	}
}

func (p *namedPlayer) joinsEveryGap() error {
	if gap := slices.Index(p.ladder.RungsByGap(), 0); gap >= 0 {
		return p.expected("%d번과 %d번 세로줄 사이에 가로줄", "a rung between poles %d and %d", gap+1, gap+2)
	}
	return nil
}

func (p *namedPlayer) printsNotice(words string) error {
	if lines := reading.Lines(p.screen.Err); len(lines) != 1 || !strings.Contains(lines[0], words) {
		return p.expected("표준 오류에 이 말이 들어 있는 한 줄: %q", "one line on standard error that mentions %q", words)
	}
	return nil
}
