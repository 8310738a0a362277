package player_test

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/harness/feature"
)

var ruleOrEnding = regexp.MustCompile(`@B-\d\d|no scenario matches|none of the chosen|\x1b`)

func TestGodogsFlagsPickScenariosAndAChoiceOfNothingFails(t *testing.T) {
	suite := filepath.Join(t.TempDir(), "suite.exe")
	build := exec.Command("go", "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", suite, "dari/features/1-bridge")
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)

	all, _ := feature.Load(features.Files, "")
	line := strconv.Itoa(all[0].Rules[0].Cases()[0].Place.Line)
	for choice, want := range map[string]struct {
		shown []string
		fails bool
	}{
		"-godog.tags=@B-01,@B-09":                                   {shown: []string{"@B-01", "@B-09"}},
		"-godog.paths=1-building.feature:" + line:                   {shown: []string{"@B-01"}},
		"-godog.paths=features/1-bridge/1-building.feature:" + line: {shown: []string{"@B-01"}},
		"-godog.tags=@L-01":                                         {shown: []string{"none of the chosen"}},
		"-godog.tags=@X-99":                                         {[]string{"no scenario matches"}, true},
		"-godog.paths=1-building.feature:1":                         {[]string{"no scenario matches"}, true},
	} {
		command := exec.Command(suite, "-test.v", "-godog.format=rules", choice)
		command.Dir = "../../../features/1-bridge"
		output, err := command.CombinedOutput()
		assert.Equal(t, want.shown, ruleOrEnding.FindAllString(string(output), -1), choice)
		assert.Equal(t, want.fails, err != nil, choice)
	}
}
