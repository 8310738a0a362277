//go:build (slow || browser) && unix

package browser_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit"
	"dari/internal/testkit/katatest"
)

func TestTheClassPageFitsAPhoneKeepsItsHeaderInViewAndHasATabStopForEachLearner(t *testing.T) {
	const learners = 30
	files := map[string]string{}
	for i := range learners {
		files[fmt.Sprintf("학습자 %02d/a.sh", i)] = "echo Hello"
	}
	reports := t.TempDir()
	_, said, status := katatest.System{}.Run(
		"check", "--features", "../../../../examples/adding", "--only", "A-01,A-04", "--class",
		katatest.Folder(t, files), "--out", reports, "--", "sh", "a.sh",
	)
	require.Equal(t, 1, status, said)

	tab := testkit.NewTab(t)
	tab.Open(filepath.Join(reports, "index.html"))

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
