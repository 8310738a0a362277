package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/tool/checker/driver"
)

func TestAFailureShowsEachScreenOnceAndNoLineThatIsNothingLikeIt(t *testing.T) {
	for _, lines := range []int{2, 30, 500} {
		var long program = func(*run, string) driver.Screen {
			var text strings.Builder
			for i := range lines {
				fmt.Fprintf(&text, "<%d>\n", i)
			}
			return ends(text.String())
		}
		for _, then := range []string{`it says "total: 3"`, `it shows "total"`, "it waits for input", `it shows exactly:;""";a;b;"""`} {
			report, _ := timed(t, checkOf(t, long, rule("", `When the user types "a";Then `+then)))
			for _, line := range []string{"<0>", fmt.Sprintf("<%d>", lines-1)} {
				assert.Equal(t, 1, strings.Count(report.Text(), line), report.Text())
			}
		}
	}
}

func TestAdviceSaysHowToSeeItsEvidence(t *testing.T) {
	c := checkOf(t, repeats, rule("", kept), rule("@house", broken))
	report, _ := timed(t, c)
	for _, text := range []string{report.Text(), report.NextText()} {
		assert.Contains(t, text, "--only R-02 shows how it is broken")
	}
	c.Only = []string{"R-02"}
	report, _ = timed(t, c)
	assert.Contains(t, report.Text(), "Expected:\n    got b\n")
}
