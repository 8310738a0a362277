//go:build unix

package kata_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAHangIsOneRowWithItsCause(t *testing.T) {
	startsPrograms(t)
	dir := folder(
		t, map[string]string{"1/hangs": "", "2/adding.sh": "sleep 600", "3/adding.sh": read(t, adding+"/adding.sh")},
	)
	out, _, status := checkClass(
		dir, shortTimeout, "--build-timeout=6s", "--only", "A-01", "--build",
		"if test -f hangs; then sleep 600; fi; "+buildAdding,
	)
	assert.Contains(t, out, "1    ?\n2    X\n3    .\n")
	assert.Contains(t, out, "1  no verdict: the build did not end within 6s (--build-timeout), and was stopped\n")
	assert.Contains(t, out, "2  A-01  The program asks for numbers\n     a hang: ")
	assert.Equal(t, 1, status)
}

func TestABuildInAClassHasTwelveTimeoutsUnlessItIsGivenALimit(t *testing.T) {
	startsPrograms(t)
	out, _, _ := checkClass(folder(t, map[string]string{"ann/adding.sh": ""}), "--timeout=10ms", "--build", "sleep 600")
	assert.Contains(t, out, "the build did not end within 120ms")
}

func TestAHangThatBeginsInAHouseRuleIsNoPass(t *testing.T) {
	startsPrograms(t)
	const answers = "Scenario: An answer\nWhen the user types \"7\"\nThen it ends\n"
	features := folder(t, map[string]string{"a.feature": "Feature: Hangs\n" +
		"Rule: Asks\nScenario: The prompt\nThen it shows \"n?\"\n" +
		"@house\nRule: Ends soon\n" + answers + "Rule: Ends\n" + answers})
	dir := folder(t, map[string]string{"ann/a.sh": "echo 'n?'; read n; sleep 600"})
	out, _, status := runKata("check", "--features", features, "--class", dir, shortTimeout, "--", "sh", "a.sh")
	assert.Contains(t, out, "ann  no verdict: the program hung or flooded so often that R-03 could not be tried")
	assert.Equal(t, 1, status)
}
