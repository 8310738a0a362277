//go:build slow && unix

// Package languages_test proves the checker on programs in Java, Kotlin, Node, Python, Go and C.
package languages_test

import (
	"flag"
	"regexp"
	"testing"

	"dari/internal/testkit/katatest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "4") // many tests only wait for a program
	m.Run()
}

var (
	folder       = katatest.Folder
	runKata      = katatest.System{}.Run
	checkFeature = katatest.System{}.CheckFeature
)

type verdictCase = katatest.Verdict

func checkVerdicts(t *testing.T, cases map[string]verdictCase) {
	t.Parallel()
	katatest.System{}.CheckVerdicts(t, "", cases)
}

func exactly(screen string) string { return "Then it shows exactly:\n\"\"\"\n" + screen + "\n\"\"\"\n" }

const types7 = "When the user types \"7\"\n"

// notPassed joins the ids of the rules that fail or are skipped in a report.
func notPassed(report string) (ids string) {
	for _, found := range regexp.MustCompile(`(?m)^(?:FAIL|skip) +(\S+)`).FindAllStringSubmatch(report, -1) {
		ids += found[1]
	}
	return ids
}
