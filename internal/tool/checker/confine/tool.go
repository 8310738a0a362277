package confine

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"time"

	"dari/internal/tool/checker/standin"
)

// Tool is an installed program, with what it needs in order to run in a cell.
type Tool struct {
	name, program string
	readable      []string
	settings      []standin.Setting
	javaRelease   int
}

// question makes a language's tool say where it really is. The PATH may only have a shim, which needs the
// user's home. None of these loads code from the current folder.
type question struct {
	args    []string
	env     string
	home    string // the answer that names the folder above its bin, or a jar in the lib there
	program string // or else the one that names the program itself
}

var (
	askPython = question{env: "PYTHONIOENCODING=utf-8", program: "program", args: []string{"-c", `import site, sys
print("program =", sys.executable); print("prefix =", sys.prefix); print("base =", sys.base_prefix)
print("packages =", site.USER_SITE); print("PYTHONUSERBASE =", site.USER_BASE)`}}

	questions = map[string]question{
		"java":    {home: "java.home", args: []string{"-XX:-UsePerfData", "-XshowSettings:properties", "-version"}},
		"kotlinc": {home: "java.class.path", env: "JAVA_OPTS=-XX:-UsePerfData -XshowSettings:properties --dry-run"},
		"node":    {program: "program", args: []string{"-p", "'program = ' + process.execPath"}},
		"go":      {home: "GOROOT", args: []string{"env", "-json", "GOROOT", "GOMODCACHE", "GOFLAGS", "CGO_ENABLED"}},
		"python3": askPython, "python": askPython, "py": askPython,
	}

	// runsOn names the tool beside which, or on which, another one runs.
	runsOn = map[string]string{"javac": "java", "kotlinc": "java", "npm": "node", "npx": "node"}
)

// Toolbox finds each tool once. It is safe for concurrent use.
type Toolbox struct{ found sync.Map }

// For returns the tools that some programs need. A name that is no program on the PATH needs none.
func (t *Toolbox) For(names ...string) (tools []Tool) {
	for _, name := range names {
		if other, isSecond := runsOn[name]; isSecond {
			tools = append(tools, t.For(other)...)
		}
		if path, err := exec.LookPath(name); err == nil && filepath.IsAbs(path) {
			once, _ := t.found.LoadOrStore([2]string{name, path}, sync.OnceValue(func() Tool { return find(name, path) }))
			tools = append(tools, once.(func() Tool)())
		}
	}
	return tools
}

// ForCommand is For the words of a user's command. That may be a script, so any language that is installed
// outside the system's folders is included.
func (t *Toolbox) ForCommand(words ...string) []Tool {
	var names []string
	for _, name := range []string{"java", "kotlinc", "node", "go", "python3"} {
		if path, err := exec.LookPath(name); err == nil && !isOfSystem(path) {
			names = append(names, name)
		}
	}
	return t.For(slices.Compact(slices.Sorted(slices.Values(append(names, words...))))...)
}

func isOfSystem(path string) bool {
	return slices.ContainsFunc(systemFolders, func(folder string) bool { return IsIn(folder, path) })
}

func find(name, path string) Tool {
	t := Tool{name: name, readable: installation(path)}
	q, canAsk := questions[name]
	if !canAsk {
		return t
	}
	answers := q.ask(path)
	t.javaRelease, _ = strconv.Atoi(answers["java.specification.version"]) // 0 for any other tool, and for Java 1.8
	if jar := answers[q.home]; filepath.Ext(jar) == ".jar" {
		answers[q.home] = filepath.Dir(filepath.Dir(jar))
	}
	program := answers[q.program]
	if q.home != "" {
		program = filepath.Join(answers[q.home], "bin", name)
	}
	program, err := exec.LookPath(program)
	if err != nil || !filepath.IsAbs(program) {
		return t // if it is broken, it will say so when it is run
	}
	t.program, t.readable = program, append(t.readable, installation(program)...)
	for _, key := range []string{q.home, "prefix", "base", "packages", "GOMODCACHE"} {
		// All of a user's programs keep their data in .local.
		if folder := answers[key]; folder != "" && filepath.Base(folder) != ".local" {
			t.readable = append(t.readable, folder)
		}
	}
	for _, key := range []string{"PYTHONUSERBASE", "GOMODCACHE", "GOFLAGS", "CGO_ENABLED"} {
		if value := answers[key]; value != "" {
			t.settings = append(t.settings, standin.Setting{Name: key, Value: value})
		}
	}
	if name == "go" {
		t.settings = append(t.settings, standin.Setting{Name: "GOPROXY", Value: "off"})
	}
	if program != path && !isOfSystem(path) { // so that a script finds it before the shim
		bin := filepath.Dir(program)
		t.settings = append(t.settings, standin.Setting{Name: "PATH", Value: bin, Separator: standin.PathSeparator})
	}
	return t
}

var answerLine = regexp.MustCompile(`(?m)^\s*([\w.]+) = (.*?)\r?$`)

func (q question) ask(path string) map[string]string {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, path, q.args...)
	command.Env, command.WaitDelay = standin.Apply(append(os.Environ(), q.env), standin.UTF8Locale()...), time.Second
	printed, _ := command.CombinedOutput() // a tool that fails has no answers
	answers := map[string]string{}
	if at := bytes.IndexByte(printed, '{'); at >= 0 && json.Unmarshal(printed[at:], &answers) == nil {
		return answers
	}
	for _, found := range answerLine.FindAllStringSubmatch(string(printed), -1) {
		answers[found[1]] = found[2]
	}
	return answers
}

// installation is a program, and the folders beside it in which programs usually keep their parts.
func installation(program string) (paths []string) {
	resolved, _ := filepath.EvalSymlinks(program) // it has just been found
	for _, path := range []string{program, resolved} {
		paths = append(paths, path)
		switch prefix := filepath.Dir(filepath.Dir(path)); filepath.Base(filepath.Dir(path)) {
		case "shims":
			paths = append(paths, prefix)
		case "bin":
			for _, name := range []string{"bin", "lib", "lib64", "libexec", "include", "ssl", "pyvenv.cfg"} {
				paths = append(paths, filepath.Join(prefix, name))
			}
		}
	}
	return paths
}

// locate prefers the real program to its shim.
func (c Cell) locate(name string) string {
	for _, tool := range c.tools {
		if tool.program != "" && tool.name == name {
			return tool.program
		}
		if tool.program != "" && tool.name == runsOn[name] && questions[name].home == "" {
			if beside, err := exec.LookPath(filepath.Join(filepath.Dir(tool.program), name)); err == nil {
				return beside
			}
		}
	}
	return name
}
