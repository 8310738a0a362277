package steps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
)

func (h *host) showsLabel(text, side string) error {
	if err := h.draws(); err != nil {
		return err
	}
	switch {
	case side == "above" && !strings.Contains(h.ladder.Above, text):
		return h.expected("사다리 바로 윗줄에 %q", "%q on the line above the ladder", text).barring("L-13")
	case side == "below" && !strings.Contains(h.ladder.Below, text):
		return h.expected("사다리 바로 아랫줄에 %q", "%q on the line below the ladder", text).barring("L-13")
	}
	return nil
}

func (h *host) showsLabels() error {
	switch {
	case !slices.Equal(strings.Fields(h.ladder.Above), h.names):
		return h.expected("사다리 바로 윗줄에 %q", "%q on the line above the ladder", strings.Join(h.names, " "))
	case !slices.Equal(strings.Fields(h.ladder.Below), h.results):
		return h.expected("사다리 바로 아랫줄에 %q", "%q on the line below the ladder", strings.Join(h.results, " "))
	}
	return nil
}

// A column is five cells wide. A course with other limits may fit it to those instead.
func (h *host) namesAreAligned() error {
	longest := len(slices.MaxFunc(h.names, func(a, b string) int { return cmp.Compare(len(a), len(b)) }))
	nameLength, resultLength := h.Limits[probes.NameLength], h.Limits[probes.ResultLength]
	columns, pitch := h.ladder.Rows[0].Columns, nameLength+1
	if width := columns[1] - columns[0] - 1; width >= longest && (width == 5 || width == max(nameLength, resultLength)) {
		pitch = width + 1
	}
	// The program may choose its own left margin.
	margin := max(columns[0], len(h.names[0])-1)
	var want strings.Builder
	spaced := make([]int, len(h.names))
	for pole, name := range h.names {
		spaced[pole] = margin + pitch*pole
		fmt.Fprintf(&want, "%*s", spaced[pole]+1-want.Len(), name)
	}
	off := slices.IndexFunc(h.ladder.Rows, func(row reading.Row) bool { return !slices.Equal(row.Columns, spaced) })
	if h.ladder.Above == want.String() && off < 0 {
		return nil
	}
	return &Mismatch{
		Expected: want.String() + "\n" + strings.Repeat(" ", margin) + "|" + strings.Repeat(strings.Repeat(" ", pitch-1)+"|", len(spaced)-1),
		Actual:   h.ladder.Above + "\n" + h.ladder.Rows[max(0, off)].Text,
	}
}

func (h *host) joinsEveryGap() error {
	if gap := slices.Index(h.ladder.RungsByGap(), 0); gap >= 0 {
		return h.expected("%d번과 %d번 세로줄 사이에 가로줄", "a rung between poles %d and %d", gap+1, gap+2)
	}
	return nil
}

func (h *host) notes(words string) error {
	if lines := reading.Lines(h.screen.Err); len(lines) != 1 || !strings.Contains(lines[0], words) {
		return h.expected("표준 오류에 이 말이 들어 있는 한 줄: %q", "one line on standard error that mentions %q", words)
	}
	return nil
}
