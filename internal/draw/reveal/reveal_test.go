package reveal

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/draw"
	"dari/internal/draw/sheet"
	"dari/internal/game/console"
	"dari/internal/testkit"
	"dari/internal/text/phrase"
)

func revealOf(t require.TestingT, players int, name string) *reveal {
	names := make([]string, players)
	for i := range names {
		names[i] = fmt.Sprint(name, i)
	}
	made, err := draw.New("reveal", names, draw.Prizes([]draw.Share{{Text: "커피", Count: 1}}, "꽝"))
	require.NoError(t, err)
	drawing, _ := sheet.Sheet{Draw: made}.Drawing()
	return New(drawing, phrase.Korean, console.Decor{
		Paint:       func(_ console.Tone, text string) string { return "\x1b[1m" + text + "\x1b[m" },
		PaintPlayer: func(_ int, text string) string { return "\x1b[31m" + text + "\x1b[m" },
		Window:      func() (int, int) { return 80, 24 },
	}).(*reveal)
}

func (r *reveal) after(elapsed time.Duration) {
	r.Update(frame{r.ride.number, r.ride.began.Add(elapsed)})
}

func TestARideTakesTwoSecondsWhateverTheHeight(t *testing.T) {
	for _, players := range []int{2, 100} {
		r := revealOf(t, players, "p")
		r.press("enter")
		r.after(1999 * time.Millisecond)
		assert.False(t, r.isTold[0])
		r.after(2 * time.Second)
		assert.True(t, r.isTold[0])
	}
}

func TestALateFrameOfASkippedRideDoesNotHurryTheNext(t *testing.T) {
	r := revealOf(t, 3, "p")
	r.press("enter")
	late := frame{r.ride.number, r.ride.began.Add(time.Hour)}
	r.press("enter")
	r.press("enter")
	r.Update(late)
	assert.Equal(t, []bool{true, false, false}, r.isTold)
}

func TestEnterGoesOnToWhoeverIsStillWaiting(t *testing.T) {
	r := revealOf(t, 3, "p")
	for key := range strings.FieldsSeq("enter enter end enter enter enter") {
		r.press(key)
	}
	assert.Equal(t, 1, r.ride.player)
}

func TestTheRevealFitsAnyWindowAndKeepsTheRiderInIt(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		r := revealOf(t, rapid.IntRange(2, 100).Draw(t, "players"),
			strings.Repeat("가", rapid.IntRange(0, 97).Draw(t, "name")))
		for range 6 {
			keys := strings.Fields("enter left right up down pgup pgdown home end space")
			r.press(rapid.SampledFrom(keys).Draw(t, "key"))
			size := tea.WindowSizeMsg{Width: rapid.IntRange(1, 200).Draw(t, "width"),
				Height: rapid.IntRange(1, 60).Draw(t, "height")}
			r.Update(size)
			r.after(time.Duration(rapid.Int64Range(0, 2500).Draw(t, "ms")) * time.Millisecond)
			screen := ansi.Strip(r.View().Content)
			if size.Width < 8 || size.Height < 8 {
				continue // too small to be of use, but it must not crash
			}
			lines := strings.Split(screen, "\n")
			assert.LessOrEqual(t, len(lines), size.Height)
			for _, line := range lines {
				assert.LessOrEqual(t, ansi.StringWidth(line), size.Width)
			}
			if r.justRode {
				assert.True(t, strings.ContainsAny(screen, "*="), screen)
			}
		}
	})
}
