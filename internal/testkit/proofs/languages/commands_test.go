//go:build slow && unix

package languages_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"dari/internal/testkit/katatest"

	"github.com/stretchr/testify/assert"
)

// program writes a source file, and returns its path.
func program(t *testing.T, name, source string) string {
	return filepath.Join(folder(t, map[string]string{name: source}), name)
}

func TestAPauseDoesNotHideWhatFollowsIt(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs to see what a program waits for")
	}
	const steps = types7 + `Then it does not show "[ERROR]"`
	checkVerdicts(t, map[string]verdictCase{
		"sh":     {`read n; sleep 1.2; echo '[ERROR]'`, steps, 1, "a screen without"},
		"Python": {`python3 -c 'import time; input(); time.sleep(1.2); print("[ERROR]")'`, steps, 1, "a screen without"},
		"Node": {`node -e 'require("readline").createInterface(process.stdin).on("line", () => setTimeout(console.log, 1200, "[ERROR]"))'`,
			steps, 1, "a screen without"},
		"Java": {"java " + program(t, "A.java", `class A { public static void main(String[] a) throws Exception {
			System.in.read(); Thread.sleep(1200); System.out.println("[ERROR]"); } }`), steps, 1, "a screen without"},
	})
}

func TestAProgramWhoseReadCannotBeSeenIsStillAnswered(t *testing.T) {
	const steps = types7 + `Then it shows "<7>"`
	checkVerdicts(t, map[string]verdictCase{
		"select":         {`python3 -c 'import select; print("n?"); select.select([0], [], []); print(f"<{input()}>")'`, steps, 0, ""},
		"another file":   {`python3 -c 'print("<" + open("/dev/stdin").readline().strip() + ">")'`, steps, 0, ""},
		"through a pipe": {`cat | sh -c 'read n; echo "<$n>"'`, steps, 0, ""},
	})
}

func TestReadlinesEchoIsNoPartOfTheScreen(t *testing.T) {
	const repeats = `node -e 'const lines = require("readline").createInterface(process.stdin, process.stdout)
		lines.question("n? ", (n) => { console.log(n || "empty"); lines.close() })'`
	checkVerdicts(t, map[string]verdictCase{
		"an empty answer": {repeats, "When the user types \"\"\n" + exactly("empty"), 0, ""},
		"the same answer": {repeats, types7 + exactly("7"), 0, ""},
		"Hangul":          {repeats, "When the user types \"번개\"\n" + exactly("번개"), 0, ""},
	})
}

func TestANodeProgramEndsWhenItWouldAtATerminal(t *testing.T) {
	const opens = `node -e 'const lines = require("readline").createInterface(process.stdin, process.stdout); `
	checkVerdicts(t, map[string]verdictCase{
		"closed":    {opens + `lines.question("n? ", () => lines.close())'`, types7 + "Then it ends", 0, ""},
		"left open": {opens + `lines.question("n? ", () => {})'`, types7 + "Then it ends", 1, ""},
		"iterated": {`node --input-type=module -e 'for await (const n of process.stdin) console.log("<" + +n + ">")'`,
			types7 + types7 + "Then it shows \"<7>\"\nAnd it waits for input", 0, ""},
		"file 0": {`node -e 'console.log("<" + +require("fs").readFileSync(0) + ">")'`, types7 + "And the input ends\nThen it shows \"<7>\"", 0, ""},
	})
}

func TestAProgramThatNeedsATerminalIsToldSo(t *testing.T) {
	const steps = `Then it shows "Name: "`
	source := program(t, "a.c", "#include <stdio.h>\n"+`int main(void) { puts("Hello"); printf("Name: "); getchar(); }`)
	checkVerdicts(t, map[string]verdictCase{
		"C":    {"gcc -o " + source + ".out " + source + " && exec " + source + ".out", steps, 1, "fflush(stdout)"},
		"bash": {`bash -c 'read -p "Name: " name'`, steps, 1, "read -p"},
		"Java": {"java " + program(t, "A.java", `class A { public static void main(String[] a) { System.out.println("Hello"); System.console().readLine("Name: "); } }`),
			steps, 2, "wants a terminal to read from"},
	})
	out, _, _ := runKata("check", "bridge", "--timeout=5s", "--only", "B-01", "--", "bash", "-c", `read -p "다리의 길이를 입력해주세요."`)
	assert.Contains(t, out, "read -p")
}

func TestSolutionsRunUnmodifiedOnAStandIn(t *testing.T) {
	t.Parallel()
	const feature = `Feature: Dice
  Rule: Served
    Scenario: S
      Given chance draws 4, 6
      When the user types "주사위"
      Then it shows text matching "^주사위 4$"
      And it ends with status 0
  Rule: Out of range
    Scenario: S
      Given chance draws 7
      When the user types "주사위"
      Then it ends`
	for name, source := range map[string]string{
		"java A.java": `import camp.nextstep.edu.missionutils.*; class A { public static void main(String[] a) {
			DateTimes.now(); System.out.println(Console.readLine() + " " + Randoms.pickNumberInRange(1, 6)); Console.close(); } }`,
		"node a.mjs": `import { Console, Random } from "@woowacourse/mission-utils";
			Console.print(await Console.readLineAsync("무엇? ") + " " + Random.pickNumberInRange(1, 6));`,
		"node a.cjs": `const { Console, Random } = require("@woowacourse/mission-utils");
			Console.readLine("무엇? ", (name) => { Console.print(name + " " + Random.pickNumberInRange(1, 6)); Console.close(); });`,
		"python3 a.py": "import random\nprint(input(), random.randint(1, 6))",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			command, file, _ := strings.Cut(name, " ")
			out, complaint, _ := checkFeature(t, feature, "--stand-in "+strings.TrimSuffix(command, "3"), command, program(t, file, source))
			assert.True(t, strings.HasPrefix(out, "pass   R-01  Served\nFAIL   R-02  Out of range\n"), out+complaint)
			assert.Contains(t, out, "cannot return 7, which is out of its range")
		})
	}
}

func TestAProgramThatGoesRoundItsStandInIsSkippedAndNothingIsLeftBehind(t *testing.T) {
	const feature = "Feature: F\nScenario: S\nGiven chance draws 4\nThen it shows \"<4>\""
	features, temporary := folder(t, map[string]string{"a.feature": feature}), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	out, _, _ := runKata("check", "--features", features, "--stand-in", "python", "--", "python3", "-c", "import secrets; print(secrets.randbelow(4))")
	assert.Contains(t, out, "skip   R-01  F (the program never drew through the kata's library")
	left, err := os.ReadDir(temporary)
	assert.NoError(t, err)
	assert.Empty(t, left)
}

func TestAUsersJavaOptionLeavesOurOthersInForce(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	t.Setenv("JAVA_TOOL_OPTIONS", "-Dfile.encoding=UTF-8")
	source := program(t, "A.java", `class A { public static void main(String[] a) { System.out.println("\uD558\uB298 " + System.getProperty("stdout.encoding")); } }`)
	out, _, status := checkFeature(t, "Feature: F\nScenario: S\nThen it shows \"하늘 UTF-8\"", "", "java", source)
	assert.Zero(t, status, out)
}

func TestOneStandInServesTheWholeClass(t *testing.T) {
	t.Parallel()
	features := folder(t, map[string]string{"a.feature": "Feature: Dice\nScenario: A four\nGiven chance draws 4\nThen it shows \"<4>\"\n"})
	const solution = `class Dice { public static void main(String[] a) {
		System.out.println("<" + camp.nextstep.edu.missionutils.Randoms.pickNumberInRange(1, 6) + ">"); } }`
	dir := folder(t, map[string]string{"김하늘/Dice.java": solution, "박바다/Dice.java": strings.Replace(solution, "6)", "6) * 2", 1)})
	out, _, _ := runKata("check", "--features", features, "--class", dir, "--stand-in", "java", "--build", "javac Dice.java", "--", "java", "Dice")
	assert.Contains(t, out, "김하늘    .\n박바다    X\n")
}

func TestAProgramWithARepeatingTimerIsTakenToWaitAtTheTimeout(t *testing.T) {
	t.Parallel()
	const ticks = `process.stdin.resume(); console.log("ready"); setInterval(() => {}, 200)`
	for name, system := range katatest.Systems {
		out, _, status := system.CheckFeature(t, "Feature: F\nScenario: S\nThen it waits for input",
			"--timeout=8s --stand-in node", "node", "-e", ticks)
		assert.Zero(t, status, name+out)
	}
}
