//go:build slow && unix

// These tests run the real make docs, which is too slow for every go test, in a copy of the repository.
package docs_test

import (
	"encoding/xml"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/tool/junit"
)

const (
	feature = "features/1-tea/a.feature"
	steps   = "features/1-tea/steps_test.go"
)

var teaKata = map[string]string{
	"docs/requirements.md":     "",
	"features/1-tea/README.md": "# Tea\n",
	feature: `Feature: Tea

  @A-01 @kata
  Rule: Tea is hot
    차는 뜨겁다.

    Scenario: A cup
      Then it is hot
`,
	steps: `package tea_test

import (
	"testing"

	"dari/internal/harness/player"
	"github.com/cucumber/godog"
)

func TestFeatures(t *testing.T) {
	define := func(sc *godog.ScenarioContext) { sc.Step("^it is hot$", func() {}) }
	suite := godog.TestSuite{ScenarioInitializer: define, Options: player.Options(t)}
	if suite.Run() != 0 {
		t.Fail()
	}
}
`,
}

// enterCopy goes into a copy of the repository whose only kata is tea.
func enterCopy(t *testing.T) {
	tree := t.TempDir()
	copying := exec.Command("cp", "-R", "cmd", "docs", "examples", "internal", "Makefile", "go.mod", "go.sum", tree)
	copying.Dir = "../../../.."
	require.NoError(t, copying.Run())
	embedding := read(t, "../../../../features/embed.go")
	t.Chdir(tree)
	require.NoError(t, os.MkdirAll("features/1-tea", 0o777))
	write(t, "features/embed.go", embedding)
	for path, text := range teaKata {
		write(t, path, text)
	}
}

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func write(t *testing.T, path, text string) {
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
}

// edit changes a file until the test is over.
func edit(t *testing.T, path, from, to string) {
	before := read(t, path)
	require.Contains(t, before, from)
	write(t, path, strings.Replace(before, from, to, 1))
	t.Cleanup(func() { write(t, path, before) })
}

func TestAfterAGreenRunTheSiteIsGreenOnlyIfItIsTrue(t *testing.T) {
	enterCopy(t)
	log, err := exec.Command("make", "docs", "OUT=green").CombinedOutput()
	require.NoError(t, err, "%s", log)
	require.Contains(t, read(t, "green/1-tea.html"), "Every scenario passed")
	overGreenSite := func(t *testing.T) (makeDocs *exec.Cmd, out string) {
		out = filepath.Join(t.TempDir(), "the site")
		require.NoError(t, os.CopyFS(out, os.DirFS("green")))
		return exec.Command("make", "docs", "OUT="+out), out
	}

	for _, harm := range []struct{ name, path, from, to, told string }{
		{"the site's code", "internal/harness/screen/transcript.go", "Source string", "Source tea", "undefined: tea"},
		{"the steps", steps, "suite :=", "nonsense(); suite :=", "undefined: nonsense"},
		{"cmd/dari", "cmd/dari/main.go", "func main(", "func Main(", "function main is undeclared"},
		{"a crash", steps, "define :=", "panic(`boiled dry`)\ndefine :=", "boiled dry"},
		{"the Gherkin", feature, "it is hot\n", "it is hot\nnonsense\n", "1-tea/a.feature:9: broken Gherkin"},
		{"Senario", feature, "    Scenario:", "Senario: A mug\nThen it is cold\nScenario:", "nothing runs it: Senario"},
		{"no rule", feature, "\n\n", "\nScenario: Stray\nThen it is hot\n", "a.feature:1: every scenario of a feature"},
		{"an undefined step", feature, "it is hot", "it is cold", "No step matches this line"},
	} {
		t.Run(harm.name, func(t *testing.T) {
			edit(t, harm.path, harm.from, harm.to)
			makeDocs, out := overGreenSite(t)
			require.Error(t, makeDocs.Run())
			assertRed(t, out, harm.told)
		})
	}

	for _, name := range []string{"index.html", "1-tea.html", "junit.xml", "results.json"} {
		t.Run("somebody else's "+name, func(t *testing.T) {
			makeDocs, out := overGreenSite(t)
			write(t, out+"/"+name, "mine")
			log, err := makeDocs.CombinedOutput()
			require.Error(t, err)
			assert.Contains(t, string(log), name+" would be overwritten")
			assert.Equal(t, "mine", read(t, out+"/"+name))
			assert.Contains(t, read(t, out+"/search.html"), "<title>Failed")
		})
	}

	t.Run("Ctrl-C", func(t *testing.T) {
		edit(t, steps, `"testing"`, `"os"; "testing"; "time"`)
		edit(t, steps, "func() {}", `func() { os.Mkdir("started", 0o777); time.Sleep(time.Minute) }`)
		// A background job ignores SIGINT, and its children would too.
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
		defer signal.Reset(os.Interrupt)
		makeDocs, out := overGreenSite(t)
		makeDocs.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		require.NoError(t, makeDocs.Start())
		hasStarted := func() bool { return os.Remove("features/1-tea/started") == nil }
		assert.Eventually(t, hasStarted, time.Minute, 20*time.Millisecond)
		require.NoError(t, syscall.Kill(-makeDocs.Process.Pid, syscall.SIGINT))
		require.Error(t, makeDocs.Wait())
		assertRed(t, out, "make docs was interrupted")

		write(t, steps, teaKata[steps])
		require.NoError(t, exec.Command("make", "docs", "OUT="+out).Run(), "the red pages are replaced")
	})
}

// assertRed checks that the cause is told before anything that passed, and that no page is green.
func assertRed(t *testing.T, out, told string) {
	top, _, _ := strings.Cut(read(t, out+"/index.html"), `<p class="jumps">`)
	assert.Contains(t, top, told)
	pages, err := filepath.Glob(out + "/*.html")
	require.NoError(t, err)
	for _, page := range pages {
		assert.Contains(t, read(t, page), "<title>Failed", page)
	}
	var report struct {
		Cases []junit.Case `xml:"testsuite>testcase"`
	}
	require.NoError(t, xml.Unmarshal([]byte(read(t, out+"/junit.xml")), &report))
	var failures string
	for _, c := range report.Cases {
		if c.Failure == nil {
			break
		}
		failures += c.Failure.Message + c.Failure.Detail
	}
	assert.Contains(t, failures, told)
}
