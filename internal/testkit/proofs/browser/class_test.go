//go:build (slow || browser) && unix

package browser_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit"
	"dari/internal/testkit/katatest"
)

const learners = 30

// openClass opens the page of a class in which nobody can add.
func openClass(t *testing.T) testkit.Tab {
	files := map[string]string{}
	for i := range learners {
		files[fmt.Sprintf("학습자 %02d/a.sh", i)] = "echo Numbers?; read -r line; echo Hello"
	}
	reports := t.TempDir()
	_, said, status := katatest.System{}.Run(
		"check", "--features", "../../../../examples/adding", "--only", "A-01,A-02", "--class",
		katatest.Folder(t, files), "--out", reports, "--", "sh", "a.sh",
	)
	require.Equal(t, 1, status, said)

	tab := testkit.NewTab(t)
	tab.Open(filepath.Join(reports, "index.html"))
	return tab
}

func isInView(tab testkit.Tab, selector string) bool {
	return testkit.Eval[bool](tab, "(({ top, bottom }) => top > -1 && bottom < innerHeight)"+
		"(document.querySelector(`"+selector+"`).getBoundingClientRect())")
}

func TestTheClassPageLandsACoachOnWhatTheyClicked(t *testing.T) {
	tab := openClass(t)
	tab.Follow(`.hurdle a[href="#l20-A-02-1"]`)
	heading := tab.Text(":target h3")
	assert.Regexp(t, `학습자 20 · A-02`, heading)
	assert.True(t, isInView(tab, ":target h3"))

	tab.Follow(":target .ways a:last-child")
	assert.Equal(t, strings.Replace(heading, "학습자 20", "학습자 21", 1), tab.Text(":target h3"), "the same example")

	tab.Follow(":target .ways a")
	assert.Equal(t, "학습자 21", tab.Text(":target th"))
	assert.True(t, isInView(tab, ":target"))
	assert.True(t, isInView(tab, ".grid thead th"))
}

func TestTheClassPagePrintsOnAFewSheets(t *testing.T) {
	tab := openClass(t)
	if !tab.IsChromium() {
		t.Skip("Firefox compresses its list of sheets")
	}
	assert.InDelta(t, 3, strings.Count(tab.Print(), "/Type /Page\n"), 1)
}

func TestTheClassPageFitsAPhoneKeepsItsHeaderInViewAndHasATabStopForEachLearner(t *testing.T) {
	tab := openClass(t)
	tab.AssertFitsAndFollowsTheme()
	assert.Contains(t, tab.Text(".grid thead"), "The program asks for numbers")
	assert.Equal(t, learners, testkit.Eval[int](tab,
		`[...document.querySelectorAll(".grid a")].filter((link) => link.tabIndex === 0).length`))
	assert.True(t, testkit.Eval[bool](tab, `(() => {
		const grid = document.querySelector(".grid");
		grid.scrollTop = 200;
		const top = (element) => element.getBoundingClientRect().top;
		return grid.scrollTop === 200 && Math.abs(top(grid.querySelector("th")) - top(grid)) < 3;
	})()`))
}
