// Package confine starts a learner's program so that it can harm nothing but its own folders, and stops all
// that it has started. It knows nothing of games: whatever drives a program asks a Cell for the Command,
// gives that its streams and settings, and lets the Cell Start it.
package confine

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"dari/internal/tool/checker/standin"
)

// Cell says what a program gets. With the zero value, it runs as it would in the user's shell.
type Cell struct {
	// IsClean gives it a small environment, a home of its own, and the limits.
	IsClean bool
	// HasSandbox keeps it to its room and to what the cell is given to read, and off the network.
	HasSandbox bool

	limits           Limits
	tools            []Tool
	readable         []string
	writable, shared []string // the second are not its own, and do not count towards its limit
	private          []string // that Reading never opens up as a part of a larger folder
}

var systemFolders = []string{
	"/bin", "/sbin", "/usr", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix", "/snap", "/home/linuxbrew",
}

// These variables are all that a clean program inherits. The paths in the first kind can be read.
var (
	withPaths = []string{
		"PATH", "LD_LIBRARY_PATH", "JAVA_HOME", "CLASSPATH", "NODE_PATH", "PYTHONPATH",
		"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "_JAVA_OPTIONS", "NODE_OPTIONS",
	}
	plain = []string{
		"LANG", "LC_ALL", "LC_CTYPE", "TZ", "PYTHONUTF8", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE",
		"SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT",
	}
)

// New returns a clean cell that can read the system and what the inherited variables name, but not the user's
// home or the private folders. It can have a sandbox only after Try has passed.
func New(hasSandbox bool, private ...string) Cell {
	c := Cell{IsClean: true, HasSandbox: hasSandbox, limits: GameLimits}
	home, _ := os.UserHomeDir() // without one, there is none to keep private
	for _, path := range append(private, home) {
		if resolved, err := Resolve(path); err == nil && path != "" {
			c.private = append(c.private, resolved)
		}
	}
	c = c.Reading(systemFolders...)
	for _, name := range withPaths {
		value := os.Getenv(name)
		for _, path := range append(filepath.SplitList(value), Word.FindAllString(value, -1)...) {
			if filepath.IsAbs(path) || name == "CLASSPATH" && path != "" {
				c = c.Reading(strings.TrimSuffix(path, "*"))
			}
		}
	}
	return c
}

// Reading lets the program read these files and folders too, but for any private folder among or inside them.
func (c Cell) Reading(paths ...string) Cell {
	for _, path := range paths {
		path, err := Resolve(path)
		holds := func(inner string) bool { return IsIn(path, inner) }
		isOpenIn := func(wide string) bool { return IsIn(wide, path) }
		switch {
		case err != nil || slices.Contains(c.private, path) || slices.ContainsFunc(c.readable, isOpenIn):
		case !slices.ContainsFunc(c.private, holds):
			c.readable = append(slices.Clip(c.readable), path)
		default:
			entries, _ := os.ReadDir(path) // what we cannot list stays closed
			for _, entry := range entries {
				if entry.Type()&fs.ModeSymlink == 0 {
					c = c.Reading(filepath.Join(path, entry.Name()))
				}
			}
		}
	}
	return c
}

// ReadingAllOf is Reading for a compiler, whose project may be the user's home itself.
func (c Cell) ReadingAllOf(project string) Cell {
	c.readable = append(slices.Clip(c.readable), project)
	return c
}

// Limited sets other limits than those of a game.
func (c Cell) Limited(to Limits) Cell {
	c.limits = to
	return c
}

// Using lets the program run a tool from where it really is.
func (c Cell) Using(tools ...Tool) Cell {
	for _, tool := range tools {
		c = c.Reading(tool.readable...)
	}
	c.tools = slices.Concat(c.tools, tools)
	return c
}

// Command prepares a command that runs in dir. Its temporary folder is in the room, unless that is empty.
func (c Cell) Command(room Room, dir string, args ...string) *exec.Cmd {
	command := exec.Command(c.locate(args[0]), args[1:]...)
	command.Dir = dir
	command.Env = command.Environ()
	if c.IsClean {
		command.Env = c.environment(room)
	}
	if room != "" {
		command.Env = standin.Apply(command.Env, setFolder(room.temporary(), "java.io.tmpdir", "TMPDIR", "TMP", "TEMP")...)
	}
	return command
}

func (c Cell) environment(room Room) (env []string) {
	for _, name := range slices.Concat(withPaths, plain) {
		if value, isSet := os.LookupEnv(name); isSet {
			env = append(env, name+"="+value)
		}
	}
	settings := setFolder(room.home(), "user.home", "HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
	for _, tool := range c.tools {
		settings = append(settings, tool.settings...)
	}
	return standin.Apply(env, settings...)
}

// Java reads none of the variables, and has a property instead.
func setFolder(dir, property string, variables ...string) []standin.Setting {
	settings := []standin.Setting{{Name: "JAVA_TOOL_OPTIONS", Value: `"-D` + property + "=" + dir + `"`, Separator: " "}}
	for _, name := range variables {
		settings = append(settings, standin.Setting{Name: name, Value: dir})
	}
	return settings
}

// Room is a folder that a program may write in. It has the program's home and temporary folder.
type Room string

// NewRoom makes a room in a folder.
func NewRoom(in string) (Room, error) {
	dir, err := os.MkdirTemp(in, "")
	if err != nil {
		return "", err
	}
	room := Room(dir)
	return room, errors.Join(os.Mkdir(room.home(), 0o777), os.Mkdir(room.temporary(), 0o777))
}

// Path is the path of something in the room.
func (r Room) Path(names ...string) string { return filepath.Join(string(r), filepath.Join(names...)) }

func (r Room) home() string      { return r.Path("home") }
func (r Room) temporary() string { return r.Path("tmp") }

// Remove removes the room, with any folder that a program has made read-only.
func (r Room) Remove() {
	if os.RemoveAll(string(r)) == nil {
		return
	}
	_ = filepath.WalkDir(string(r), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(string(r)) // it is in the system's temporary folder, which is cleared in time
}
