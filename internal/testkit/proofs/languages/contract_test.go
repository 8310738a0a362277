//go:build slow && unix

package languages_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/tool/checker/standin"
)

// contractCase is a run of a program in testdata. Calls, and the lines printed, are parted by ";".
type contractCase struct{ draws, calls, printed, fault string }

// variables reads draws, or else several NAME=VALUE with & between them.
func (c contractCase) variables() []string {
	if strings.Contains(c.draws, "=") {
		return strings.Split(c.draws, "&")
	}
	return []string{"KATA_DRAWS=" + c.draws}
}

var contract = []contractCase{
	{"KATA_SHUFFLES=3;4,2", "shuffle 1 2 3 4;shuffle 1 2 3 4", "3 1 2 4;4 2 1 3", ""},
	{"KATA_SHUFFLES=2&KATA_DRAWS=5,6", "range 0 9;shuffle 1 2;range 0 9", "5;2 1;6", ""},
	{"KATA_SHUFFLES=2", "shuffle 1 2;shuffle 1 2", "2 1", "needs shuffle 2, but none is left"},
	{"KATA_SHUFFLES=9", "shuffle 1 2", "", "cannot return 9, which is not among the elements"},
	{"KATA_SHUFFLES=#2,#3;#1", "shuffle 10 20 30 40;shuffle 0 1", "20 30 10 40;0 1", ""},
	{"KATA_SHUFFLES=#3", "shuffle 1 2", "", "cannot return #3, which is not among the elements"},
	// From the seed 1 the generator gives 48271, 182605794, 1291394886 and 1914720637.
	{"KATA_DRAWS=7&KATA_SEED=1", "range 0 9;range 0 9;range 0 99;list 10 20 30;unique 1 10 1", "7;1;94;10;8", ""},
	{"KATA_SHUFFLES=3&KATA_SEED=1", "shuffle 1 2 3;shuffle 1 2 3", "3 1 2;2 1 3", ""},

	{"4,3", "range 0 9;range 0 9", "4;3", ""},
	{"0, 9,-2", "range 0 9;range 0 9;range -3 3", "0;9;-2", ""},
	{"4,3,2", "range 0 9", "4", ""},
	{"30,10", "list 10 20 30;list 10 20 30", "30;10", ""},
	{"45,1,7,7", "unique 1 45 3;unique 1 45 1", "45 1 7;7", ""},
	{"7,7,9", "unique 1 45 2", "7 9", ""},
	{"3,1,3,2", "shuffle 1 2 3 3", "3 1 3 2", ""},
	{"5", "range 9 0;list;unique 1 3 4;unique 1 3 -1;range 0 9", "refused;refused;refused;refused;5", ""},

	{"4", "range 0 9;range 0 9", "4", "needs draw 2, but none is left"},
	{"", "range 0 9", "", "needs draw 1, but none is left"},
	{"1,2", "unique 1 9 3", "", "needs draw 3, but none is left"},
	{"2", "shuffle 1 2", "", "needs draw 2, but none is left"},
	{"10", "range 0 9", "", "(0, 9) cannot return 10, which is out of its range"},
	{"-1", "range 0 9", "", "cannot return -1, which is out of its range"},
	{"4.0", "range 0 9", "", "cannot return 4.0, which is out of its range"},
	{"99999999999999999999", "range 0 9", "", "which is out of its range"},
	{"1,,2", "range 0 9;range 0 9", "1", "which is out of its range"},
	{"1,46", "unique 1 45 2", "", "cannot return 46, which is out of its range"},
	{"1", "list 10 20 30", "", "cannot return 1, which is not among the elements"},
	{"2,2", "shuffle 1 2", "", "cannot return 2, which is not among the elements that it has left"},
}

var particular = map[string][]contractCase{
	"java": {{"보,가위", "shuffle 가위 보", "보 가위", ""}, {"KATA_SHUFFLES=#2", "shuffle 보 가위", "가위 보", ""}},
	"node": {{"KATA_SHUFFLES=#2", "shuffle 10 1 9", "9 10 1", ""}},
	"python": {
		{"KATA_SHUFFLES=#2", "shuffle 보 가위", "가위 보", ""},
		{"보,가위", "shuffle 가위 보", "보 가위", ""},
		{"2,8", "eval random.seed(1);eval random.randrange(3);eval random.randrange(0, 10, 2)", "None;2;8", ""},
		{"a,a", "eval random.sample('ab', 2, counts=[2, 1])", "['a', 'a']", ""},
		{"7", "eval random.sample(range(10**12), 1)", "[7]", ""},
		{"3", "eval random.randrange(3)", "", "randrange(0, 3) cannot return 3"},
		{"3", "eval random.randrange(0, 10, 2)", "", "out of its range"},
		{"1", "eval random.random()", "", "random.random cannot be scripted"},
		{"1", "eval random.choices([1])", "", "random.choices cannot be scripted"},
	},
}

func install(t *testing.T, language string) standin.StandIn {
	s, err := standin.Write(language, filepath.Join(t.TempDir(), "with space"))
	require.NoError(t, err)
	require.NoError(t, s.Compile())
	return s
}

func run(t *testing.T, variables []string, args ...string) (out, complaints string, status int) {
	var stdout, stderr strings.Builder
	command := exec.Command(args[0], args[1:]...)
	command.Env = slices.Concat(os.Environ(), []string{"LC_ALL=C.UTF-8"}, variables)
	command.Stdout, command.Stderr = &stdout, &stderr
	require.NoError(t, command.Start())
	_ = command.Wait() // the status is returned
	for line := range strings.Lines(stderr.String()) {
		if !strings.HasPrefix(line, "Picked up") {
			complaints += line
		}
	}
	return strings.Join(strings.FieldsFunc(stdout.String(), func(r rune) bool { return r == '\r' || r == '\n' }), ";"), complaints, command.ProcessState.ExitCode()
}

func TestEveryStandInKeepsTheContract(t *testing.T) {
	classes := t.TempDir()
	for name, program := range map[string][]string{
		"java":          {"java", "-cp", classes, "Calls"},
		"node CommonJS": {"node", "testdata/calls.cjs"},
		"node ES":       {"node", "testdata/calls.mjs"},
		"python":        {"python3", "testdata/calls.py"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := install(t, strings.Fields(name)[0])
			if s.Language == "java" {
				_, complaints, status := run(t, standin.Apply(nil, s.BuildSettings()...), "javac", "-d", classes, "testdata/Calls.java")
				require.Zero(t, status, complaints)
			}
			play := func(calls string, variables ...string) (string, string, int) {
				return run(t, append(standin.Apply(nil, s.RunSettings()...), variables...), slices.Concat(program, strings.Split(calls, ";"))...)
			}
			for _, c := range slices.Concat(contract, particular[s.Language]) {
				receipt := filepath.Join(t.TempDir(), "receipt")
				out, complaints, status := play(c.calls, append(c.variables(), "KATA_DRAWS_RECEIPT="+receipt)...)
				if c.fault == "" {
					assert.Equal(t, c.printed+";end", out, c)
					assert.Empty(t, complaints, c)
					assert.FileExists(t, receipt, c)
					continue
				}
				assert.Equal(t, c.printed, out, c)
				assert.Regexp(t, `^KATA_DRAWS: .*\n$`, complaints, c)
				assert.Contains(t, complaints, c.fault, c)
				assert.Equal(t, 70, status, c)
			}

			// With no draws scripted, 100 calls miss one of two outcomes once in 2⁹⁹ runs.
			for call, outcomes := range map[string][]string{
				"range 3 4": {"3", "4"}, "list 3 7": {"3", "7"}, "unique 1 2 2": {"1 2", "2 1"}, "shuffle 1 2": {"1 2", "2 1"},
			} {
				out, _, _ := play(call + strings.Repeat(";"+call, 99))
				assert.Equal(t, append(outcomes, "end"), slices.Compact(slices.Sorted(strings.SplitSeq(out, ";"))), call)
			}
		})
	}
}

func TestAStandInComesAheadOfTheRealLibrary(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"real/Randoms.java": "package camp.nextstep.edu.missionutils; public class Randoms { public static int pickNumberInRange(int a, int b) { return 0; } }",
		"Main.java": `import camp.nextstep.edu.missionutils.*;
			class Main { public static void main(String[] args) { System.out.println(Randoms.pickNumberInRange(0, 9)); } }`,
		"node_modules/@woowacourse/mission-utils/index.js": "exports.Random = { pickNumberInRange: () => 0 };",
		"main.cjs": `console.log(require("@woowacourse/mission-utils").Random.pickNumberInRange(0, 9));`,
		"main.mjs": `import { Random } from "@woowacourse/mission-utils"; console.log(Random.pickNumberInRange(0, 9));`,
	} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	t.Chdir(dir)
	_, complaints, status := run(t, nil, "javac", "-d", "classes", "real/Randoms.java", "Main.java")
	require.Zero(t, status, complaints)
	for _, program := range [][]string{{"java", "-cp", "classes", "Main"}, {"node", "main.cjs"}, {"node", "main.mjs"}} {
		without, _, _ := run(t, []string{"KATA_DRAWS=7"}, program...)
		with, _, _ := run(t, append(standin.Apply(nil, install(t, program[0]).RunSettings()...), "KATA_DRAWS=7"), program...)
		assert.Equal(t, []string{"0", "7"}, []string{without, with}, program)
	}
}
