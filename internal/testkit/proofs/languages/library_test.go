//go:build slow && unix

package languages_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit/katatest"
)

// Each of these must get the same verdict with the stand-in as with the package, whichever verdict that is.
var libraryUses = []struct{ file, code, steps string }{
	{"a.cjs", `console.log(typeof library.Console.readLineAsync)`, `Then it shows "function"`},
	{"a.cjs", `console.log(typeof library.MissionUtils, typeof library.DateTimes)`, `Then it shows "object function"`},
	{"a.cjs", `library.Console.readLine("n?", (n) => console.log(n))`, types7 + "Then it ends"},
	{"a.cjs", `library.Console.readLine("n?", (n) => library.Console.close())`, types7 + "Then it ends with status 0"},
	{"a.cjs", `console.log(library.Random.shuffle([1]), library.Random.pickUniqueNumbersInRange(1, 9, 0))`,
		`Then it shows "[ 1 ] []"`},
	{"a.cjs", `console.log(library.__esModule, library.Random.pickUniqueNumbersInRange(1, 9, NaN))`, `Then it shows "true []"`},
	{"a.cjs", `console.log(Object.keys(library.MissionUtils ?? {}).length)`, `Then it shows "3"`},
	{"a.mjs", `console.log("DateTimes" in library && typeof library.DateTimes)`, `Then it shows "function"`},
	{"a.cjs", `console.log(new library.DateTimes.now() instanceof Date)`, `Then it shows "true"`},
	{"a.cjs", `new library.Console.print("ok")`, `Then it shows "ok"`},
	{"a.mjs", `import all from "@woowacourse/mission-utils"; console.log(typeof all.Random)`, `Then it shows "function"`},
	{"a.mjs", `await Promise.all([library.Console.readLineAsync("a?"), library.Console.readLineAsync("b?")])`,
		types7 + "Then it ends with status 0"},
}

func TestTheNodeStandInBehavesAsEachVersionOfTheRealPackage(t *testing.T) {
	for _, version := range []string{"1.0.7", "2.1.1", "2.2.0"} {
		dir := folder(t, map[string]string{"package.json": "{}"})
		t.Chdir(dir)
		npm := exec.Command("npm", "install", "--ignore-scripts", "--no-audit", "@woowacourse/mission-utils@"+version)
		if printed, err := npm.CombinedOutput(); err != nil {
			t.Skipf("npm cannot install the real package: %v\n%s", err, printed)
		}
		for _, use := range libraryUses {
			imports := map[string]string{
				"a.cjs": `const library = require("@woowacourse/mission-utils");`,
				"a.mjs": `import * as library from "@woowacourse/mission-utils";`,
			}
			require.NoError(t, os.WriteFile(use.file, []byte(imports[use.file]+use.code), 0o666))
			feature := "Feature: F\nScenario: S\n" + use.steps
			_, _, real := checkFeature(t, feature, "", "node", use.file)
			out, _, ours := checkFeature(t, feature, "--stand-in node", "node", use.file)
			assert.Equal(t, real, ours, "%s in version %s\n%s", use.code, version, out)
		}
	}
}

func TestWhatTheCoursesTestsWouldFailIsNoPass(t *testing.T) {
	const steps = "Given draws are random\nWhen the program starts\nThen it draws with \"pickUniqueNumbersInRange\""
	java := func(body string) map[string]string {
		return javaMain("import camp.nextstep.edu.missionutils.*; import java.util.*;",
			"List<Integer> drawn = Randoms.pickUniqueNumbersInRange(1, 45, 6); "+body)
	}
	for says, files := range map[string]map[string]string{
		"1 pass":                      java("Collections.sort(new ArrayList<>(drawn));"),
		"a change to the list":        java("Collections.sort(drawn);"),
		"the course's tests hand out": java("drawn.removeIf(number -> number > 45);"),
		"a call of shuffle":           java("Randoms.shuffle(drawn);"),
		"a call of pickNumberInRange": nodeProject(`require("@woowacourse/mission-utils").Random.pickNumberInRange(1, 45)`),
		"a call of shuffle(string[])": nodeProject(`const { Random } = require("@woowacourse/mission-utils");
			Random.pickUniqueNumbersInRange(1, 45, 6); try { Random.shuffle(["a", "b"]) } catch { console.log("[ERROR]") }`),
	} {
		said, _ := checkProject(t, katatest.System{}, files, steps, "")
		assert.Contains(t, said, says)
	}

	said, status := checkProject(t, katatest.System{}, java("for (Integer n : drawn) System.out.println(drawn.remove(n));"),
		`Then it ends with the error "ConcurrentModificationException"`, "")
	assert.Contains(t, said, "fails the course's tests, which hand out List.of")
	assert.Zero(t, status, said)
}
