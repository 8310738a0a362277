// Package standin holds replacements for the random functions that solutions call, in Java, Node
// and Python. A stand-in returns the draws that a scenario has scripted, and is wired in through the
// environment, so that a solution runs unmodified.
package standin

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed files
var files embed.FS

// Languages lists the languages that have a stand-in.
func Languages() []string { return []string{"java", "node", "python"} }

// StandIn is a language's stand-in in a folder. The zero value means no stand-in.
type StandIn struct {
	Language string
	Folder   string // an absolute path
}

// Write puts a stand-in's sources into a folder. It writes nothing if one of them is there already.
func Write(language, folder string) (StandIn, error) {
	if !slices.Contains(Languages(), language) {
		return StandIn{}, fmt.Errorf("there is a stand-in for %s, but none for %q", strings.Join(Languages(), ", "), language)
	}
	whole, err := filepath.Abs(folder)
	if err != nil {
		return StandIn{}, err
	}
	s := StandIn{language, whole}
	for _, source := range s.Sources() {
		if _, err := os.Lstat(source); err == nil {
			return StandIn{}, fmt.Errorf("%s is there already, so nothing was written", source)
		}
	}
	return s, os.CopyFS(whole, s.embedded())
}

func (s StandIn) embedded() fs.FS {
	sources, _ := fs.Sub(files, "files/"+s.Language) // the name is valid
	return sources
}

// Sources lists the paths of the files that Write writes.
func (s StandIn) Sources() (paths []string) {
	_ = fs.WalkDir(s.embedded(), ".", func(path string, entry fs.DirEntry, err error) error { // embedded files can be read
		if err == nil && !entry.IsDir() {
			paths = append(paths, filepath.Join(s.Folder, path))
		}
		return err
	})
	return paths
}

// Compile makes the stand-in ready to load. Only Java's needs this.
func (s StandIn) Compile() error {
	if s.Language != "java" {
		return nil
	}
	// The solution may run on an older Java than this javac's.
	printed, err := exec.Command("javac", append([]string{"-source", "8", "-target", "8", "-nowarn", "-d", s.Folder}, s.Sources()...)...).CombinedOutput()
	if errors.Is(err, exec.ErrNotFound) {
		return errors.New("the Java stand-in is compiled with javac, which is not on the PATH; install a JDK")
	} else if err != nil {
		return fmt.Errorf("javac cannot compile the Java stand-in (%w):\n%s", err, printed)
	}
	return nil
}

// RunVariables are the settings, as NAME=VALUE, that make a program load the stand-in. Each keeps
// the variable's existing value, which getenv supplies.
func (s StandIn) RunVariables(getenv func(name string) string) []string {
	switch s.Language {
	case "java":
		// The boot class path is searched before any -cp, and so before the real library.
		return []string{inFront("JAVA_TOOL_OPTIONS", `"-Xbootclasspath/a:`+s.Folder+`"`, " ", getenv), s.classPath(getenv)}
	case "node":
		// Inside quotes, Node treats a backslash as an escape.
		return []string{inFront("NODE_OPTIONS", `--require "`+filepath.ToSlash(s.Folder)+`/register.cjs"`, " ", getenv)}
	case "python":
		return []string{inFront("PYTHONPATH", s.Folder, string(os.PathListSeparator), getenv)}
	}
	return nil
}

// BuildVariables let a plain javac compile a solution, which is written in UTF-8, with no jar.
func (s StandIn) BuildVariables(getenv func(name string) string) []string {
	if s.Language != "java" {
		return nil
	}
	return []string{s.classPath(getenv), inFront("JDK_JAVAC_OPTIONS", "-encoding UTF-8", " ", getenv)}
}

// Java looks in the working directory only while CLASSPATH is not set.
func (s StandIn) classPath(getenv func(name string) string) string {
	return "CLASSPATH=" + s.Folder + string(os.PathListSeparator) + cmp.Or(getenv("CLASSPATH"), ".")
}

func inFront(name, value, separator string, getenv func(name string) string) string {
	if rest := getenv(name); rest != "" {
		value += separator + rest
	}
	return name + "=" + value
}
