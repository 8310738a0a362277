//go:build slow && unix

package languages_test

import (
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/testkit/katatest"
)

// nodeProject has an index, and then any number of names in src, each with its text.
func nodeProject(index string, more ...string) map[string]string {
	files := map[string]string{"package.json": missionUtils("2.2.0"), "src/index.js": index}
	for i := 0; i < len(more); i += 2 {
		files["src/"+more[i]] = more[i+1]
	}
	return files
}

func ofTypeModule(files map[string]string) map[string]string {
	files["package.json"] = `{"type": "module"}`
	return files
}

func withGradle(script string, files map[string]string) map[string]string {
	files["build.gradle"] = script
	return files
}

const showsOK = "Then it shows the line \"ok\"\nAnd it ends with status 0"

func TestJavaScriptThatJestOrNodeAcceptsIsJudged(t *testing.T) {
	for name, c := range map[string]struct {
		files map[string]string
		note  string
	}{
		"require beside import": {nodeProject(`import "os"; console.log(require("./a.js"))`, "a.js", `module.exports = "ok"`),
			"src/index.js calls require in an ES module"},
		"JSON": {nodeProject(`import { word } from "./a.json"; console.log(word)`, "a.json", `{"word": "ok"}`),
			"src/index.js imports JSON without"},
		"a stale import": {nodeProject(`import lost, { word } from "./a.js"; console.log(word)`, "a.js", `export const word = "ok"`),
			"src/index.js imports lost, which is not exported"},
		"a folder's index": {nodeProject(`import "./a"`, "a/index.js", `console.log("ok")`), "imports ./a, and leaves out its .js"},
		"module.exports in a project of ES modules": {
			ofTypeModule(nodeProject(`import a from "./a.js"; console.log(a)`, "a.js", `module.exports = "ok"`)), "src/a.js uses module.exports"},
		"module.exports beside an export": {nodeProject(`export const a = "ok"; module.exports = a; console.log(a)`),
			"src/index.js uses module.exports"},
		"an import in a comment": {nodeProject("/*\nimport a from 'a';\n*/ sloppy = 'ok'; if (require.main === module) console.log(sloppy)"), ""},
		"a module is strict":     {nodeProject(`import "os"; try { sloppy = 1 } catch { console.log("ok") }`), ""},
		"faults that are never reached": {
			nodeProject(`const a = "ok"; if (!a) a = require("./gone"); console.log(a)`, "draft.js", "class {{"), ""},
		"a file beside a module": {nodeProject(`import "./a/a.js"`, "a/word.txt", "ok", "a/a.js", `import fs from "fs";
			import path from "path"; import { fileURLToPath } from "url";
			const __dirname = path.dirname(fileURLToPath(import.meta.url));
			console.log(fs.readFileSync(__dirname + "/word.txt", "utf8"))`), ""},
		"await at the top of any module": {nodeProject(
			"import { o } from './o.js'\r\nawait 1\nconst { k } = await import('./k.js'); for await (const w of [o + k]) console.log(w)",
			"o.js", `export const o = await Promise.resolve(await "o")`, "k.js", `export const k = await "k"`), ""},
		"a file too large to convert": {nodeProject(`console.log(require("./a.js"))`,
			"a.js", "module.exports = 'ok'"+strings.Repeat(" ", 70_000), "deep.js", strings.Repeat("(", 250_000)), ""},
		"a cycle": {nodeProject(`import { b } from "./b.js"; export function a() { return "ok" } console.log(b())`,
			"b.js", `import { a } from "./index.js"; export const b = () => a()`), ""},
	} {
		t.Run(name, func(t *testing.T) {
			said, status := checkBothWays(t, c.files, showsOK)
			assert.Zero(t, status, said)
			assert.Contains(t, said, c.note)
			assert.Equal(t, c.note != "", strings.Contains(said, "node alone cannot run it"), said)
		})
	}
}

func TestAnAppThatIsMadeButNeverStartedUsesUpNoDraws(t *testing.T) {
	const steps = "Given chance draws 4, 2\nThen it shows \"4 then 2\""
	for _, app := range []string{
		`class App { first = roll(); play() { console.log(this.first, "then", roll()) } }; new App();`,
		`const first = roll(); class App { play() { console.log(first, "then", roll()) } }`,
	} {
		said, status := checkBothWays(t, map[string]string{"package.json": "{}", "src/App.js": `
			import { Random } from "@woowacourse/mission-utils";
			const roll = () => Random.pickNumberInRange(1, 6);` + app + "export default App;"}, steps)
		assert.Zero(t, status, said)
	}
}

func TestAJavaScriptErrorNamesTheLearnersFileAndLine(t *testing.T) {
	for says, code := range map[string]string{
		`at fail \(\S*src/a.js:4:9\)\s+at .*src/index.js:2:1`:  "import 'os';\n\nexport function fail() {\n  throw new Error('no');\n}",
		`SyntaxError: Unexpected ";"\s+at \S*src/a.js:2\b`:     "export let fail;\nlet b = ;",
		`Cannot find module './gone.js'(?s:.*)capital letters`: "import './gone.js';",
	} {
		said, _ := checkBothWays(t, nodeProject("import { fail } from './a.js';\nfail();", "a.js", code), showsOK)
		assert.Regexp(t, says, said)
		assert.NotContains(t, said, "loader.cjs")
	}
}

func jdk() int {
	version, _ := exec.Command("javac", "-version").CombinedOutput() // kata says if there is none
	release, _ := strconv.Atoi(regexp.MustCompile(`\d+`).FindString(string(version)))
	return release
}

func TestWhatAProjectsOwnToolsWouldBuildAndStartIsJudged(t *testing.T) {
	const prints = `System.out.println("ok");`
	for name, c := range map[string]struct {
		files    map[string]string
		leastJDK int
	}{
		"Java with test imports that it does not use": {files: javaMain(
			"import static org.assertj.core.api.Assertions.*;\nimport org.junit.jupiter.api.Test;", prints)},
		"Java with a test among its main sources": {files: map[string]string{
			"src/main/java/A.java":     "class A { public static void main(String[] a) { " + prints + " } }",
			"src/main/java/ATest.java": "import org.junit.jupiter.api.Test;\nclass ATest { @Test void adds() {} }"}},
		"Java with a Main, and another main in its package": {files: map[string]string{
			"game/Main.java":  "package game; class Main { public static void main(String[] a) { " + prints + " } }",
			"game/Trial.java": "package game; class Trial { public static void main(String[] a) {} }"}},
		"Java in the encoding that Gradle is told": {files: withGradle(
			"// options.encoding = 'UTF-8'\ncompileJava.options.encoding = 'MS949'",
			javaMain("", "if (\"\xc7\xd1\".equals(\"\\uD55C\")) "+prints))},
		"Java with a preview": {withGradle("options.compilerArgs += '--enable-preview'",
			javaMain("", "Object o = 1; switch (o) { case Integer i -> "+prints+" default -> {} }")), 17},
		"Java in a file that is named like an option": {files: map[string]string{
			"-J.java": "class A { public static void main(String[] a) { " + prints + " } }"}},
		"Java with a main that no launcher starts": {files: map[string]string{
			"A.java": "class A { public static void main(String[] a) { long big = 1L << 40; " + prints + " } }",
			"B.java": "class B { void main(String[] a) {} }"}},
		"Java with no class": {map[string]string{"Game.java": `void main() { IO.println("ok"); }`}, 25},
		"Java with an instance's main": {map[string]string{
			"Game.java": "class Game { void main() {} void main(String[] a) { " + prints + " } }"}, 25},
		"Kotlin in plain files, with a companion's main": {files: map[string]string{"src/Game.kt": `import org.junit.Test
			class Game { companion object { @JvmStatic fun main(args: Array<String>) = println("ok") } }`}},
		"Go with a package main that has only tests": {files: map[string]string{
			"go.mod": "module a\n\ngo 1.22\n", "features/a_test.go": "package main",
			"game/main.go": "package main\nimport \"fmt\"\nfunc main() { fmt.Println(`ok`) }"}},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath("kotlinc"); err != nil && strings.HasPrefix(name, "Kotlin") {
				t.Skip("kotlinc is not installed")
			}
			if c.leastJDK > 0 && jdk() < c.leastJDK {
				t.Skip("needs JDK ", c.leastJDK)
			}
			said, status := checkProject(t, katatest.System{}, c.files, showsOK, "")
			assert.Zero(t, status, said)
		})
	}
}

func TestAProjectThatCannotBeBuiltGetsTheCompilersErrorAndWhatThatCannotKnow(t *testing.T) {
	const failed = `\[ERROR\] the build failed \(exit status 1\):\nsrc/main/java/Application.java:`
	const main = " { public static void main(String[] a) {} }"
	for says, files := range map[string]map[string]string{
		failed + `2: error: ';' expected(?s:.*)\nThe project asks for Java 99 and this JDK is`: withGradle(
			"java { toolchain { languageVersion = JavaLanguageVersion.of(99) } }", javaMain("", "int a")),
		failed + `2: error: cannot find symbol(?s:.*)Application.java:1 imports the test library org.assertj,`: javaMain(
			"import static org.assertj.core.api.Assertions.*;", "assertThat(1);"),
		failed + `1: error: package lombok(?s:.*)\nThe project imports lombok,`: javaMain("import lombok.Getter;", ""),
		`\nThe project imports com.google.common.base, .* on the CLASSPATH`:     javaMain("import com.google.common.base.Strings;", ""),
		`\[ERROR\] src/main/java/Application.java:1 is not in UTF-8; .*\nRun`:   javaMain("// \xc7\xd1", ""),
		`\[ERROR\] several classes have a main: A, B`:                           {"A.java": "class A" + main, "B.java": "class B" + main},
		`\[ERROR\] several classes have a main: step1.Main, step2.Game`: {
			"step1/Main.java": "package step1; class Main" + main, "step2/Game.java": "package step2; class Game" + main},
	} {
		said, status := checkProject(t, katatest.System{}, files, "Then it ends", "")
		assert.Regexp(t, says, said)
		assert.Equal(t, 2, status)
	}
}

func TestAPythonFileThatHidesTheRandomModuleDoesSoHereToo(t *testing.T) {
	files := map[string]string{"random.py": "import random\nprint('dice')\nprint(random.randint(1, 6))"}
	said, status := checkProject(t, katatest.System{}, files, "Given chance draws 4\nThen it ends with status 0", "")
	assert.Contains(t, said, "The file random.py hides Python's own module random")
	assert.NotZero(t, status)
}

func TestAKoreanKataIsPlayedInKoreanWhateverTheMachinesLocale(t *testing.T) {
	const friday = "# language: ko\n기능: 요일\n시나리오: 금요일\n그러면 \"금요일 1,500\"이 나온다"
	for language, files := range map[string]map[string]string{
		"Java": javaMain("import java.time.LocalDate;", `System.out.printf("%tA %,d%n", LocalDate.of(2024, 12, 13), 1500);`),
		"Node": nodeProject(`console.log(new Date(2024, 11, 13).toLocaleString(undefined, { weekday: "long" }), (1500).toLocaleString());`),
	} {
		t.Run(language, func(t *testing.T) {
			t.Setenv("LC_ALL", "de_DE.UTF-8")
			t.Chdir(folder(t, files))

			out, complaint, status := katatest.System{}.CheckFeature(t, friday, "")

			assert.Zero(t, status, out+complaint)
		})
	}
}
