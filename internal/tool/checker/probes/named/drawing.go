package named

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dari/internal/tool/checker/probes/ladder"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

func (p *player) showsLabel(text, side string) error {
	if err := p.Draws(); err != nil {
		return err
	}
	line, m := p.Drawn.Above, p.Expected("사다리 바로 윗줄에 %q", "%q on the line above the ladder", text)
	if side == "below" {
		line, m = p.Drawn.Below, p.Expected("사다리 바로 아랫줄에 %q", "%q on the line below the ladder", text)
	}
	switch {
	case strings.Contains(line, text):
		return nil
	case reading.Says(line, text):
		return m // it is in its place, but has lost a space or a symbol
	}
	return m.Or("L-13")
}

func (p *player) showsLabels() error {
	switch {
	case !slices.Equal(strings.Fields(p.Drawn.Above), p.names):
		return p.Expected("사다리 바로 윗줄에 %q", "%q on the line above the ladder", strings.Join(p.names, " "))
	case !slices.Equal(strings.Fields(p.Drawn.Below), p.results):
		return p.Expected("사다리 바로 아랫줄에 %q", "%q on the line below the ladder", strings.Join(p.results, " "))
	}
	return nil
}

// A column is five cells wide. A course with other limits may fit it to those instead.
func (p *player) namesAreAligned() error {
	longest := len(slices.MaxFunc(p.names, func(a, b string) int { return cmp.Compare(len(a), len(b)) }))
	nameLength, resultLength := p.Limits[nameLength], p.Limits[resultLength]
	columns, pitch := p.Drawn.Rows[0].Columns, nameLength+1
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
	off := slices.IndexFunc(p.Drawn.Rows, func(row ladder.Row) bool { return !slices.Equal(row.Columns, spaced) })
	if p.Drawn.Above == want.String() && off < 0 {
		return nil
	}
	poles := strings.Repeat(" ", margin) + "|" + strings.Repeat(strings.Repeat(" ", pitch-1)+"|", len(spaced)-1)
	return &steps.Mismatch{
		Expected: want.String() + "\n" + poles,
		Actual:   p.Drawn.Above + "\n" + p.Drawn.Rows[max(0, off)].Text,
	}
}

func (p *player) joinsEveryGap() error {
	if gap := slices.Index(p.Drawn.RungsByGap(), 0); gap >= 0 {
		return p.Expected("%d번과 %d번 세로줄 사이에 가로줄", "a rung between poles %d and %d", gap+1, gap+2)
	}
	return nil
}

func (p *player) printsNotice(words string) error {
	if lines := reading.Lines(p.Shown.Err); len(lines) != 1 || !strings.Contains(lines[0], words) {
		return p.Expected("표준 오류에 이 말이 들어 있는 한 줄: %q", "one line on standard error that mentions %q", words)
	}
	return nil
}
