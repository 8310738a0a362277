//go:build slow && unix

package languages_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const exportedApp = `const { Console } = require("@woowacourse/mission-utils");
	class App { async run() { await require("fs/promises").readFile("package.json");
		Console.print("<" + await Console.readLineAsync("n?") + ">"); } }
	module.exports = App; `

// Each of these asks "n?", shows the answer in angle brackets, and ends.
var habits = map[string]map[string]string{
	"Python wraps its input again": {"main.py": `import io, sys
sys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8")
print(f"<{input('n?')}>")`},
	"Python reads on a thread": {"main.py": `import queue, sys, threading, time
lines = queue.Queue()
threading.Thread(target=lambda: [lines.put(line) for line in sys.stdin], daemon=True).start()
time.sleep(0.1)
print("n?")
print(f"<{lines.get().strip()}>", flush=True)
import os; os._exit(0)`},
	"Python keeps its dates": {"main.py": `import datetime as d, pickle
today = pickle.loads(pickle.dumps(d.datetime.now().date()))
assert issubclass(d.datetime, d.date) and repr(today) == "datetime.date(2024, 12, 13)"
assert d.datetime.utcnow().year == 2024 and isinstance(d.datetime.min, d.datetime)
print(f"<{input('n?')}>")`},
	"Go reads on a goroutine": {"go.mod": "module m\n\ngo 1.22\n", "main.go": `package main
		import ("bufio"; "fmt"; "os"; "time")
		func main() {
			lines := make(chan string)
			go func() { for s := bufio.NewScanner(os.Stdin); s.Scan(); { lines <- s.Text() } }()
			time.Sleep(100 * time.Millisecond)
			fmt.Println("n?")
			fmt.Printf("<%s>\n", <-lines)
		}`},
	"Java is in a Hangul folder, named like a test": {"홍길동/EchoTest.java": `class EchoTest {
		public static void main(String[] a) {
			System.out.println("n?");
			System.out.println("<" + new java.util.Scanner(System.in).nextLine() + ">"); } }`},
	"Java reads file 0 itself": javaMain("import java.io.*;", `System.out.println("n?");
		System.out.println("<" + new BufferedReader(new FileReader(FileDescriptor.in)).readLine() + ">");`),
	"Java closes its streams": javaMain("import java.io.*;", `try (PrintWriter out = new PrintWriter(System.out, true);
		java.util.Scanner in = new java.util.Scanner(System.in)) { out.println("n?"); out.println("<" + in.next() + ">"); }`),
	"Node reads file 0 itself": {"package.json": "{}", "src/index.js": `console.log("n?"); const typed = Buffer.alloc(9);
		require("fs").readSync(0, typed); console.log("<" + typed.toString()[0] + ">")`},
	"Node has a readline of its own": {"package.json": "{}", "src/index.js": `import readline from "node:readline/promises";
		const lines = readline.createInterface(process.stdin, process.stdout);
		process.stdout.write("<" + await lines.question("n?") + ">\n"); lines.close();`},
	"Node's App starts itself after a wait":  {"package.json": "{}", "src/App.js": exportedApp + "new App().run();"},
	"Node's App prints before it is started": {"package.json": "{}", "src/App.js": exportedApp + "console.log();"},
}

func TestACorrectProgramPassesWhateverItsHabits(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	const steps = "Given today is 2024-12-13 12:00\nThen it shows the line \"n?\"\n" + types7
	for name, files := range habits {
		t.Run(name, func(t *testing.T) {
			said, status := checkBothWays(t, files, steps+exactly("<7>")+"And it ends")
			assert.Zero(t, status, said)
		})
	}
}
