//go:build unix

package kata_test

import (
	"encoding/json"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit"
)

// submissions has a learner who passes, one who breaks A-02, and one whose program does not build.
func submissions(t *testing.T) string {
	solution := read(t, adding+"/adding.sh")
	return folder(t, map[string]string{
		"ann/adding.sh":  solution,
		"bob/adding.sh":  strings.Replace(solution, "sum += $1", "sum = $1", 1),
		"김하늘/notes.txt":  "",
		".git/adding.sh": solution,
		"README.md":      "",
	})
}

const buildAdding = `test -f adding.sh || { echo 'adding.sh is missing'; exit 3; }; cp adding.sh built.sh`

func classArguments(dir string, flags ...string) []string {
	return append(
		append([]string{"check", "--features", adding, "--class", dir, "--build", buildAdding}, flags...), "--", "sh",
		"built.sh",
	)
}

func checkClass(dir string, flags ...string) (stdout, stderr string, status int) {
	return runKata(classArguments(dir, flags...)...)
}

// checkAlone is the single check of a learner.
func checkAlone(dir, name string, flags ...string) string {
	out, _, _ := runKata(
		append(
			append([]string{"check", "--features", adding}, flags...), "--", "sh", filepath.Join(dir, name, "adding.sh"),
		)...)
	return out
}

func TestEachFolderIsALearnerWhoIsBuiltAndPlayedInsideIt(t *testing.T) {
	startsPrograms(t)
	out, progress, status := checkClass(submissions(t))
	assert.Equal(t, `        A-01 A-02 A-03 A-04
ann       .    .    .    .
bob       .    X    .    .
김하늘    ?    ?    ?    ?

. pass, X fail, ! advice, - skip, ? no verdict

The rules that fail most often:
  1/2  A-02  Numbers between commas are added

Each learner's first broken rule:
  bob     A-02  Numbers between commas are added
  김하늘  no verdict: the build failed (exit status 3):
          adding.sh is missing

Learners: 1 passed, 1 failed, 1 with no verdict
`, out)
	assert.Equal(t, "README.md is left out: it is no folder and no .zip.\n"+
		"1/3 ann: 4 pass, 0 fail, 0 advice, 0 skip\n"+
		"2/3 bob: 3 pass, 1 fail, 0 advice, 0 skip\n3/3 김하늘: no verdict\n", progress)
	assert.Equal(t, 1, status)
}

func TestAClassPassesOnlyIfEveryoneDoes(t *testing.T) {
	startsPrograms(t)
	dir := submissions(t)
	_, _, status := checkClass(dir, "--only", "A-01")
	assert.Equal(t, 1, status, "one learner has no verdict")

	require.NoError(t, os.RemoveAll(dir+"/김하늘"))
	require.NoError(t, os.Symlink("ann", dir+"/cat"))
	out, _, status := checkClass(dir, "--skip", "a-02", "--format", "csv", "--jobs", "1")
	assert.Equal(t, "\ufefflearner,A-01,A-02,A-03,A-04,result,cause\r\n"+
		"ann,pass,skip,pass,pass,passed,\r\n"+
		"bob,pass,skip,pass,pass,passed,\r\ncat,pass,skip,pass,pass,passed,\r\n", out)
	assert.Zero(t, status)
}

func TestWrongUsageOfAClassIsStatus2(t *testing.T) {
	dir, empty := submissions(t), folder(t, map[string]string{".git/HEAD": "", "README.md": ""})
	for complaint, flags := range map[string][]string{
		"has no learners":                 {"--class", empty},
		"README.md is not a folder":       {"--class", dir + "/README.md"},
		"--out: mkdir":                    {"--class", dir, "--out", dir + "/README.md"},
		"do not go with --class":          {"--class", dir, "--next"},
		"grid of learners, so it needs":   {"--format", "csv"},
		"reports of a class, so it needs": {"--out", dir},
		`has no rule "X-01"`:              {"--class", dir, "--only", "X-01"},
		"cannot be negative":              {"--class", dir, "--build-timeout", "-1s"},
	} {
		out, said, status := runKata(append(append([]string{"check", "bridge"}, flags...), "--", "true")...)
		assert.Contains(t, said, complaint)
		assert.Empty(t, out)
		assert.Equal(t, 2, status)
	}
}

func TestAClassInJSONHoldsEachLearnersUsualReport(t *testing.T) {
	startsPrograms(t)
	dir := submissions(t)
	out, _, _ := checkClass(dir, "--format", "json")
	var class struct {
		Game     string
		Learners []struct {
			Name, Result, Cause string
			Report              json.RawMessage
		}
	}
	require.NoError(t, json.Unmarshal([]byte(out), &class))
	require.Len(t, class.Learners, 3)
	bob, unbuilt := class.Learners[1], class.Learners[2]
	assert.Equal(
		t, []string{"adding", "bob", "failed", "김하늘", "no verdict"},
		[]string{class.Game, bob.Name, bob.Result, unbuilt.Name, unbuilt.Result},
	)
	assert.JSONEq(t, checkAlone(dir, "bob", "--format", "json"), string(bob.Report))
	assert.Equal(t, "the build failed (exit status 3):\nadding.sh is missing", unbuilt.Cause)
	assert.Nil(t, unbuilt.Report)
}

func TestAClassInJUnitHasASuiteForEachLearner(t *testing.T) {
	startsPrograms(t)
	out, _, _ := checkClass(submissions(t), "--format", "junit")
	type suite struct {
		Name     string `xml:"name,attr"`
		Tests    int    `xml:"tests,attr"`
		Failures int    `xml:"failures,attr"`
		Errors   int    `xml:"errors,attr"`
	}
	var report struct {
		Suites []suite `xml:"testsuite"`
	}
	require.NoError(t, xml.Unmarshal([]byte(out), &report))
	assert.Equal(t, []suite{{"ann", 4, 0, 0}, {"bob", 4, 1, 0}, {"김하늘", 1, 0, 1}}, report.Suites)
}

func TestAClassIsReportedInKorean(t *testing.T) {
	startsPrograms(t)
	reports := t.TempDir()
	out, progress, _ := checkClass(submissions(t), "--lang", "ko", "--out", reports)
	for _, text := range []string{out, read(t, reports+"/index.html")} {
		assert.Contains(t, text, "많이 어긴 규칙")
		assert.Contains(t, text, "판정 불가: 빌드에 실패했습니다")
		assert.Contains(t, text, "학습자: 통과 1명, 실패 1명, 판정 불가 1명")
	}
	assert.Contains(t, progress, "2/3 bob: 통과 3, 실패 1")
}

func TestLimitsAndStrictApplyToEveryLearner(t *testing.T) {
	startsPrograms(t)
	self, err := filepath.Abs(os.Args[0])
	require.NoError(t, err)
	dir := folder(
		t,
		map[string]string{
			"ann/adding.sh": strings.Replace(read(t, adding+"/adding.sh"), "exit 0", `test -n "$numbers"`, 1),
		},
	)
	out, _, status := runKata(
		"check", "bridge", "--class", dir, "--only", "B-02", "--limit", "max-length=10", "--", self, "sample", "bridge",
	)
	assert.Regexp(t, `ann  B-02 .*\(tried with max-length=10\)`, out)
	assert.Equal(t, 1, status)

	out, _, status = checkClass(dir)
	assert.Contains(t, out, "ann    .    .    .    !\n")
	assert.Zero(t, status)
	out, _, status = checkClass(dir, "--strict")
	assert.Contains(t, out, "ann    .    .    .    X\n")
	assert.Equal(t, 1, status)
}

func TestOutHandsBackTheUsualReportsAndSparesOtherFiles(t *testing.T) {
	startsPrograms(t)
	dir := submissions(t)
	reports := dir + "/reports"
	for range 2 {
		out, _, status := checkClass(dir, "--out", reports)
		assert.NotContains(t, out, "reports", "the folder of --out is no learner")
		assert.Equal(t, 1, status)
	}
	heading, text, _ := strings.Cut(read(t, reports+"/bob.txt"), "\n\n")
	assert.Regexp(t, `^bob · adding · \d{4}-\d\d-\d\d$`, heading)
	assert.Equal(t, checkAlone(dir, "bob"), text)
	assert.Contains(t, read(t, reports+"/김하늘.txt"), "[ERROR] the build failed (exit status 3):\nadding.sh is missing\n")
	assert.Contains(t, read(t, reports+"/index.csv"), "\r\nbob,pass,fail,pass,pass,failed,\r\n")
	assert.Contains(t, read(t, reports+"/index.html"), "Sum: 2")

	require.NoError(t, os.WriteFile(reports+"/bob.txt", []byte("The coach's remarks"), 0o666))
	_, said, status := checkClass(dir, "--out", reports)
	assert.Contains(t, said, "bob.txt would be overwritten")
	assert.NotContains(t, said, "1/3", "nobody is judged in vain")
	assert.Equal(t, "The coach's remarks", read(t, reports+"/bob.txt"))
	assert.Equal(t, 2, status)
}

func TestNoLearnerIsLostAndNoFolderOfReportsBecomesOne(t *testing.T) {
	startsPrograms(t)
	dir := submissions(t)
	require.NoError(t, os.Symlink("nowhere", filepath.Join(dir, "kim")))

	_, complaint, status := checkClass(dir, "--out", filepath.Join(dir, "ann"))
	assert.Contains(t, complaint, "ann is a learner's folder")
	assert.Equal(t, 2, status)

	_, complaint, _ = checkClass(dir, "--out", filepath.Join(dir, "reports", "week1"))
	assert.Contains(t, complaint, "week1 is inside a folder that counts as a learner")

	checkClass(dir, "--out", filepath.Join(dir, "reports"))
	out, _, _ := checkClass(dir, "--format", "csv")
	assert.Contains(
		t, out, "\nkim,skip,skip,skip,skip,no verdict,\"the submission is a link to nowhere, which is not there",
	)
	assert.NotContains(t, out, "reports")
}

func TestAFloodOrAFailedStartIsOneRowWithItsCause(t *testing.T) {
	startsPrograms(t)
	out, _, status := checkClass(folder(t, map[string]string{
		"1/adding.sh": "yes " + strings.Repeat(
			"x", 1000,
		),
		"2/adding.sh": `printf '\033[2Jno such class' >&2; exit 1`,
		"3/adding.sh": read(t, adding+"/adding.sh"),
	}), "--only", "A-01", "--format", "csv")
	assert.Regexp(
		t, `\n1,fail,failed,"a flood: .*\n2,skip,no verdict,cannot start .*no such class\r\n3,pass,passed,\r\n$`, out,
	)
	testkit.AssertPrintable(t, strings.ReplaceAll(out, "\r\n", "\n"))
	assert.Equal(t, 1, status)
}

func TestCtrlCStopsAClassAndShowsTheFinishedRows(t *testing.T) {
	// The program and its child read a named pipe, which breaks only when both are gone.
	const holds = `if test -f holds; then exec 3<"$0"; sleep 600 & wait; fi; `
	for during, build := range map[string]string{"a build": holds + buildAdding, "a game": buildAdding} {
		t.Run(during, func(t *testing.T) {
			startsPrograms(t)
			dir, reports, temporary := submissions(t), t.TempDir(), t.TempDir()
			lifeline := filepath.Join(t.TempDir(), "lifeline")
			require.NoError(t, syscall.Mkfifo(lifeline, 0o600))
			require.NoError(t, os.WriteFile(dir+"/bob/holds", nil, 0o666))
			var out, progress strings.Builder
			check := exec.Command(os.Args[0], "check", "--features", adding, "--class", dir, "--out", reports,
				"--format", "csv", "--build", strings.ReplaceAll(build, `"$0"`, `"`+lifeline+`"`),
				"--", "sh", "-c", holds+"sh built.sh", lifeline)
			check.Stdout, check.Stderr, check.Env = &out, &progress, append(os.Environ(), "TMPDIR="+temporary)
			require.NoError(t, check.Start())
			held, err := os.OpenFile(lifeline, os.O_WRONLY, 0)
			require.NoError(t, err)
			defer held.Close()

			require.NoError(t, check.Process.Signal(os.Interrupt))
			assert.EqualError(t, check.Wait(), "exit status 130")
			_, err = held.Write(make([]byte, 1<<20)) // more than it holds, so this waits while there is a reader
			assert.ErrorIs(t, err, syscall.EPIPE)
			assert.Equal(
				t, "\ufefflearner,A-01,A-02,A-03,A-04,result,cause\r\nann,pass,pass,pass,pass,passed,\r\n",
				out.String(),
			)
			assert.Contains(t, progress.String(), "The check was interrupted after 1 of 3 learners.")
			for _, untouched := range []string{reports, temporary} {
				left, err := os.ReadDir(untouched)
				require.NoError(t, err)
				assert.Empty(t, left)
			}
		})
	}
}

func TestAClassShowsWhyALearnersChanceCannotBeScripted(t *testing.T) {
	startsPrograms(t)
	features := folder(t, map[string]string{"a.feature": "Feature: F\nRule: Ends\nScenario: S\nThen it ends\n" +
		"Rule: Rolls\nScenario: S\nGiven chance draws 4\nThen it shows \"4\""})
	learners, reports := folder(t, map[string]string{"ann/roll.sh": "echo 5"}), t.TempDir()
	const cause = "R-02 could not be tried: the program never drew through the kata"
	for _, format := range []string{"text", "json", "junit", "csv"} {
		out, _, status := runKata("check", "--features", features, "--class", learners, "--format", format,
			"--out", filepath.Join(reports, format), "--", "sh", "roll.sh")
		assert.Contains(t, out, cause)
		assert.Equal(t, 1, status)
		if format == "text" {
			assert.Contains(t, out, "     R-01 R-02\nann    .    -\n")
		}
	}
	for _, file := range []string{"index.html", "ann.txt"} {
		assert.Contains(t, read(t, filepath.Join(reports, "text", file)), cause)
	}
}
