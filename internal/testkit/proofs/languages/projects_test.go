//go:build slow && unix

package languages_test

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit/katatest"
)

// Each project greets from a file, and after a pause rolls a die and tells the day. It keeps a scratch file too.
const greetingKata = `Feature: Greeting
  Background:
    Given chance draws 4
    And today is 2024-12-13 08:05
    And the file "src/main/resources/greeting.txt" holds:
      """
      안녕
      """
  Rule: Right
    Scenario: S
      Then the dialogue goes:
        """
        이름?
        > 하늘
        안녕 하늘 4 13
        또?
        """
      When the user types "끝"
      Then it does not show "또?"
      And it ends with status 0
  Rule: Wrong wording
    Scenario: S
      Then it shows "이름은?"
  Rule: After the pause
    Scenario: S
      When the user types "하늘"
      Then it does not show "또?"
  Rule: No end
    Scenario: S
      When the user types "하늘"
      Then it ends`

const javaGreeter = `import camp.nextstep.edu.missionutils.*; import java.util.*;
import java.io.BufferedReader; import java.io.InputStreamReader;
class Starter { public static void main(String[] args) throws Exception {
	Scanner file = new Scanner(Starter.class.getResourceAsStream("/greeting.txt"));
	new java.io.FileOutputStream("in.txt").close();
	System.out.print("이름? ");
	String name = READ;
	Thread.sleep(700);
	System.out.println(file.next() + " " + name + " " + Randoms.pickNumberInRange(1, 6) + " " +
		DateTimes.now().getDayOfMonth() + "\n또?");
	READ;
}
static BufferedReader in = new BufferedReader(new InputStreamReader(System.in)); }`

const nodeGreeter = `class App { async METHOD() {
	const greeting = fs.readFileSync("src/main/resources/greeting.txt", "utf8").trim();
	fs.writeFileSync("in.txt", "");
	const name = await ask("이름? ");
	await new Promise((resolve) => setTimeout(resolve, 700));
	Console.print([greeting, name, Random.pickNumberInRange(1, 6), new Date().getDate()].join(" "));
	await ask("또?\n");
	Console.close?.();
} }
`

const nodeModule = `import fs from "fs"; import { Console, Random } from "@woowacourse/mission-utils";
const ask = (query) => Console.readLineAsync(query);
`

func missionUtils(version string) string {
	return `{"dependencies": {"@woowacourse/mission-utils": "^` + version + `"}}`
}

var projects = map[string]map[string]string{
	"Java with a class in a file of another name, after unzipping": {
		"숫자 야구-main/src/main/java/any/where/Other.java": "package any.where; " +
			strings.ReplaceAll(javaGreeter, "READ", "Console.readLine()"),
		"숫자 야구-main/src/test/java/ApplicationTest.java": "import org.junit.Test;",
		"__MACOSX/숫자 야구-main/main.py":                   "",
	},
	"Java in a plain file, with a reader of its own": {"A.java": strings.ReplaceAll(javaGreeter, "READ", "in.readLine()")},
	"Kotlin": {"src/main/kotlin/greeter/Application.kt": `package greeter
		import camp.nextstep.edu.missionutils.*
		fun main() {
			print("이름? ")
			val name = readLine()
			Thread.sleep(700)
			val greeting = java.io.File("src/main/resources/greeting.txt").readText().trim()
			println("$greeting $name ${Randoms.pickNumberInRange(1, 6)} ${DateTimes.now().dayOfMonth}\n또?")
			Console.readLine()
		}`},
	"Node with an index that leaves out .js": {
		"package.json": missionUtils("2.2.0"),
		"src/index.js": `import App from "./App"; await new App().run();`,
		"src/App.js":   nodeModule + strings.Replace(nodeGreeter, "METHOD", "run", 1) + "export default App;",
	},
	"Node with an App that is only exported": {
		"package.json": missionUtils("2.1.1"),
		"src/App.js":   nodeModule + strings.Replace(nodeGreeter, "METHOD", "play", 1) + "export default App;",
	},
	"Node with CommonJS and an App that starts itself": {
		"package.json": missionUtils("1.0.7"),
		"src/App.js": `const fs = require("fs"), { Console, Random } = require("@woowacourse/mission-utils");
			const ask = (query) => new Promise((resolve) => Console.readLine(query, (answer) => resolve(answer)));` +
			strings.Replace(nodeGreeter, "METHOD", "play", 1) + "new App().play(); module.exports = App;",
	},
	"Python": {"greet.py": `import datetime, random, sys, time
open("in.txt", "w").close()
print("이름?")
name = sys.stdin.readline().strip()
time.sleep(0.7)
greeting = open("src/main/resources/greeting.txt").read().strip()
assert datetime.datetime.now().minute == 5 and isinstance(datetime.datetime.now(), datetime.date)
print(greeting, name, random.randint(1, 6), datetime.date.today().day)
input("또?")`},
	"Go": {"go.mod": "module example.com/any\n\ngo 1.22\n", "cmd/greet/main.go": `package main
		import ("fmt"; "os"; "time")
		func main() {
			var name string
			fmt.Print("이름? ")
			fmt.Scanln(&name)
			time.Sleep(700 * time.Millisecond)
			os.WriteFile(os.Getenv("KATA_DRAWS_RECEIPT"), nil, 0o666)
			greeting, _ := os.ReadFile("src/main/resources/greeting.txt")
			fmt.Println(string(greeting[:6]), name, os.Getenv("KATA_DRAWS"), os.Getenv("KATA_NOW")[8:10], "\n또?")
			fmt.Scanln(&name)
		}`},
}

func pathsIn(t *testing.T, dir string) (paths []string) {
	require.NoError(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		paths = append(paths, path)
		return err
	}))
	return paths
}

func TestEachKindOfProjectGetsTheSameReportOnEverySystemAndLeavesNoTrace(t *testing.T) {
	features := folder(t, map[string]string{"a.feature": greetingKata})
	for name, files := range projects {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath("kotlinc"); err != nil && name == "Kotlin" {
				t.Skip("kotlinc is not installed")
			}
			dir, temporary := folder(t, files), t.TempDir()
			t.Chdir(dir)
			t.Setenv("TMPDIR", temporary)
			before := pathsIn(t, dir)

			out, complaint, _ := runKata("check", "--features", features)
			blind, _, _ := katatest.System{IsBlind: true}.Run("check", "--features", features)

			assert.Contains(t, complaint, "Found the project: "+strings.Fields(name)[0])
			assert.Equal(t, "R-02R-03R-04", notPassed(out), out+complaint)
			assert.NotContains(t, out, "--unconfined")
			assert.NotContains(t, out, "a hang")
			assert.Equal(t, strings.Contains(name, "leaves out .js"), strings.Contains(out, "leaves out its .js"))
			assert.Equal(t, out, blind)
			assert.Equal(t, before, pathsIn(t, dir))
			assert.Equal(t, []string{temporary}, pathsIn(t, temporary))
		})
	}
}

func checkProject(t *testing.T, system katatest.System, files map[string]string, steps, flags string) (string, int) {
	t.Chdir(folder(t, files))
	out, complaint, status := system.CheckFeature(t, "Feature: F\nScenario: S\n"+steps, flags)
	return out + complaint, status
}

// checkBothWays also holds a shared process to the report of a process for each game.
func checkBothWays(t *testing.T, files map[string]string, steps string) (string, int) {
	said, status := checkProject(t, katatest.System{}, files, steps, "")
	out, complaint, _ := katatest.System{SharesNoProcess: true}.CheckFeature(t, "Feature: F\nScenario: S\n"+steps, "")
	assert.Equal(t, out+complaint, said)
	return said, status
}

func javaMain(imports, body string) map[string]string {
	return map[string]string{"src/main/java/Application.java": imports +
		"\npublic class Application { public static void main(String[] a) throws Exception { " + body + " } }"}
}

func TestAUsersClassPathAndJavaOptionsAreRespectedAndAreNoPartOfTheScreen(t *testing.T) {
	library := folder(t, map[string]string{"Own.java": `public class Own { static String word = "own"; }`})
	require.NoError(t, exec.Command("javac", filepath.Join(library, "Own.java")).Run())
	require.NoError(t, os.Remove(filepath.Join(library, "Own.java")))
	t.Setenv("CLASSPATH", library)
	t.Setenv("JDK_JAVA_OPTIONS", "-Xss8m -XX:+UseParallelGC")
	t.Setenv("_JAVA_OPTIONS", "-Xms8m")
	said, status := checkProject(t, katatest.System{}, javaMain("", "System.out.println(Own.word);"),
		"Then it shows \"own\"\nAnd it does not show \"8\"", "")
	assert.Zero(t, status, said)
}

func TestAStandInTellsAHangFromAReadThatItDoesNotKnowOnEverySystem(t *testing.T) {
	for name, system := range katatest.Systems {
		hangs := map[string]string{"main.py": "input('n?')\nimport time; time.sleep(600)"}
		said, _ := checkProject(t, system, hangs, types7+"Then it waits for input", "--timeout=6s")
		assert.Contains(t, said, "a hang", name)

		readsAFile := map[string]string{"main.py": "print('n?')\nprint('<' + open(0).readline().strip() + '>')"}
		said, status := checkProject(t, system, readsAFile, types7+`Then it shows "<7>"`, "--timeout=6s")
		assert.Zero(t, status, name+said)
	}
}

func TestAProjectsOwnPackagesAreFoundWithoutACopyOfThem(t *testing.T) {
	files := map[string]string{"package.json": "{}", "node_modules/own/index.js": `module.exports = "found";`}
	for _, code := range []string{`import own from "own"; console.log(own)`, `console.log(require("own"))`} {
		project := maps.Clone(files)
		project["src/index.js"] = code
		for name, system := range katatest.Systems {
			said, status := checkProject(t, system, project, `Then it shows "found"`, "")
			assert.Zero(t, status, name+said)
		}
	}
}

func TestAUsersOwnSitecustomizeRunsTooAndTwoStandInsLoadTogether(t *testing.T) {
	t.Setenv("PYTHONPATH", folder(t, map[string]string{"sitecustomize.py": "print('own')"}))
	const both = `python3 -c 'import random; print(random.randint(1, 6))'
		node -p 'require("@woowacourse/mission-utils").Random.pickNumberInRange(1, 6)'`
	out, _, status := checkFeature(t, "Feature: F\nScenario: S\nGiven chance draws 4\n"+exactly("own\n4\n4"),
		"--stand-in python --stand-in node", "sh", "-c", both)
	assert.Zero(t, status, out)
}

// BenchmarkAStandInWhereReadingCannotBeSeen compares a whole check on both systems.
func BenchmarkAStandInWhereReadingCannotBeSeen(b *testing.B) {
	b.Chdir(folder(b, map[string]string{"main.py": strings.Replace(solutionOf(b, "baseball"), "낫싱", "없음", 1)}))
	for name, system := range katatest.Systems {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _, status := system.Run("check", "baseball")
				require.Equal(b, 1, status)
			}
		})
	}
}

func TestNodeWaitsOnlyOnceNothingElseIsPending(t *testing.T) {
	const opens = `import readline from "readline"; import fs from "fs/promises"; import { exec } from "child_process";
		const lines = readline.createInterface(process.stdin); `
	for _, code := range []string{
		`await import("os"); await fs.readFile("package.json"); console.log("n?");
			lines.once("line", (n) => exec("sleep 0.3", () => { console.log("<" + n + ">"); lines.close(); }))`,
		`console.log("n?"); for await (const n of lines) { await fs.stat("."); console.log("<" + n + ">"); break; }
			process.stdin.unref()`,
	} {
		files := map[string]string{"package.json": "{}", "src/index.js": opens + code}
		steps := "Then it shows \"n?\"\n" + types7 + "Then it shows \"<7>\"\nAnd it ends with status 0"
		said, status := checkProject(t, katatest.System{IsBlind: true}, files, steps, "")
		assert.Zero(t, status, said)
	}
}
