package features_test

import (
	"os"
	"os/exec"
	"testing"
	"testing/fstest"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/checker/suite"
	"dari/internal/livingdoc/spec"
)

func TestTheFeaturesHaveNotRotted(t *testing.T) {
	book, err := spec.Load(features.Files)
	require.NoError(t, err)
	assert.Empty(t, book.Lint())
	assert.Empty(t, book.FindUnused(suite.Patterns(defineSteps(mockDriver{}, ""))), "step definitions that no scenario uses")
}

func TestTheRunnerFailsAScenarioThatChecksLessThanItSays(t *testing.T) {
	for steps, want := range map[string]suite.Failure{
		"Then nobody defined this\nAnd the game starts":                            {Step: 0, Message: "undefined"},
		"When the game starts\nThen this is pending":                               {Step: 1, Message: "pending"},
		"Given the random draws 1, 0, 0, 1\nAnd a bridge of 3 steps":               {Step: 1, Message: "unmet mock expectation"},
		"Given the random draws 1, 0\nAnd a bridge of 3 steps\nThen the game ends": {Step: 1, Message: "Unexpected call"},
	} {
		outcomes, err := suite.Suite{
			Features: fstest.MapFS{"a/a.feature": {Data: []byte("@bridge\nFeature: F\nScenario: S\n" + steps)}},
			Define: func(scene *suite.Scene) {
				defineSteps(mockDriver{}, "")(scene)
				scene.Step(`this is pending`, func() error { return godog.ErrPending })
			},
		}.Run(t.Context())
		require.NoError(t, err)
		require.Len(t, outcomes, 1)
		require.NotNil(t, outcomes[0].Failure, steps)
		assert.Equal(t, want.Step, outcomes[0].Failure.Step, steps)
		assert.Contains(t, outcomes[0].Failure.Message, want.Message)
	}
}

func TestATagPicksItsScenariosAndAnUnknownTagFails(t *testing.T) {
	run := func(tag string) (string, error) {
		output, err := exec.Command(os.Args[0], "-test.run=^TestFeatures$", "-test.short", "-test.v", "-only="+tag).CombinedOutput()
		return string(output), err
	}
	output, err := run("@B-01")
	require.NoError(t, err)
	assert.Contains(t, output, "The_first_screen")
	assert.NotContains(t, output, "The_length")

	output, err = run("@B-99")
	require.Error(t, err)
	assert.Contains(t, output, "no scenario ran")
}
