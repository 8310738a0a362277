package results_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dari/internal/harness/screen"
	"dari/internal/tool/docs/book"
	"dari/internal/tool/docs/results"
)

const tea = `@drinks
Feature: Tea
  Background:
    Given a pot

  @quick
  Scenario: A recipe
    Then it says:
      """
      steep
        well
      """
    And it has:
      | leaves | 3 |

  @A-01
  Rule: Tea is hot
    Scenario Outline: It is <warmth>
      Then it is "<warmth>"
      And a pot

      @warmths
      Examples:
        | warmth |
        | hot    |
        | cold   |

    Scenario: Undefined
      Then it sings

    Scenario: Skipped
      Then never mind

    Scenario: No example yet

    Scenario: Spilled afterwards
      Then it is "hot"
`

// run has godog itself write the report.
func run(uri, text string) string {
	var out bytes.Buffer
	features := []godog.Feature{{Name: uri, Contents: []byte(text)}}
	godog.TestSuite{
		Options: &godog.Options{Format: "cucumber", Output: &out, FeatureContents: features},
		ScenarioInitializer: func(sc *godog.ScenarioContext) {
			sc.Step(`^(?:a pot|it says:|it has:)$`, func() {})
			sc.Step(`^never mind$`, func() error { return godog.ErrSkip })
			sc.Step(`^it is "(\w+)"$`, func(ctx context.Context, warmth string) {
				poured := "hot\ntea"
				require.Equal(godog.T(ctx), warmth+"\ntea", poured)
			})
			sc.After(func(ctx context.Context, scenario *godog.Scenario, _ error) (context.Context, error) {
				if strings.HasPrefix(scenario.Name, "Spilled") {
					return godog.Attach(ctx,
						godog.Attachment{FileName: "mismatch", Body: []byte(`{"expected": "full", "actual": "empty"}`)},
						godog.Attachment{FileName: "transcript", Body: []byte("another project's text")},
					), errors.New("missing call")
				}
				return godog.Attach(ctx,
					godog.Attachment{FileName: "transcript", Body: []byte(`[{"source": "typed", "text": "차"}]`)},
					godog.Attachment{FileName: "missing", Body: []byte(`{"wanted": "cold", "nearest": "hot"}`)},
				), nil
			})
		},
	}.Run()
	return out.String()
}

func bookOf(text string, paths ...string) book.Book {
	files := fstest.MapFS{}
	for _, path := range paths {
		files[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return book.New("shop", files, "features", fstest.MapFS{})
}

func parse(t *testing.T, report string, b book.Book) []results.Outcome {
	file := filepath.Join(t.TempDir(), "cucumber.json")
	require.NoError(t, os.WriteFile(file, []byte(report), 0o666))
	require.NoError(t, os.Chtimes(file, time.Time{}, time.Unix(1e9, 0)))
	outcomes, err := results.Read(file, b)
	require.NoError(t, err)
	return outcomes
}

// strangersIn is what the outcomes say about scenarios that the features do not have.
func strangersIn(outcomes []results.Outcome) string {
	if last := outcomes[len(outcomes)-1]; last.Driver == results.WholeRun {
		return last.Failure.Message
	}
	return ""
}

func TestGodogsReportBecomesOutcomes(t *testing.T) {
	outcomes := parse(t, run("features/a.feature", tea), bookOf(tea, "a.feature"))
	require.Len(t, outcomes, 5, "a scenario that was skipped or has no steps has none")
	recipe, hot, cold, undefined, spilled := outcomes[0], outcomes[1], outcomes[2], outcomes[3], outcomes[4]

	assert.Equal(t, "a.feature: A recipe #110d3d22df36", recipe.Key, "the key as released")
	assert.Nil(t, recipe.Failure)
	assert.Nil(t, hot.Failure)
	assert.Equal(t, "> 차\n", hot.Transcript.Console())
	assert.Equal(t, "> 차\n", cold.Transcript.Console())
	assert.Equal(t, &screen.Missing{Wanted: "cold", Nearest: "hot"}, cold.Failure.Missing)
	assert.Equal(t, 1, cold.Failure.Step)
	assert.Equal(t, "Not equal: "+`
expected: "cold\ntea"
actual  : "hot\ntea"

Diff:
--- Expected
+++ Actual
@@ -1,2 +1,2 @@
-cold
+hot
 tea`, cold.Failure.Message)
	assert.Equal(t, "No step matches this line. Mend its typo, or define the step.", undefined.Failure.Message)
	assert.Equal(t, &results.Failure{
		Step: 1, Message: "after scenario hook failed: missing call",
		Mismatch: &screen.Mismatch{Expected: "full", Actual: "empty"},
	}, spilled.Failure)
	assert.Empty(t, spilled.Transcript)
}

func TestAResultDoesNotVouchForAScenarioThatWasEditedSince(t *testing.T) {
	report := run("features/a.feature", tea)
	for from, to := range map[string]string{
		"Feature: Tea": "Feature: Coffee", "A recipe": "The recipe", "@quick": "@slow", "Given a pot": "Given a pan",
		"Then it says": "When it says", "steep": "boil", "  well": "well", "| 3 |": "| 4 |",
		"| 3 |\n": "| 3 |\n    And a pot\n", "And it has:\n      | leaves | 3 |": "",
	} {
		outcomes := parse(t, report, bookOf(strings.Replace(tea, from, to, 1), "a.feature"))
		assert.Contains(t, strangersIn(outcomes), "features/a.feature:7: A recipe", to)
		assert.NotContains(t, outcomes[0].Key, "recipe", to)
	}
}

func TestAScenarioThatOnlyMovedKeepsItsResult(t *testing.T) {
	report := run("features/a.feature", tea)
	outcomes := parse(t, report, bookOf("# a comment\n"+tea, "a.feature"))
	assert.Empty(t, strangersIn(outcomes))
	assert.Equal(t, []int{8, 26, 27}, []int{outcomes[0].Line, outcomes[1].Line, outcomes[2].Line})
}

func TestAFileIsFoundFromWhereverTheTestsRan(t *testing.T) {
	for uri, want := range map[string]string{
		"features/hot/a.feature": "hot/a.feature", "../hot/a.feature": "hot/a.feature",
		`C:\shop\features\iced\a.feature`: "iced/a.feature",
		"/ci/features/iced/a.feature:7":   "iced/a.feature", "b.feature": "hot/b.feature",
		"a.feature": "The results are from other features", "c.feature": "The results are from other features",
	} {
		outcomes := parse(t, run(uri, tea), bookOf(tea, "hot/a.feature", "hot/b.feature", "iced/a.feature"))
		assert.Regexp(t, "^"+want, outcomes[0].Key, uri)
	}
}

func TestFilesAsPeopleSaveThemGiveTheSameOutcomes(t *testing.T) {
	report, b := run("a.feature", tea), bookOf(tea, "a.feature")
	want := parse(t, report, b)
	fromPowerShell, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(report)
	require.NoError(t, err)
	for _, saved := range []string{
		fromPowerShell, "\ufeff" + report, report + "PASS\nok  \tshop\t0.01s\n", "[]\n" + report,
	} {
		assert.Equal(t, want, parse(t, saved, b))
	}
	assert.Len(t, parse(t, report+report, b), 2*len(want), "two suites")
	assert.Len(t, parse(t, report+"PASS\n[INFO] done\nok  \tshop\t0.01s\n"+report, b), 2*len(want), "two packages")

	withTabs := strings.ReplaceAll(strings.ReplaceAll(tea, "\n      ", "\n\t\t"), "\n", "\r\n")
	assert.Equal(t, want, parse(t, run("a.feature", withTabs), bookOf(withTabs, "a.feature")))
}

func TestAReportThatIsCutShortAnywhereIsNotRead(t *testing.T) {
	report, b := run("a.feature", tea), bookOf(tea, "a.feature")
	for end := 1; end < len(report)-1; end += 97 {
		_, err := results.Parse([]byte(report+report[:end]), b)
		assert.Error(t, err, end)
	}
}

func TestAnotherToolsReportIsReadWithItsHooksAndBackground(t *testing.T) {
	b := bookOf(`Feature: Tea
		Background:
			Given a pot
		@A-01
		Rule: Tea is hot
			Scenario: A cup
				Then it has:
					| leaves |`, "a.feature")
	expand := strings.NewReplacer(
		"POT", `"keyword": "Given ", "name": "a pot"`,
		"CUP", `"name": "A cup", "line": 6, "tags": [{"name": "@A-01"}], "start_timestamp": "2030-01-02T03:04:05Z"`,
		"HAS", `"keyword": "Then ", "name": "it has:"`,
		"ROWS", `"rows": [{"cells": ["leaves"]}]`,
		"PASSED", `"result": {"status": "passed"}`,
		"SKIPPED", `"result": {"status": "skipped"}`,
		"SPILLED", `"result": {"status": "failed", "error_message": "spilled"}`,
		"BURNT", `"result": {"status": "failed", "error_message": "burnt"}`,
	).Replace
	const steps = `"steps": [{POT, PASSED}, {HAS, ROWS, PASSED}]`
	first, second := &results.Failure{Step: 0, Message: "spilled"}, &results.Failure{Step: 1, Message: "spilled"}
	for elements, want := range map[string]*results.Failure{
		`{CUP, "before": [{PASSED}], ` + steps + `, "after": [{PASSED}, {SKIPPED}]}`: nil,
		`{CUP, ` + steps + `, "after": [{PASSED}, {SPILLED}]}`:                       second,
		`{CUP, ` + steps + `, "around": [{SPILLED}]}`:                                second,

		`{CUP, "before": [{SPILLED}], "steps": [{POT, SKIPPED}, {HAS, ROWS, SKIPPED}]}`: first,
		`{CUP, "steps": [{POT, PASSED, "after": [{SPILLED}]}, {HAS, ROWS, SKIPPED}]}`:   first,
		`{CUP, "steps": [{POT, SPILLED}, {HAS, ROWS, SKIPPED}], "after": [{BURNT}]}`:    first,

		`{"type": "background", "steps": [{POT, PASSED}]}, {CUP, "steps": [{HAS, ROWS, PASSED}]}`:   nil,
		`{"type": "background", "steps": [{POT, SPILLED}]}, {CUP, "steps": [{HAS, ROWS, SKIPPED}]}`: first,

		`{CUP, "steps": [{"hidden": true, PASSED}, {POT, PASSED}, {HAS, "arguments": [{ROWS}], PASSED}]}`:  nil,
		`{CUP, "steps": [{POT, PASSED, "arguments": []}, {HAS, ROWS, PASSED}, {"hidden": true, SPILLED}]}`: second,
	} {
		report := `[{"uri": "file:features/a.feature", "name": "Tea", "elements": [` + expand(elements) + `]}]`
		outcomes := parse(t, report, b)
		require.Len(t, outcomes, 1, elements)
		assert.Contains(t, outcomes[0].Key, "a.feature: A cup", elements)
		assert.Equal(t, want, outcomes[0].Failure, elements)
	}
}

func TestBehavesReportIsRefusedByName(t *testing.T) {
	file := filepath.Join(t.TempDir(), "r.json")
	const report = `[{"location": "a.feature:1", "elements": [{"tags": ["hot"]}]}]`
	require.NoError(t, os.WriteFile(file, []byte(report), 0o666))

	outcomes, err := results.ReadRun(file, "", bookOf(tea, "a.feature"))

	require.NoError(t, err)
	require.Len(t, outcomes, 1)
	assert.Equal(t, "r.json is a report of behave", outcomes[0].Key)
}

func FuzzParse(f *testing.F) {
	b := bookOf(tea, "a.feature")
	f.Add(run("a.feature", tea))
	f.Fuzz(func(t *testing.T, report string) {
		outcomes, _ := results.Parse([]byte(report), b)
		for _, outcome := range outcomes {
			if outcome.Line > 0 {
				assert.Contains(t, outcome.Key, "a.feature: ")
			}
		}
	})
}
