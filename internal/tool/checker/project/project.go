// Package project recognises a learner's project by its files, and builds it without writing into its folder.
package project

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/confine"
	"dari/internal/tool/checker/standin"
)

// Project is a folder, and the kind of program that it holds.
type Project struct {
	Dir      string
	Language string
	entry    string // the file or folder by which it was recognised, relative to Dir
}

// Program is a built project.
type Program struct {
	Command  []string
	Host     []string // if set, a command that plays one game after another; see process.Shared
	Settings []standin.Setting
	Notes    []phrase.Phrase
}

// Workshop is what a build needs from the checker.
type Workshop struct {
	Out     string // a folder for all that the build writes
	StandIn func(language string) (standin.StandIn, error)
	// Run runs a tool in the project's folder, and returns what it has printed.
	Run func(settings []standin.Setting, args ...string) (string, error)
}

// Build makes the project ready to run.
func (p Project) Build(shop Workshop) (Program, error) {
	builders := map[string]func(Workshop) (Program, error){
		"Java": p.buildJVM, "Kotlin": p.buildJVM, "Node": p.buildNode, "Go": p.buildGo, "Python": p.buildPython,
	}
	return builders[p.Language](shop)
}

// KoreanLocale has the program word a date or a number as it does on its author's machine.
func (p Project) KoreanLocale() []standin.Setting {
	if p.Language == "Node" { // which has its own tables, so the system need not have the locale
		return []standin.Setting{{Name: "LC_ALL", Value: "ko_KR.UTF-8"}}
	}
	return []standin.Setting{{Name: "JAVA_TOOL_OPTIONS", Value: "-Duser.language=ko -Duser.country=KR", Separator: " "}}
}

func (p Project) String() string { return p.Language + " (" + filepath.Join(p.Dir, p.entry) + ")" }

// A project may lie this many folders down, as it does after unzipping.
const deepest = 2

// Find returns the one project that lies in a folder, or nearest below it.
func Find(dir string) (Project, error) {
	level := []string{dir}
	for range deepest + 1 {
		var marked, loose []Project
		var below []string
		for _, folder := range level {
			marked, loose = append(marked, markedIn(folder)...), append(loose, looseIn(folder)...)
			for _, name := range namesIn(folder, fs.DirEntry.IsDir) {
				below = append(below, filepath.Join(folder, name))
			}
		}
		if len(marked) > 0 {
			return theOnly(marked)
		}
		switch {
		case slices.ContainsFunc(loose, func(p Project) bool { return p.Language == "Python" }):
			return theOnly(loose)
		case len(loose) == 1:
			return looseJVM(sourceRoot(loose[0].Dir, dir)), nil
		case len(loose) > 1:
			return looseJVM(dir), nil // they are its packages
		}
		level = below
	}
	return Project{}, noProject(dir)
}

// markedIn finds the projects that have a file or folder with a fixed name.
func markedIn(dir string) (found []Project) {
	switch {
	case len(sourcesIn(dir, "src/main", ".kt")) > 0:
		found = append(found, Project{dir, "Kotlin", "src/main"})
	case len(sourcesIn(dir, "src/main/java", ".java")) > 0:
		found = append(found, Project{dir, "Java", "src/main/java"})
	}
	// A package.json beside another project may only bring a tool, such as a commit hook.
	if has(dir, "package.json") && (len(found) == 0 || nodeEntry(dir) != "") {
		found = append(found, Project{dir, "Node", "package.json"})
	} else if has(dir, "src/App.js") && len(found) == 0 {
		found = append(found, Project{dir, "Node", "src/App.js"})
	}
	if has(dir, "go.mod") {
		found = append(found, Project{dir, "Go", "go.mod"})
	}
	for _, main := range []string{"main.py", "src/main.py"} {
		if has(dir, main) {
			return append(found, Project{dir, "Python", main})
		}
	}
	return found
}

// looseIn finds plain source files. Each Python file might be the program.
func looseIn(dir string) (found []Project) {
	names := namesIn(dir, func(entry fs.DirEntry) bool { return !entry.IsDir() })
	if slices.ContainsFunc(names, isForJVM) || len(sourcesIn(dir, "src", ".java", ".kt")) > 0 {
		found = append(found, looseJVM(dir))
	}
	for _, name := range names {
		if path.Ext(name) == ".py" && !strings.HasPrefix(name, "test_") && !strings.HasSuffix(name, "_test.py") {
			found = append(found, Project{dir, "Python", name})
		}
	}
	return found
}

func isForJVM(name string) bool { return path.Ext(name) == ".java" || path.Ext(name) == ".kt" }

func looseJVM(dir string) Project {
	if len(sourcesIn(dir, ".", ".kt")) > 0 {
		return Project{dir, "Kotlin", "."}
	}
	return Project{dir, "Java", "."}
}

var packageLine = regexp.MustCompile(`(?m)^\s*package\s+([^;\s]+)`)

// sourceRoot goes up from a folder of sources by as many folders as their package names, but not above the top.
func sourceRoot(dir, top string) string {
	for _, name := range namesIn(dir, func(entry fs.DirEntry) bool { return isForJVM(entry.Name()) }) {
		if found := packageLine.FindStringSubmatch(textOf(dir, name)); found != nil {
			for _, part := range slices.Backward(strings.Split(found[1], ".")) {
				if dir != top && filepath.Base(dir) == part {
					dir = filepath.Dir(dir)
				}
			}
			break
		}
	}
	return dir
}

var giveACommand = phrase.New(
	"프로젝트 폴더에서 실행하거나, 'kata check … -- python3 main.py'처럼 -- 뒤에 실행 명령을 적으세요.",
	"Run this in the project's folder, or give -- and the command that starts it: kata check … -- python3 main.py")

func theOnly(found []Project) (Project, error) {
	if len(found) == 1 {
		return found[0], nil
	}
	var names []string
	for _, p := range found {
		names = append(names, p.String())
	}
	return Project{}, phrase.Errorf("프로젝트가 %d개 있습니다: %s\n%s", "found %d projects: %s\n%s",
		len(found), some(names), giveACommand)
}

func noProject(dir string) error {
	holds := phrase.New("폴더가 비어 있습니다.", "The folder is empty.")
	if names := namesIn(dir, func(fs.DirEntry) bool { return true }); len(names) > 0 {
		holds = phrase.New("폴더에 있는 것: %s", "The folder has: %s").With(some(names))
	}
	return phrase.Errorf("프로젝트를 찾지 못했습니다(src/main/java, src/main/kotlin, package.json, go.mod, .java, .kt, .py). %s\n%s",
		"found no project (src/main/java, src/main/kotlin, package.json, go.mod, .java, .kt or .py). %s\n%s",
		holds, giveACommand)
}

func some(names []string) string {
	const most = 6
	if len(names) > most {
		names = append(names[:most:most], "…")
	}
	return strings.Join(names, ", ")
}

func isIgnored(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"node_modules", "__MACOSX", "venv"}, name)
}

func namesIn(dir string, isWanted func(fs.DirEntry) bool) (names []string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has no project
	for _, entry := range entries {
		if isWanted(entry) && !isIgnored(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// sourcesIn lists the files with one of the endings in and below a subfolder, relative to dir.
func sourcesIn(dir, subfolder string, endings ...string) (paths []string) {
	_ = fs.WalkDir(os.DirFS(dir), subfolder, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // what cannot be read has no sources
		case file != subfolder && isIgnored(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !isIgnored(entry.Name()) && slices.Contains(endings, path.Ext(file)):
			paths = append(paths, file)
		}
		return nil
	})
	return paths
}

func has(dir, name string) bool {
	info, err := os.Stat(filepath.Join(dir, name))
	return err == nil && !info.IsDir()
}

// textOf is empty for a file that is not there. We read with the user's rights, so it follows no link out of dir.
func textOf(dir, name string) string {
	top, _ := confine.Resolve(dir)
	file, _ := confine.Resolve(filepath.Join(dir, name))
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || !confine.IsIn(top, file) {
		return ""
	}
	text, _ := os.ReadFile(file)
	return string(text)
}

// tool returns the first of the programs that is on the PATH.
func (p Project) tool(programs ...string) (string, error) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err == nil {
			return program, nil
		}
	}
	return "", phrase.Errorf("%s 프로젝트에는 %s이(가) 필요한데 PATH에 없습니다. 설치한 뒤 다시 실행하세요",
		"a %s project needs %s, which is not on the PATH; install it, and try again", p.Language, programs[0])
}
