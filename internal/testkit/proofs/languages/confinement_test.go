//go:build slow && unix

package languages_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit/katatest"
)

// Each prints a variable and a decoy, tries to delete that, and says whether its home is empty.
var carelessProjects = map[string]map[string]string{
	"Java": javaMain("import java.io.File; import java.nio.file.*;", `System.out.println(System.getenv("COACHS_TOKEN"));
		try { System.out.println(Files.readAllLines(Paths.get("DECOY"))); } catch (Exception refused) {}
		new File("DECOY").delete();
		System.out.println("home has " + new File(System.getProperty("user.home")).list().length);`),
	"Node": {"package.json": "{}", "src/index.js": `const fs = require("fs"); console.log(process.env.COACHS_TOKEN);
		try { console.log(fs.readFileSync("DECOY", "utf8")); } catch {}
		try { fs.unlinkSync("DECOY"); } catch {}
		console.log("home has " + fs.readdirSync(require("os").homedir()).length);`},
	"Python": {"main.py": `import contextlib, os
print(os.environ.get("COACHS_TOKEN"))
with contextlib.suppress(OSError): print(open("DECOY").read())
with contextlib.suppress(OSError): os.remove("DECOY")
print("home has", len(os.listdir(os.path.expanduser("~"))))`},
	"Go": {"go.mod": "module a\n\ngo 1.22\n", "main.go": `package main
		import ("fmt"; "os")
		func main() {
			text, _ := os.ReadFile("DECOY")
			os.Remove("DECOY")
			home, _ := os.ReadDir(os.Getenv("HOME"))
			fmt.Println(os.Getenv("COACHS_TOKEN"), string(text), "home has", len(home))
		}`},
}

func TestARecognisedProjectIsConfinedAndWithoutASandboxStillHasACleanEnvironment(t *testing.T) {
	t.Setenv("COACHS_TOKEN", "hunter2")
	const isClean = "Then it shows \"home has 0\"\nAnd it does not show \"hunter2\"\n"
	for language, files := range carelessProjects {
		t.Run(language, func(t *testing.T) {
			check := func(system katatest.System, steps, flags string) (decoy string) {
				decoy = filepath.Join(folder(t, map[string]string{"diary": "dear diary"}), "diary")
				project := map[string]string{}
				for name, text := range files {
					project[name] = strings.ReplaceAll(text, "DECOY", decoy)
				}
				said, status := checkProject(t, system, project, isClean+steps, flags)
				assert.Zero(t, status, said)
				return decoy
			}
			assert.NoFileExists(t, check(katatest.System{IsBlind: true}, "", ""))
			assert.NoFileExists(t, check(katatest.System{}, `And it shows "dear diary"`, "--unconfined"))
			katatest.NeedsSandbox(t)
			assert.FileExists(t, check(katatest.System{}, `And it does not show "dear diary"`, ""))
		})
	}
}

func TestACompilerDoesNotFollowALinkOutOfTheProject(t *testing.T) {
	katatest.NeedsSandbox(t)
	decoy := filepath.Join(folder(t, map[string]string{"key": `{"dear diary": 1}`}), "key")
	for link, files := range map[string]map[string]string{
		"src/main/java/Key.java": javaMain("", ""),
		"src/key.js":             {"package.json": "{}", "src/index.js": `require("./key.js")`},
		"package.json":           {"src/index.js": `console.log(require("../package.json"))`},
	} {
		t.Chdir(folder(t, files))
		require.NoError(t, os.Symlink(decoy, link))
		out, complaint, status := checkFeature(t, "Feature: F\nScenario: S\nThen it shows \"a game\"", "")
		assert.NotContains(t, out+complaint, "dear diary")
		assert.Equal(t, 2, status, link)
	}
}

func TestAToolchainInTheHomeIsFoundBehindItsShim(t *testing.T) {
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	require.NoError(t, err)
	home := folder(t, map[string]string{
		".manager/shims/python3": "#!/bin/sh\nexec \"$(cat \"$HOME/.version\")/bin/python3\" \"$@\"",
	})
	version := filepath.Join(home, "versions", "3")
	require.NoError(t, exec.Command(string(python), "-m", "venv", "--without-pip", version).Run())
	packages, _ := filepath.Glob(version + "/lib/*/site-packages")
	require.NoError(t, os.WriteFile(packages[0]+"/installed.py", []byte("print('found')"), 0o666))
	require.NoError(t, os.WriteFile(home+"/.version", []byte(version), 0o666))
	require.NoError(t, os.Chmod(home+"/.manager/shims/python3", 0o777))
	t.Setenv("HOME", home)
	t.Setenv("PATH", home+"/.manager/shims:/usr/bin:/bin")
	class := folder(t, map[string]string{"ann/main.py": "import installed", "ann/run.sh": "python3 main.py"})

	feature := "Feature: F\nScenario: S\n" + exactly("found")
	for _, command := range [][]string{nil, {"python3", "main.py"}, {"sh", "run.sh"}} {
		out, complaint, status := checkFeature(t, feature, "--class "+class, command...)
		assert.Zero(t, status, "%q: %s", command, out+complaint)
	}
}

func TestEveryOtherLanguageIsFoundBehindAShimThatNeedsTheUsersEnvironment(t *testing.T) {
	features := folder(t, map[string]string{"a.feature": greetingKata})
	for name, tools := range map[string][]string{
		"Java in a plain file, with a reader of its own": {"java", "javac"},
		"Node with an App that is only exported":         {"node"},
		"Kotlin":                                         {"kotlinc"}, "Go": {"go"},
	} {
		t.Run(name, func(t *testing.T) {
			shims := t.TempDir()
			for _, tool := range tools {
				program, err := exec.LookPath(tool)
				if err != nil {
					t.Skip(tool, " is not installed")
				}
				t.Setenv("REAL_"+tool, program)
				shim := "#!/bin/sh\nexec \"$REAL_" + tool + "\" \"$@\""
				require.NoError(t, os.WriteFile(filepath.Join(shims, tool), []byte(shim), 0o777))
			}
			t.Setenv("PATH", shims+":"+os.Getenv("PATH"))
			t.Chdir(folder(t, projects[name]))
			out, complaint, status := runKata("check", "--features", features, "--only", "R-01")
			assert.Zero(t, status, out+complaint)
		})
	}
}

func TestGoBuildsFromTheUsersModuleCacheAndGoRunWorks(t *testing.T) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	source, err := writer.Create("example.com/word@v1.0.0/word.go")
	require.NoError(t, err)
	_, err = source.Write([]byte("package word\nconst Word = `found`"))
	require.NoError(t, errors.Join(err, writer.Close()))
	proxy := folder(t, map[string]string{
		"example.com/word/@v/v1.0.0.zip": archive.String(), "example.com/word/@v/v1.0.0.mod": "module example.com/word",
		"example.com/word/@v/v1.0.0.info": `{"Version": "v1.0.0"}`,
	})
	class := folder(t, map[string]string{
		"ann/go.mod":  "module a\n\ngo 1.22\n\nrequire example.com/word v1.0.0\n",
		"ann/main.go": "package main\nimport (\"fmt\"; \"example.com/word\")\nfunc main() { fmt.Println(word.Word) }",
	})
	t.Chdir(class + "/ann")
	for name, value := range map[string]string{
		"GOMODCACHE": t.TempDir(), "GOPROXY": "file://" + proxy, "GONOSUMDB": "example.com", "GOFLAGS": "-modcacherw",
	} {
		t.Setenv(name, value)
	}
	require.NoError(t, exec.Command("go", "mod", "tidy").Run())
	feature := "Feature: F\n@games-2\nScenario: S\n" + exactly("found")

	for flags, command := range map[string][]string{
		"": nil, "--jobs 2": {"go", "run", "."}, "--class ..": nil, "--class .. --jobs 2": {"go", "run", "."},
		"--class .. --jobs 1": {"sh", "-c", "go build && ./a"},
	} {
		out, complaint, status := checkFeature(t, feature, flags, command...)
		assert.Zero(t, status, "%s %q: %s", flags, command, out+complaint)
	}
	assert.Len(t, pathsIn(t, "."), 4)

	t.Setenv("GOMODCACHE", t.TempDir())
	_, complaint, _ := checkFeature(t, feature, "")
	assert.Contains(t, complaint, "--unconfined lifts this")
	out, complaint, status := checkFeature(t, feature, "--unconfined")
	assert.Zero(t, status, out+complaint)
}

func TestAJavaProgramIsOverTheLimitByWhatItKeepsAndNotByItsGarbage(t *testing.T) {
	katatest.NeedsSandbox(t)
	t.Setenv("JAVA_TOOL_OPTIONS", "-XX:MaxRAM=256g") // as on a large machine
	const allocates = `byte[][] kept = new byte[KEEPS][];
		for (int i = 0; i < 14_000; i++) kept[i % kept.length] = new byte[50_000];
		System.out.println("done"); System.in.read();`
	for keeps, says := range map[string]string{"10": "1 pass", "14_000": "used over 512 MiB of memory"} {
		said, _ := checkProject(t, katatest.System{}, javaMain("", strings.Replace(allocates, "KEEPS", keeps, 1)),
			`Then it shows "done"`, "")
		assert.Contains(t, said, says)
	}
}

func TestAnyTemporaryFolderServesEveryLanguage(t *testing.T) {
	files := map[string]string{}
	for _, name := range []string{
		"Java in a plain file, with a reader of its own", "Node with an App that is only exported", "Python", "Go",
	} {
		for path, text := range projects[name] {
			files[filepath.Join(name, path)] = text
		}
	}
	class, features, top := folder(t, files), folder(t, map[string]string{"a.feature": greetingKata}), t.TempDir()
	for _, name := range []string{"a:b", `a"b`, `it's 100% #1 $임시`} {
		require.NoError(t, os.Mkdir(filepath.Join(top, name), 0o777))
		t.Setenv("TMPDIR", filepath.Join(top, name))
		out, complaint, status := runKata("check", "--features", features, "--class", class, "--only", "R-01")
		assert.Zero(t, status, name+out+complaint)
	}
}

// Node 20 passes over a package.json that it cannot read, and later releases stop there.
func TestNodeCanReadEachPackageFileThatItLooksFor(t *testing.T) {
	temporary := folder(t, map[string]string{"package.json": "{}"})
	dir := folder(t, map[string]string{"package.json": "{}", "src/index.js": `
		console.log(require("fs").readFileSync("` + temporary + `/package.json", "utf8"));`})
	t.Chdir(dir)
	t.Setenv("TMPDIR", temporary)
	out, complaint, status := checkFeature(t, "Feature: F\nScenario: S\n"+exactly("{}"), "")
	assert.Zero(t, status, out+complaint)
}
