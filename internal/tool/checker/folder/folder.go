// Package folder gives each game a copy of the learner's folder to run in. So games cannot disturb each
// other, and neither a game nor a scenario's file changes the learner's own.
package folder

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"dari/internal/text/phrase"
	"dari/internal/tool"
)

// Copies makes the copies of one folder. A copy that a game has left as it was serves the next game too.
type Copies struct {
	Source string
	Home   string // an empty folder to keep them in; without one, games take turns in the source
	Guard  tool.Guard
	// IsWhole says that the program needs nothing outside the folder, nor what is too large to copy.
	IsWhole bool
	// IsTemporary says that the source's path would tell a reader nothing, as that of an unpacked archive.
	IsTemporary bool
	// Files are written into every copy.
	Files map[string]string
	// HasNoLinks does without links, as Windows must outside its developer mode.
	HasNoLinks bool

	prepare sync.Once
	plan    plan
	err     error

	lock     sync.Mutex
	idle     []made
	inSource sync.Mutex
}

// made is a copy, with what it held when it was made.
type made struct {
	root, dir string // the root holds the copy, the folders above it and its temporary folder
	stamps    map[string]stamp
}

// Loan is the folder of one game.
type Loan struct {
	Dir       string
	Temporary string   // a folder for the game's temporary files, unless it runs in the source
	Command   []string // as it must be given there
	Return    func()
	source    string
}

// AsOriginal names the learner's own folder wherever a text, such as a stack trace, names the copy.
func (l Loan) AsOriginal(text string) string {
	if l.source == "" {
		return text
	}
	text = strings.ReplaceAll(text, l.Dir, l.source)
	return strings.ReplaceAll(text, filepath.ToSlash(l.Dir), filepath.ToSlash(l.source))
}

// Lend returns a folder in which the command can run, and that has the given files.
func (c *Copies) Lend(command []string, files map[string]string) (Loan, error) {
	// Work in Home is shielded, so that a signal does not remove it while it is being filled. That also
	// keeps a process from being started while a program's file is open for writing.
	c.prepare.Do(func() {
		c.err = c.Guard.Shield(func() (err error) {
			c.plan, err = c.newPlan()
			return err
		})
	})
	moved, isMovable := c.plan.move(command)
	switch {
	case len(files) > 0 && (c.err != nil || !isMovable):
		return Loan{}, phrase.Errorf(
			"시나리오의 파일을 넣으려면 폴더를 복사해야 하는데 여기서는 할 수 없습니다(%s). -- 뒤의 명령을 빼고 실행해 보세요",
			"a scenario's file needs a copy of the folder, which cannot be made here (%s); try without a command",
			c.obstacle())
	case c.err != nil && c.IsWhole:
		return Loan{}, c.err
	case c.err != nil || !isMovable || len(files) == 0 && buildTool.MatchString(strings.Join(command, " ")+" "):
		c.inSource.Lock()
		return Loan{Dir: c.Source, Command: command, Return: c.inSource.Unlock}, nil
	}
	lent, err := c.take(files)
	loan := Loan{Dir: lent.dir, Temporary: temporaryOf(lent.root), Command: moved, source: c.plan.source}
	loan.Return = func() { c.keepOrRemove(lent, len(files) == 0) }
	if c.IsTemporary {
		loan.source = "."
	}
	return loan, err
}

// A build tool keeps its work by the folder's path, so in each copy it would build again, past the timeout.
var buildTool = regexp.MustCompile(
	`(?:^|[\s/\\])(?:go(?:\.exe)? run|cargo|dotnet|gradlew?|mvnw?|swift)(?:\.exe|\.bat|\.cmd)?\s`)

func (c *Copies) obstacle() phrase.Phrase {
	if c.err != nil {
		return phrase.Of(c.err)
	}
	return phrase.New("폴더가 크거나 명령이 ..을 거치는데 링크를 만들 수 없음",
		"it is large or the command goes through .., and links are not allowed")
}

func (c *Copies) take(files map[string]string) (lent made, err error) {
	c.lock.Lock()
	if last := len(c.idle) - 1; last >= 0 {
		lent, c.idle = c.idle[last], c.idle[:last]
	}
	c.lock.Unlock()
	err = c.Guard.Shield(func() (err error) {
		if lent.dir == "" {
			lent.root, lent.dir, err = c.plan.copy()
			if err != nil {
				return err
			}
			err = writeAll(lent.dir, c.Files)
			lent.stamps = stampsOf(lent.root)
		}
		return errors.Join(err, writeAll(lent.dir, files))
	})
	return lent, err
}

func (c *Copies) keepOrRemove(lent made, mayBeClean bool) {
	if !mayBeClean || !maps.Equal(lent.stamps, stampsOf(lent.root)) {
		_ = os.RemoveAll(lent.root) // what is left goes with Home
		return
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	c.idle = append(c.idle, lent)
}
