package watch_test

import (
	"context"
	"fmt"
	"io/fs"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"dari/internal/tool/checker/watch"
)

// disk is a folder that can be written while it is read.
type disk struct {
	sync.Mutex
	files fstest.MapFS
}

func (d *disk) Open(name string) (fs.File, error) {
	d.Lock()
	defer d.Unlock()
	return d.files.Open(name)
}

func (d *disk) write(name string) {
	d.Lock()
	defer d.Unlock()
	d.files[name] = &fstest.MapFile{ModTime: time.Now()}
}

// saves names the file that is saved at each second.
type saves map[time.Duration]string

func TestEverySaveAndNothingElseRunsTheJobAgain(t *testing.T) {
	for name, c := range map[string]struct {
		saves        saves // the build takes 2 s, and the check 2 s more
		built, wrote string
		runs         int
	}{
		"no save":                   {runs: 1},
		"a save":                    {saves: saves{10: "src/Main.java"}, runs: 2},
		"a save during the check":   {saves: saves{3: "src/Main.java"}, runs: 2},
		"a second during the build": {saves: saves{10: "src/Main.java", 11: "src/Main.java"}, runs: 3},
		"hidden files and backups": {
			saves: saves{10: ".git/index", 20: "Main.java~", 30: "__pycache__/a.pyc"}, runs: 1,
		},
		"what the build writes":   {built: "Main.class", saves: saves{10: "src/Main.java"}, runs: 2},
		"what an IDE builds too":  {built: "Main.class", saves: saves{10: "Main.class"}, runs: 3},
		"what the program writes": {wrote: "game.log", runs: 2},
	} {
		synctest.Test(t, func(t *testing.T) {
			folder := &disk{files: fstest.MapFS{"src/Main.java": {}}}
			for at, file := range c.saves {
				time.AfterFunc(at*time.Second+time.Millisecond, func() { folder.write(file) })
			}
			work := func(file string) {
				time.Sleep(2 * time.Second)
				if file != "" {
					folder.write(file)
				}
			}
			ctx, stop := context.WithTimeout(t.Context(), time.Minute)
			defer stop()
			runs := 0
			assert.NoError(t, watch.Run(ctx, folder, func(built func()) error {
				runs++
				work(c.built)
				built()
				work(c.wrote)
				return nil
			}))
			assert.Equal(t, c.runs, runs, name)
		})
	}
}

// slowDisk takes a while over each file, on the clock of the test's bubble.
type slowDisk struct {
	disk
	busy time.Duration
}

func (d *slowDisk) Open(name string) (fs.File, error) {
	const each = 10 * time.Microsecond
	time.Sleep(each)
	d.busy += each
	return d.disk.Open(name)
}

func TestALargeFolderCostsLittleWhileIdleAndNoSaveIsMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := &slowDisk{disk: disk{files: fstest.MapFS{"src/Main.java": {}}}}
		for i := range 5000 {
			folder.write(fmt.Sprintf("build/%d.class", i))
		}
		ctx, stop := context.WithTimeout(t.Context(), 30*time.Second)
		defer stop()
		start := time.Now()
		time.AfterFunc(17*time.Second, func() { folder.write("src/Main.java") })
		time.AfterFunc(20*time.Second, func() { folder.write("src/New.java") })
		var runs []time.Duration
		assert.NoError(t, watch.Run(ctx, folder, func(func()) error {
			runs = append(runs, time.Since(start))
			if len(runs) == 2 {
				const whileIdle, aroundJobs = 17 * time.Second / 20, 400 * time.Millisecond
				assert.Less(t, folder.busy, whileIdle+aroundJobs, "5% while idle, and two scans around each job")
			}
			return nil
		}))
		if assert.Len(t, runs, 3) {
			assert.Less(t, runs[1], 18*time.Second)
		}
	})
}
