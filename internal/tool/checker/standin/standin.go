// Package standin holds the code that goes inside a solution in Java, Node or Python. A stand-in returns the
// draws, shuffles and date that a scenario has scripted, and signals when the program is about to read. It is
// wired in through the environment, so that a solution runs unmodified.
package standin

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"encoding/hex"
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

// StandIn is a language's stand-in in a folder.
type StandIn struct {
	Language string
	Folder   string // an absolute path
}

// Write puts a stand-in's sources into a folder. It writes nothing if one of them is there already.
func Write(language, folder string) (StandIn, error) {
	if !slices.Contains(Languages(), language) {
		known := strings.Join(Languages(), ", ")
		return StandIn{}, fmt.Errorf("there is a stand-in for %s, but none for %q", known, language)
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
	// Embedded files can always be read.
	_ = fs.WalkDir(s.embedded(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, filepath.Join(s.Folder, path))
		}
		return err
	})
	return paths
}

// Compile makes the stand-in ready to load. Only Java's needs this. It takes as long as a whole check, so the
// classes are kept in the user's cache, where no confined program can write.
func (s StandIn) Compile() error {
	if s.Language != "java" {
		return nil
	}
	if _, err := exec.LookPath("javac"); err != nil {
		return errors.New("the Java stand-in is compiled with javac, which is not on the PATH; install a JDK")
	}
	cache, noCache := os.UserCacheDir()
	kept := filepath.Join(cache, "kata", "java-"+s.checksum())
	isKept := noCache == nil && os.CopyFS(s.Folder, os.DirFS(kept)) == nil
	if !isKept {
		// The solution may run on an older Java than this javac's.
		flags := []string{"-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-source", "8", "-target", "8", "-nowarn"}
		javac := exec.Command("javac", slices.Concat(flags, []string{"-d", s.Folder}, s.Sources())...)
		javac.Env = Apply(os.Environ(), UTF8Locale()...)
		if printed, err := javac.CombinedOutput(); err != nil {
			return fmt.Errorf("javac cannot compile the Java stand-in (%w):\n%s", err, printed)
		}
	}
	// A learner's javac would compile again any source that is as new as its class.
	for _, source := range s.Sources() {
		if err := os.Remove(source); err != nil {
			return err
		}
	}
	if !isKept && noCache == nil {
		s.keepClasses(kept)
	}
	return s.writeAgent()
}

func (s StandIn) checksum() string {
	sum := sha256.New()
	for _, source := range s.Sources() {
		text, _ := os.ReadFile(source) // if it is gone, javac says so
		sum.Write(text)
	}
	return hex.EncodeToString(sum.Sum(nil)[:8])
}

// keepClasses makes the folder whole or not at all. Without it, the next check only takes longer.
func (s StandIn) keepClasses(kept string) {
	draft := kept + "-" + rand.Text()
	defer os.RemoveAll(draft)
	if os.CopyFS(draft, os.DirFS(s.Folder)) == nil {
		_ = os.Rename(draft, kept)
	}
}

func (s StandIn) agent() string { return filepath.Join(s.Folder, "agent.jar") }

// An agent must be a jar, but its class may come from the class path.
func (s StandIn) writeAgent() error {
	var jar bytes.Buffer
	archive := zip.NewWriter(&jar)
	manifest, err := archive.Create("META-INF/MANIFEST.MF")
	if err != nil {
		return err
	}
	fmt.Fprintln(manifest, "Premain-Class: kata.Signals")
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(s.agent(), jar.Bytes(), 0o666)
}

// RunSettings make a program load the stand-in.
func (s StandIn) RunSettings() []Setting {
	switch s.Language {
	case "java":
		// The boot class path is searched before any -cp, and so before the real library.
		options := `"-Xbootclasspath/a:` + s.Folder + `"`
		if _, err := os.Stat(s.agent()); err == nil {
			options += ` "-javaagent:` + s.agent() + `"`
		}
		return []Setting{{"JAVA_TOOL_OPTIONS", options, " "}, s.classPath()}
	case "node":
		// Inside quotes, Node treats a backslash as an escape.
		return []Setting{{"NODE_OPTIONS", `--require "` + filepath.ToSlash(s.Folder) + `/register.cjs"`, " "}}
	default:
		return []Setting{{"PYTHONPATH", s.Folder, PathSeparator}}
	}
}

// BuildSettings let a plain javac compile a solution, which is written in UTF-8, with no jar.
func (s StandIn) BuildSettings() []Setting {
	if s.Language != "java" {
		return nil
	}
	return []Setting{s.classPath(), {"JDK_JAVAC_OPTIONS", "-encoding UTF-8", " "}}
}

// Java looks in the working directory only while CLASSPATH is not set.
func (s StandIn) classPath() Setting {
	return Setting{Name: "CLASSPATH", Value: s.Folder + PathSeparator + cmp.Or(os.Getenv("CLASSPATH"), ".")}
}
