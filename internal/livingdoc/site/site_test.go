package site_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/livingdoc/results"
	"dari/internal/livingdoc/site"
	"dari/internal/livingdoc/spec"
	"dari/internal/transcript"
)

const ladder = " 철수    🐰     é   <b>\n    |-----|     |     |\n"

var tea = fstest.MapFS{"1-tea/a.feature": {Data: []byte(`Feature: Tea
  @A-01 @kata
  Rule: Tea is hot
    차는 뜨겁다.

    Scenario: A cup
      Then it is "hot"

  @A-02 @kata
  Rule: Tea cools
    차는 식는다.

    Scenario Outline: Later
      Then it is "<warmth>"
      And it is "hot"

      Examples:
        | warmth |
        | hot    |
        | cold   |

  @A-03 @house
  Rule: Tea is shared
    차는 나눠 마신다.

    Scenario: For two
      Then it is "hot"

    @later
    Scenario: For three
      Then it is "hot"

  @A-04 @house @later
  Rule: Cups are washed
    잔은 씻는다.

    Scenario: Afterwards
      Then it is "hot"
`)}}

// writeSite renders a run of the tea features, but for those tagged @later. Tea is always hot.
func writeSite(t *testing.T) (site.Site, string) {
	book, err := spec.Load(tea)
	require.NoError(t, err)
	var outcomes []results.Outcome
	for rule := range book.Rules() {
		for _, c := range rule.Cases() {
			outcome := results.Outcome{Key: c.Key, Driver: results.InProcess}
			outcome.Transcript.Add(transcript.Typed, "pour")
			outcome.Transcript.Add(transcript.Stdout, ladder+strings.Repeat("drip\n", 500))
			if strings.Contains(c.Pickle.Steps[0].Text, "cold") {
				outcome.Failure = &results.Failure{Mismatch: &results.Mismatch{Expected: "cold", Actual: "hot"}}
			}
			if !c.HasTag("@later") {
				outcomes = append(outcomes, outcome)
			}
		}
	}
	pages, dir := site.New(book, outcomes), t.TempDir()
	require.NoError(t, pages.Write(dir))
	return pages, dir
}

func TestOnlyWhatRanAndPassedCountsAsPassed(t *testing.T) {
	pages, _ := writeSite(t)
	assert.Equal(t, "1 passed, 1 failed, 1 not run, 1 partly run", pages.Rules.String())
	assert.Equal(t, "3 passed, 1 failed, 2 not run", pages.Scenarios.String())
}

func TestThePagesShowWhatTheRunRecorded(t *testing.T) {
	_, dir := writeSite(t)
	for name, parts := range map[string][]string{
		"index.html": {`href="1-tea.html#A-02"`, "차는 식는다."},
		"1-tea.html": {`<span class="typed">pour</span>`, "&lt;b&gt;", "443 lines left out", "This scenario did not run."},
		"junit.xml":  {`tests="6" failures="1" skipped="2"`, `classname="A-02 Tea cools"`},
	} {
		content, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		for _, part := range parts {
			assert.Contains(t, string(content), part)
		}
	}
}
