package vocabulary_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/harness/vocabulary"
)

var (
	name, age = output{Out: "Name?\n"}, output{Out: "Age?\n> "}
	refusal   = output{Out: "[ERROR] no\nAge?\n> "}
)

func TestAnAnswerIsAcceptedRefusedOrAskedForAgain(t *testing.T) {
	const accepted, refused, again = 1, 2, 4
	for what, c := range map[string]struct {
		screens []output // after the answer, and after the same answer again
		want    int
	}{
		"the next question":     {[]output{{Out: "Town?"}}, accepted},
		"a normal end":          {[]output{{Out: "Bye", Ended: true}}, accepted},
		"a hint, and once more": {[]output{{Out: "Higher\nAge?"}}, accepted | again},
		"an error, and again":   {[]output{refusal}, refused | again},
		"an error alone":        {[]output{{Err: "[ERROR] no"}}, refused | again},
		"an error in two lines": {[]output{{Out: "[ERROR] no\nGive a number."}}, refused | again},
		"parseInt's own words":  {[]output{{Out: "For input string: \"x\"\nAge?"}}, refused | again},
		"back to the start":     {[]output{{Out: "[ERROR] no\nName?"}}, refused},
		"an error, and the end": {[]output{{Out: "[ERROR] no", Ended: true}}, refused},
		"an exception":          {[]output{{Err: "ValueError: no", Ended: true, Status: 1}}, refused},
		"a crash":               {[]output{{Err: "NullPointerException", Ended: true, Status: 1}}, 0},
		"an unchecked Optional": {[]output{{Err: "NoSuchElementException\n\tat java.base/java.util.Optional.get(Optional.java:143)", Ended: true, Status: 1}}, 0},
		"a search that throws":  {[]output{{Err: "NoSuchElementException\n\tat java.base/java.util.Optional.orElseThrow(Optional.java:377)", Ended: true, Status: 1}}, refused},
		"a crash that is meant": {[]output{{Err: "NullPointerException: [ERROR] no", Ended: true, Status: 1}}, refused},
		"an error, and on":      {[]output{{Out: "[ERROR] no\nTown?"}, {Out: "Bye", Ended: true}}, 0},
	} {
		for step, verdict := range map[string]int{
			"it accepts the answer": accepted, "it refuses the answer": refused, "it asks the same question again": again,
		} {
			_, err := play(t, `the user types "ann", "x" in turn;`+step, append([]output{name, age}, c.screens...)...)
			assert.Equal(t, c.want&verdict != 0, err == nil, "%s after %s", step, what)
		}
	}
}

func TestInASecondRoundAQuestionThatCameLaterInTheFirstIsStillTheNext(t *testing.T) {
	retry := output{Out: "[ERROR] no\nOnce more?"}
	for what, c := range map[string]struct {
		screens   []output // after each answer, and after the last one again
		isRefused bool
	}{
		"an error, and on":                {[]output{age, name, refusal, {Out: "Name?"}}, false},
		"an error, and again":             {[]output{age, name, {Out: "[ERROR] no\nName?"}}, true},
		"a retry line that has been seen": {[]output{retry, name, retry, retry}, true},
	} {
		for _, step := range []string{"it refuses the answer", "it asks the same question again"} {
			_, err := play(t, `the user types "ann", "7", "x" in turn;`+step, append([]output{name}, c.screens...)...)
			assert.Equal(t, c.isRefused, err == nil, "%s after %s", step, what)
		}
	}
}

func TestAnAnswerThatIsTypedIfAskedNeitherWipesAnErrorNorEarnsOne(t *testing.T) {
	const steps = `the user types "x";if asked, the user types "7";`
	for what, c := range map[string]struct {
		then    string
		screens []output
		isMet   bool
	}{
		"checked at once":        {`it shows "[ERROR]"`, []output{refusal, {Out: "Town?"}}, true},
		"checked later":          {`it shows "[ERROR]"`, []output{{Out: "Town?"}, refusal}, true},
		"ended":                  {`it shows "[ERROR]"`, []output{{Err: "[ERROR]", Ended: true}}, true},
		"refused without a word": {`it shows "[ERROR]"`, []output{age, refusal}, false},
		"twice, without a word":  {`if asked, the user types "8";it shows "[ERROR]"`, []output{age, refusal, refusal}, false},
		"twice, checked at once": {`if asked, the user types "8";it shows "[ERROR]"`, []output{refusal, {Out: "Town?"}, {Ended: true}}, true},
		"needed to go on":        {`it shows "Town?"`, []output{refusal, {Out: "Town?"}}, true},
		"needed before another":  {`the user types "y";it ends`, []output{refusal, {Out: "Town?"}, {Ended: true}}, true},
	} {
		_, err := play(t, steps+c.then, append([]output{age}, c.screens...)...)
		assert.Equal(t, c.isMet, err == nil, what)
	}
}

func TestWhatAStepAsksOfTheReceiptAndTheEnd(t *testing.T) {
	const named = `it ends with the error "IllegalArgumentException" or "[ERROR]"`
	failed := func(text string) output { return output{Err: text, Ended: true, Status: 1} }
	for _, c := range []struct {
		step    string
		receipt []string
		screen  output
		isMet   bool
	}{
		{"it draws from 1 to 45", []string{"draw", "range 1 45", "range 2 44"}, name, true},
		{"it draws from 1 to 45", []string{"draw"}, name, true},
		{"it draws from 1 to 45", []string{"draw", "range 1 99"}, name, false},
		{"it draws from 1 to 45", []string{"draw", "range 1 44"}, name, false},
		{"it draws from 1 to 45", nil, name, false},
		{`it draws with "pick" and "shuffle"`, []string{"draw", "call pick", "call shuffle"}, name, true},
		{`it draws with "pick"`, []string{"draw", "call pick", "call shuffle"}, name, false},
		{`it draws with "pick"`, []string{"draw", "call pick", "changed-list"}, name, false},
		{named, nil, failed("Error: [ERROR] no"), true},
		{named, nil, failed("TypeError"), false},
		{named, nil, output{Out: "[ERROR] no", Ended: true}, false},
		{named, nil, output{Out: "[ERROR] no", Err: "exit status 1", Ended: true, Status: 1}, true},
		{named, nil, output{Out: "[ERROR] no", Err: "Error\n    at App.run", Ended: true, Status: 1}, false},
		{named, []string{"threw Own", "threw IllegalArgumentException", "threw Throwable"}, failed("Own: no"), true},
		{named, []string{"threw IllegalStateException", "threw Throwable"}, failed("[ERROR] no"), false},
		{"it ends normally", nil, output{Out: "Bye", Ended: true}, true},
		{"it ends normally", nil, output{Out: "[ERROR] no", Ended: true}, false},
		{"it ends normally", nil, failed(""), false},
		{"it does not end with an error", nil, output{Out: "Bye", Ended: true}, true},
		{"it does not end with an error", nil, output{Out: "[ERROR] no\nName?"}, true},
		{"it does not end with an error", nil, output{Out: "[ERROR] no", Ended: true}, false},
		{"프로그램이 오류로 끝나지 않는다", nil, failed(""), false},
		{`it does not say "Town"`, nil, failed("NullPointerException"), false},
		{`it does not show "Town"`, nil, failed("TypeError: Cannot read properties of undefined"), false},
		{`it does not say "Town"`, nil, failed("IllegalArgumentException: no"), true},
		{`unless it refuses with [ERROR], it says "Town?"`, nil, output{Out: "Town?"}, true},
		{`unless it refuses with [ERROR], it says "Town?"`, nil, output{Out: "[ERROR] no\nName?"}, true},
		{`unless it refuses with [ERROR], it says "Town?"`, nil, output{Out: "IllegalArgumentException: no\nName?"}, false},
		{`[ERROR]로 거절하지 않는다면 "Town?"이라고 알려 준다`, nil, name, false},
	} {
		steps := vocabulary.Steps{Program: &recital{screens: []output{c.screen}, receipt: c.receipt}}
		assert.Equal(t, c.isMet, steps.Perform(caseOf(t, c.step).Steps[0]) == nil, "%+v", c)
	}
}

func TestOneFileMayLieAtSeveralPaths(t *testing.T) {
	scene, _ := vocabulary.Rehearse(caseOf(t, `파일 "a/x.md", "b/x.md"의 내용은 다음과 같다:`+below("text")+";it ends"))

	assert.Equal(t, map[string]string{"a/x.md": "text\n", "b/x.md": "text\n"}, scene.Files)
}
