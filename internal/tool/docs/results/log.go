package results

import (
	"regexp"
	"slices"
	"strings"

	"dari/internal/text/phrase"
)

// A test's own messages are indented, so a Go file at the start of a line is the compiler's.
var (
	compileError = regexp.MustCompile(`(?m)^(?:vet: )?(?:\./)?(\S+\.go:\d+:\d+: .*)`)
	placedCause  = regexp.MustCompile(`(?m)^(\S+\.go:\d+: .*)|^\s*(\S.*\.feature:\d+: .*)`)
	failedTest   = regexp.MustCompile(`(?m)^--- FAIL: (\w+)`)
)

// causeIn finds the first line of a log that says where something is wrong.
func causeIn(log string, patterns ...*regexp.Regexp) (cause Outcome, isFound bool) {
	for _, pattern := range patterns {
		if found := pattern.FindStringSubmatch(log); found != nil {
			cause = Problem(strings.TrimSpace(strings.Join(found[1:], "")), log)
			cause.IsFromLog = true
			return cause, true
		}
	}
	return Outcome{}, false
}

// brokenBeside finds what is broken although the scenarios ran: code that does not compile, or a unit test.
// A starter's suite also fails for a scenario that has no example yet, which is not broken.
func brokenBeside(ran []Outcome, log string, lang phrase.Lang) []Outcome {
	if cause, isFound := causeIn(log, compileError); isFound {
		return []Outcome{cause}
	}
	if slices.ContainsFunc(ran, func(o Outcome) bool { return o.Failure != nil }) {
		return nil
	}
	for _, at := range failedTest.FindAllStringSubmatchIndex(log, -1) {
		if name := log[at[2]:at[3]]; name != "TestFeatures" {
			return []Outcome{Problem(lang.Say("%s 테스트가 실패합니다", "The test %s fails", name), log[at[0]:])}
		}
	}
	return nil
}
