package main

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/acceptance"
	"dari/internal/livingdoc/results"
	"dari/internal/livingdoc/spec"
	"dari/internal/screen"
	"dari/internal/transcript"
)

const teaFeature = `Feature: Tea
  Background:
    Given a pot

  Scenario: Stray
    Then it is "hot"

  Rule: Tea is hot
    Scenario Outline: It is <warmth>
      Then it is "<warmth>"
      And a pot

      Examples:
        | warmth |
        | hot    |
        | cold   |

    Scenario: Undefined
      Then it sings

    Scenario: Skipped
      Then never mind

    Scenario: Spilled afterwards
      Then it is "hot"
`

// runTea has godog itself write the report.
func runTea(t testing.TB) (report []byte, game spec.Game) {
	var out bytes.Buffer
	godog.TestSuite{
		Options: &godog.Options{
			Format: "cucumber", Output: &out, Strict: true,
			FeatureContents: []godog.Feature{{Name: "features/1-tea/a.feature", Contents: []byte(teaFeature)}},
		},
		ScenarioInitializer: func(sc *godog.ScenarioContext) {
			sc.Step(`^a pot$`, func() {})
			sc.Step(`^never mind$`, func() error { return godog.ErrSkip })
			sc.Step(`^it is "(\w+)"$`, func(ctx context.Context, warmth string) {
				poured := "hot\ntea"
				require.Equal(godog.T(ctx), warmth+"\ntea", poured)
			})
			sc.After(func(ctx context.Context, scenario *godog.Scenario, _ error) (context.Context, error) {
				if strings.HasPrefix(scenario.Name, "Spilled") {
					return ctx, errors.New("missing call")
				}
				return acceptance.Attach(ctx, screen.Transcript{{Source: screen.Typed, Text: "차"}})
			})
		},
	}.Run()
	book, err := spec.Load(fstest.MapFS{"1-tea/a.feature": {Data: []byte(teaFeature)}})
	require.NoError(t, err)
	return out.Bytes(), book[0]
}

func TestGodogsReportBecomesOutcomes(t *testing.T) {
	report, game := runTea(t)
	outcomes, err := readReport(report, game, fstest.MapFS{})
	require.NoError(t, err)
	require.Len(t, outcomes, 5, "the skipped scenario has none")
	stray, hot, cold, undefined, spilled := outcomes[0], outcomes[1], outcomes[2], outcomes[3], outcomes[4]

	assert.Equal(t, results.Problem("A scenario ran that no rule shows", "features/1-tea/a.feature:5"), stray)
	assert.Contains(t, hot.Key, "It is hot")
	assert.Nil(t, hot.Failure)
	assert.Equal(t, "> 차", transcript.Text(hot.Transcript))
	assert.Equal(t, "> 차", transcript.Text(cold.Transcript))
	assert.Equal(t, &results.Failure{Step: 1, Mismatch: &results.Mismatch{Expected: "cold\ntea", Actual: "hot\ntea"}, Message: "Not equal: " + `
expected: "cold\ntea"
actual  : "hot\ntea"

Diff:
--- Expected
+++ Actual
@@ -1,2 +1,2 @@
-cold
+hot
 tea`}, cold.Failure)
	assert.Equal(t, &results.Failure{Step: 1, Message: "the step is undefined"}, undefined.Failure)
	assert.Equal(t, &results.Failure{Step: 1, Message: "after scenario hook failed: missing call"}, spilled.Failure)
}

func TestAStepsCodeIsItsFunctionOrElseTheLineThatDefinesIt(t *testing.T) {
	code := &fstest.MapFile{Data: []byte("sc.Step(`a`, s.pour)\nsc.Step(`b`, func() { s.pour() })\nfunc (s *steps) pour() {}\n")}
	tree := fstest.MapFS{"features/1-tea/steps_test.go": code, "internal/acceptance/shell/steps.go": code}
	for location, want := range map[string]string{
		"steps_test.go:1": "features/1-tea/steps_test.go:3",
		"steps_test.go:2": "features/1-tea/steps_test.go:2",
		"steps.go:2":      "internal/acceptance/shell/steps.go:2",
		"steps.go:99":     "",
		"elsewhere.go:1":  "",
	} {
		assert.Equal(t, want, findCode(tree, "1-tea", location))
	}
}

func FuzzReadReport(f *testing.F) {
	report, game := runTea(f)
	f.Add(report)
	f.Fuzz(func(t *testing.T, report []byte) {
		outcomes, _ := readReport(report, game, fstest.MapFS{"features/1-tea/cucumber_test.go": {Data: []byte("a, b)")}})
		for _, outcome := range outcomes {
			assert.NotEmpty(t, outcome.Key)
		}
	})
}
