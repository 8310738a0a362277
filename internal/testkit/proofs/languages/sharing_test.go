//go:build slow && linux

package languages_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit/katatest"
)

// Each puppet adds its process's id to the file LOG, and then does what it is told.
var puppets = map[string]map[string]string{
	"Java": {"Puppet.java": `import camp.nextstep.edu.missionutils.*; import java.nio.file.*;
		class Puppet { static int count;
		public static void main(String[] a) throws Exception {
			Path self = Files.readSymbolicLink(Paths.get("/proc/self")), file = Paths.get("a.txt");
			Files.write(Paths.get("LOG"), (self + " ").getBytes(), StandardOpenOption.APPEND);
			try { for (;;) { System.out.println("what?"); switch (Console.readLine()) {
				case "count": System.out.println(++count + " " + Files.exists(file)); break;
				case "scene": System.out.println(Randoms.pickNumberInRange(1, 6) + " " + DateTimes.now().getDayOfMonth()); break;
				case "read": System.out.println(Files.readAllLines(file).get(0)); break;
				case "write": Files.createFile(file); break;
				case "throw": throw new IllegalArgumentException("[ERROR]") {};
				case "exit": System.exit(3);
				case "flood": for (;;) System.out.printf("%9999s", "a");
				case "hang": for (;;) {}
				case "linger": java.util.concurrent.Executors.newFixedThreadPool(1).execute(() -> {}); return;
				default: return;
			} } } finally { System.out.println("bye"); } } }`},
	"Node": nodeProject(`import fs from "fs"; import { Console, Random } from "@woowacourse/mission-utils";
		fs.appendFileSync("LOG", fs.readlinkSync("/proc/self") + " ");
		try { game: for (;;) switch (await Console.readLineAsync("what?\n")) {
			case "count": console.log(Array.prototype.count = ([].count ?? 0) + 1, fs.existsSync("a.txt")); break;
			case "scene": console.log(Random.pickNumberInRange(1, 6), new Date().getDate()); break;
			case "read": console.log(fs.readFileSync("a.txt", "utf8")); break;
			case "write": fs.writeFileSync("a.txt", ""); break;
			case "throw": throw new Error("[ERROR] IllegalArgumentException");
			case "exit": process.exit(3);
			case "flood": for (;;) console.log("a".repeat(9999));
			case "hang": for (;;);
			case "linger": setInterval(() => {}, 1e6);
			default: break game;
		} } finally { console.log("bye"); }`),
}

func tells(order, then string) string {
	return fmt.Sprintf("When the user types %q\nThen it %s\n", order, then)
}

func inFile(text string) string {
	return "Given the file \"a.txt\" holds:\n\"\"\"\n" + text + "\n\"\"\"\n" + tells("read", `shows "`+text+`"`)
}

var isFresh = tells("count", `shows "1 false"`) + "And it does not show \"bye\"\n"

func TestGamesThatShareAProcessGetTheReportOfAProcessEach(t *testing.T) {
	cases := map[string]struct {
		games     []string
		failing   string
		processes string // a letter for each game that is played, which is the same for the same process
	}{
		"state and scene": {[]string{
			isFresh, isFresh,
			"Given chance draws 4\nAnd today is 2024-12-13\n" + tells("scene", `shows "4 13"`),
			"Given chance draws 5\nAnd today is 2024-12-25\n" + tells("scene", `shows "5 25"`),
			tells("throw", `ends with the error "IllegalArgumentException"`), tells("끝", "ends with status 0"),
			"When the input ends\nThen it ends in failure", isFresh,
		}, "", "aaaaaaaa"},
		"files":                            {[]string{inFile("one"), inFile("two"), isFresh, tells("write", "waits for input"), isFresh}, "", "aabbc"},
		"a failure":                        {[]string{tells("count", `shows "2"`), isFresh}, "R-01", "aba"},
		"an exit":                          {[]string{isFresh, tells("exit", "ends with status 3"), isFresh}, "", "aab"},
		"a flood":                          {[]string{isFresh, tells("flood", "ends"), isFresh}, "R-02", "aabc"},
		"a hang":                           {[]string{isFresh, tells("hang", `shows "what?"`), isFresh}, "R-02", "aabcd"},
		"a thread or a timer that is left": {[]string{isFresh, tells("linger", "ends"), isFresh}, "R-02", "aabcd"},
	}
	for language, puppet := range puppets {
		for name, c := range cases {
			t.Run(language+" "+name, func(t *testing.T) {
				log, files, feature := filepath.Join(folder(t, map[string]string{"log": ""}), "log"), map[string]string{}, "Feature: F\n"
				for path, text := range puppet {
					files[path] = strings.ReplaceAll(text, "LOG", log)
				}
				for i, steps := range c.games {
					feature += fmt.Sprintf("Rule: %d\nScenario: S\n%s\n", i, steps)
				}
				flags := "--unconfined --jobs 1"
				runsOutOfTime := c.processes == "aabcd"
				if runsOutOfTime {
					flags += " --timeout 6s"
				}
				t.Chdir(folder(t, files))

				shared, complaint, _ := checkFeature(t, feature, flags)

				assert.Equal(t, c.failing, notPassed(shared), shared+complaint)
				assert.Equal(t, c.processes, processesIn(t, log))
				if !runsOutOfTime { // which has had a process for each game already
					alone, _, _ := katatest.System{SharesNoProcess: true}.CheckFeature(t, feature, flags)
					assert.Equal(t, alone, shared)
				}
			})
		}
	}
}

func processesIn(t *testing.T, log string) (letters string) {
	text, err := os.ReadFile(log)
	require.NoError(t, err)
	var ids []string
	for id := range strings.FieldsSeq(string(text)) {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
		letters += string(rune('a' + slices.Index(ids, id)))
	}
	return letters
}

func TestNoGameSeesTheDefaultsThatAnotherHasSetInItsJVM(t *testing.T) {
	t.Chdir(folder(t, javaMain("import java.util.*;", `if (new Scanner(System.in).next().equals("set"))
		Locale.setDefault(Locale.GERMANY); System.out.printf("%.1f", 1.5);`)))
	game := "Scenario: S\n"
	out, _, _ := checkFeature(t, "Feature: F\nRule: A\n"+game+tells("set", `shows "1,5"`)+"Rule: B\n"+game+tells("no", `shows "1,5"`), "")
	assert.Equal(t, "R-02", notPassed(out), out)
}
