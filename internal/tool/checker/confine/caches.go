package confine

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"dari/internal/tool/checker/standin"
)

// It takes seconds to compile Go's standard library, so builds are kept from one check to the next. They are
// not kept in the user's own cache, and no learner's code ever runs with the right to write where they are.
func keptCache(name string) (dir string, isThere bool) {
	cache, err := os.UserCacheDir()
	dir = filepath.Join(cache, "kata", name)
	return dir, err == nil && os.MkdirAll(dir, 0o777) == nil
}

func (c Cell) withGoCache(dir string) Cell {
	return c.Using(Tool{settings: []standin.Setting{{Name: "GOCACHE", Value: dir}}})
}

// WithSharedGoCache is for a cell in which only Go's own compiler runs.
func (c Cell) WithSharedGoCache() Cell {
	dir, isThere := keptCache("go-build")
	if !isThere || !c.IsClean {
		return c
	}
	c.shared = []string{dir}
	// In each new home, Go would set up its telemetry and start a process for that.
	return c.withGoCache(dir).Using(Tool{settings: []standin.Setting{{Name: "XDG_CONFIG_HOME", Value: os.DevNull}}})
}

// WithKotlinCache is for a cell in which only kotlinc runs, which must be given the options. A JDK from 19 on then
// keeps the compiler's own classes ready, which saves a third of its time. On Windows, kotlinc would split the options.
func (c Cell) WithKotlinCache() (_ Cell, options []string) {
	dir, isThere := keptCache("kotlinc")
	if !isThere || runtime.GOOS == "windows" {
		return c, nil
	}
	c.shared = []string{dir}
	return c, []string{
		"-J-XX:+IgnoreUnrecognizedVMOptions", "-J-Xlog:disable", "-J-XX:+AutoCreateSharedArchive",
		"-J-XX:SharedArchiveFile=" + filepath.Join(dir, "classes.jsa"),
	}
}

// WithOwnGoCache is for a cell in which a learner's code may run beside Go. It fills a new folder with
// the packages that most programs import. Whatever is missing there, Go compiles.
func (c Cell) WithOwnGoCache(dir string) Cell {
	if seed, isThere := seededCache(); isThere {
		_ = os.CopyFS(dir, os.DirFS(seed))
	}
	_ = os.MkdirAll(dir, 0o777) // a cell does not start without its folders
	c.writable = append(slices.Clip(c.writable), dir)
	return c.withGoCache(dir)
}

var seededCache = sync.OnceValues(func() (string, bool) {
	dir, isThere := keptCache("go-seed")
	build := exec.Command("go", "build", "bufio", "fmt", "log", "math/rand", "regexp", "sort")
	build.Env = append(os.Environ(), "GOCACHE="+dir)
	return dir, isThere && build.Run() == nil
})
