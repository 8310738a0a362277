// Package folder gives each game a copy of the learner's folder to run in. So games cannot disturb each
// other, and nothing that a game can write leads to an original.
package folder

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"dari/internal/tool"
	"dari/internal/tool/checker/confine"
)

// Copies makes the copies of one folder. A copy that a game has left as it was serves the next game too.
type Copies struct {
	Origin  string // the learner's folder, as confine.Resolve gives it
	Built   string // if set, a copy in which the build has run, and which is copied instead
	Scratch string // the folder to keep them in
	Guard   tool.Guard
	// HasSandbox says that a game cannot write through a link, so what is large need not be copied.
	HasSandbox bool
	// IsForBuild has it copied all the same, since a build writes where its large entries are.
	IsForBuild bool
	// IsProject says that the program finds its installed packages without a copy of them.
	IsProject bool

	prepare sync.Once
	planned plan
	err     error
	lent    chan struct{} // has room for as many copies as the disk is asked to hold

	lock sync.Mutex
	idle []made
}

// made is a copy, with what it held when it was made.
type made struct {
	room   confine.Room
	stamps map[string]stamp
}

// Loan is the folder of one game.
type Loan struct {
	Room   confine.Room // which holds Dir
	Dir    string
	Linked []string // the originals that it must be able to read
	Return func()
	// Reuse gives the copy the files of another game. It fails if anything of the last game would be left.
	Reuse func(files map[string]string) bool

	origin, shownAs string
}

// AsOriginal names the learner's own folder wherever a text, such as a stack trace, names the copy.
func (l Loan) AsOriginal(text string) string {
	text = strings.ReplaceAll(text, l.Dir, l.shownAs)
	return strings.ReplaceAll(text, filepath.ToSlash(l.Dir), filepath.ToSlash(l.shownAs))
}

// Lend returns a copy that has the given files too. Of a large folder there are few copies, so it may wait.
func (c *Copies) Lend(files map[string]string) (Loan, error) {
	c.prepare.Do(func() {
		c.planned, c.err = c.newPlan()
		c.lent = make(chan struct{}, 2*mostBytes/min(c.planned.bytes+1, mostBytes))
	})
	if c.err != nil {
		return Loan{}, c.err
	}
	c.lent <- struct{}{}
	taken, err := c.take(files)
	loan := Loan{Room: taken.room, Dir: c.dirIn(taken.room), Linked: c.planned.large, origin: c.Origin, shownAs: c.Origin}
	loan.Return = sync.OnceFunc(func() {
		c.keepOrRemove(taken, err == nil && len(files) == 0)
		<-c.lent
	})
	stamps := taken.stamps
	if len(files) > 0 {
		stamps = stampsOf(string(taken.room))
	}
	loan.Reuse = func(next map[string]string) bool {
		isLeft := func(name string) bool { _, isReplaced := next[name]; return !isReplaced }
		if slices.ContainsFunc(slices.Collect(maps.Keys(files)), isLeft) || !maps.Equal(stamps, stampsOf(string(taken.room))) {
			return false
		}
		files = next
		if len(files) == 0 {
			return true
		}
		err := c.Guard.Shield(func() error { return writeAll(loan.Dir, files) })
		stamps = stampsOf(string(taken.room))
		return err == nil
	}
	if confine.IsIn(c.Scratch, c.Origin) {
		loan.shownAs = "." // the path of an unpacked archive would tell a reader nothing
	}
	if err != nil {
		loan.Return()
	}
	return loan, err
}

// A copy has its original's name.
func (c *Copies) dirIn(room confine.Room) string { return room.Path("in", filepath.Base(c.Origin)) }

func (c *Copies) take(files map[string]string) (taken made, err error) {
	c.lock.Lock()
	if last := len(c.idle) - 1; last >= 0 {
		taken, c.idle = c.idle[last], c.idle[:last]
	}
	c.lock.Unlock()
	// A signal must not remove the folder while it is being filled. The shield also keeps a process from
	// being started while a program's file is open for writing.
	err = c.Guard.Shield(func() (err error) {
		if taken.room == "" {
			if taken.room, err = confine.NewRoom(c.Scratch); err != nil {
				return err
			}
			err = c.planned.copyTo(c.dirIn(taken.room))
			taken.stamps = stampsOf(string(taken.room))
		}
		return errors.Join(err, writeAll(c.dirIn(taken.room), files))
	})
	return taken, err
}

func (c *Copies) keepOrRemove(taken made, mayBeClean bool) {
	if !mayBeClean || !maps.Equal(taken.stamps, stampsOf(string(taken.room))) {
		taken.room.Remove()
		return
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	c.idle = append(c.idle, taken)
}

// Close removes the copies, which must all have been returned.
func (c *Copies) Close() {
	for _, kept := range c.idle {
		kept.room.Remove()
	}
}

type stamp struct {
	modified, size int64
	mode           fs.FileMode
}

func stampsOf(dir string) map[string]stamp {
	stamps := map[string]stamp{}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil // what cannot be read has no stamp
		}
		if info, err := entry.Info(); err == nil && entry.IsDir() {
			stamps[path] = stamp{mode: info.Mode()}
		} else if err == nil {
			stamps[path] = stamp{info.ModTime().UnixNano(), info.Size(), info.Mode()}
		}
		return nil
	})
	return stamps
}
