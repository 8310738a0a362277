package confine

import (
	"fmt"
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

// WithCompilerCache is for a cell in which only javac or kotlinc runs, which must be given the options. A JDK from
// 19 on then keeps the compiler's own classes ready, which saves a quarter of its time or more.
func (c Cell) WithCompilerCache(compiler string) (_ Cell, options []string) {
	at := slices.IndexFunc(c.tools, func(t Tool) bool { return t.javaRelease >= 19 })
	if at < 0 || runtime.GOOS == "windows" { // where kotlinc would split the options
		return c, nil
	}
	dir, isThere := keptCache(fmt.Sprint(compiler, "-", c.tools[at].javaRelease))
	if !isThere {
		return c, nil
	}
	c.shared = []string{dir}
	archive := filepath.Join(dir, "classes.jsa")
	return c, []string{"-J-Xlog:disable", "-J-XX:+AutoCreateSharedArchive", "-J-XX:SharedArchiveFile=" + archive}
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
