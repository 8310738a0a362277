package reveal

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"dari/internal/game/console"
	"dari/internal/game/ladder"
	"dari/internal/text/label"
)

func (r *reveal) View() tea.View {
	l := r.layout()
	told := len(slices.DeleteFunc(slices.Clone(r.isTold), func(isTold bool) bool { return !isTold }))
	board := slices.Concat([]string{r.pointer(l), r.names(l)}, r.ladderLines(l), []string{r.results(l)})
	margin := strings.Repeat(" ", max(0, r.width-l.poles*(l.Column+1)-2)/2)
	for i := range board {
		board[i] = margin + board[i]
	}
	keys := keyHints(r.ride.isUnderWay(), r.justRode, l.shownLines < l.lines).In(r.lang)
	lines := slices.Concat(
		[]string{r.centre(r.decor.Paint(console.Strong, title(told, len(r.isTold)).In(r.lang)))},
		board,
		[]string{"", r.centre(r.news()), r.centre(r.decor.Paint(console.Faint, keys))},
	)
	screen := tea.NewView(strings.Join(lines, "\n"))
	screen.AltScreen = true
	return screen
}

func (r *reveal) centre(line string) string {
	line = ansi.Truncate(line, r.width, "..")
	return strings.Repeat(" ", max(0, r.width-ansi.StringWidth(line))/2) + line
}

// news shows the chosen name in full, and its result once that is known.
func (r *reveal) news() string {
	result := "?"
	if r.isTold[r.chosen] && !r.ride.isUnderWay() {
		result = r.drawing.Below[ladder.NewRunner(r.drawing.Ladder).Run(ladder.Position(r.chosen)).Arrival()]
	}
	name := label.Shorten(r.drawing.Above[r.chosen], max(r.width/2, r.width-label.Width(result)-3))
	return r.decor.PaintPlayer(r.chosen, name+" : "+result)
}

// labels centres a label on each pole in the window, between arrows where the ladder goes on.
func (r *reveal) labels(l layout, hasArrows bool, of func(pole int) (text string, owner int)) string {
	arrow := func(sign string, isMore bool) string {
		if hasArrows && isMore {
			return sign
		}
		return " "
	}
	var line strings.Builder
	for pole := r.left; pole < r.left+l.poles; pole++ {
		text, owner := of(pole)
		text = label.Shorten(text, l.Column)
		before := l.Column/2 - label.Width(text)/2
		after := l.Column + 1 - before - label.Width(text)
		line.WriteString(strings.Repeat(" ", before) + r.paint(owner, text) + strings.Repeat(" ", after))
	}
	return arrow("<", r.left > 0) + line.String() + arrow(">", r.left+l.poles < len(r.isTold))
}

const nobody = -1

func (r *reveal) paint(owner int, text string) string {
	if owner == nobody {
		return r.decor.Paint(console.Faint, text)
	}
	return r.decor.PaintPlayer(owner, text)
}

func (r *reveal) pointer(l layout) string {
	return r.labels(l, false, func(pole int) (string, int) {
		if pole == r.chosen {
			return "v", pole
		}
		return "", nobody
	})
}

func (r *reveal) names(l layout) string {
	return r.labels(l, true, func(pole int) (string, int) { return r.drawing.Above[pole], pole })
}

func (r *reveal) results(l layout) string {
	arrivals := ladder.NewRunner(l.Ladder).RunAll()
	return r.labels(l, true, func(pole int) (string, int) {
		if player := slices.Index(arrivals, ladder.Position(pole)); r.isTold[player] {
			return r.drawing.Below[pole], player
		}
		return "[?]", nobody
	})
}

// ladderLines draws the part of the ladder that is in the window. Earlier trails keep their
// colours, and the chosen player's is drawn with different characters too.
func (r *reveal) ladderLines(l layout) []string {
	cells, owners := make([][]byte, l.shownLines), make([][]int, l.shownLines)
	for i := range cells {
		cells[i], owners[i] = l.Bare(), slices.Repeat([]int{nobody}, l.Width())
		if y, isRow := l.rowAt(r.top + i); isRow {
			cells[i] = l.Row(cells[i], y)
		}
	}
	lay := func(player int, progress float64, signs map[byte]byte) {
		for _, at := range l.trail(player, progress) {
			if i := at.line - r.top; i >= 0 && i < l.shownLines {
				owners[i][at.x], cells[i][at.x] = player, cmp.Or(signs[cells[i][at.x]], cells[i][at.x])
			}
		}
	}
	for player, isTold := range r.isTold {
		if isTold && player != r.chosen {
			lay(player, 1, nil)
		}
	}
	signs := map[byte]byte{'|': '*', '-': '='}
	if r.ride.isUnderWay() {
		lay(r.chosen, r.ride.progress, signs)
	} else if r.isTold[r.chosen] {
		lay(r.chosen, 1, signs)
	}

	from := l.leftEdge(r.left)
	to := min(l.Width(), from+l.poles*(l.Column+1))
	lines := make([]string, l.shownLines)
	for i := range lines {
		lines[i] = " " + r.paintRuns(cells[i][from:to], owners[i][from:to])
	}
	return lines
}

func (r *reveal) paintRuns(cells []byte, owners []int) string {
	var line strings.Builder
	for from, to := 0, 0; from < len(cells); from = to {
		for to < len(cells) && owners[to] == owners[from] {
			to++
		}
		line.WriteString(r.paint(owners[from], string(cells[from:to])))
	}
	return line.String()
}
