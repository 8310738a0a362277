package folder

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/confine"
)

// A folder with more than this to copy is refused.
const (
	mostEntries = 50_000
	mostBytes   = 512 << 20
)

// In a sandbox, a file of this size is linked and not copied, and so is a folder at the top with this much.
const (
	largeEntries = 2000
	largeBytes   = 32 << 20
)

var installedPackages = []string{"node_modules", "venv", ".venv"}

// plan says how to make a copy.
type plan struct {
	entries []entry
	bytes   int64
	large   []string
}

type entry struct {
	name, from string
	info       fs.FileInfo // or nil for a link, which leads to from
}

// planner adds to a plan until that is over its limits.
type planner struct {
	plan
	*Copies
	source      string
	mostEntries int
	mostBytes   int64
}

func (p *planner) isOver() bool { return len(p.entries) > p.mostEntries || p.bytes > p.mostBytes }

func (c *Copies) linksLarge() bool { return c.HasSandbox && !c.IsForBuild }

func (c *Copies) newPlan() (plan, error) {
	p := planner{Copies: c, source: cmp.Or(c.Built, c.Origin), mostEntries: mostEntries, mostBytes: mostBytes}
	if resolved, _ := confine.Resolve(p.source); resolved != p.source {
		return plan{}, phrase.Errorf("폴더가 없어졌습니다", "the folder is gone") // a build may have put a link there
	}
	tops, err := os.ReadDir(p.source)
	for _, top := range tops {
		name, from := top.Name(), filepath.Join(p.source, top.Name())
		hasPackages := top.IsDir() && slices.Contains(installedPackages, name)
		switch {
		case c.linksLarge() && top.IsDir() && (hasPackages || p.isLarge(name, from)):
			p.linkLarge(name, from)
		case !hasPackages || !c.IsProject:
			p.add(name, from)
		}
	}
	if p.isOver() {
		err = phrase.Errorf(
			"폴더가 너무 커서 복사할 수 없습니다. 적어도 %d MiB, 항목 %s개인데 한도는 %d MiB, %s개입니다. 프로그램만 든 폴더에서 실행하세요",
			"the folder is too large to copy: it has at least %d MiB in %s entries, "+
				"and the limit is %d MiB or %s entries; use a folder that holds only the program",
			p.bytes>>20, label.Grouped(len(p.entries)), mostBytes>>20, label.Grouped(mostEntries))
	}
	return p.plan, err
}

func (p *planner) isLarge(name, from string) bool {
	trial := planner{Copies: p.Copies, source: p.source, mostEntries: largeEntries, mostBytes: largeBytes}
	trial.add(name, from)
	return trial.isOver() && !confine.IsIn(from, p.Scratch)
}

func (p *planner) linkLarge(name, from string) {
	p.entries, p.large = append(p.entries, entry{name: name, from: from}), append(p.large, from)
}

// add leaves out what cannot be read, since a game could not have read it either.
func (p *planner) add(name, from string) {
	info, err := os.Lstat(from)
	if err == nil && info.Mode()&fs.ModeIrregular != 0 {
		info, err = os.Stat(from) // a junction, on Windows
	}
	switch {
	case err != nil || p.isOver() || filepath.Base(name) == ".git" || from == p.Scratch:
	case info.Mode()&fs.ModeSymlink != 0:
		p.addLink(name, from)
	case info.IsDir():
		p.entries = append(p.entries, entry{name, from, info})
		below, _ := os.ReadDir(from)
		for _, inner := range below {
			p.add(filepath.Join(name, inner.Name()), filepath.Join(from, inner.Name()))
		}
	case info.Mode().IsRegular() && p.linksLarge() && info.Size() > largeBytes:
		p.linkLarge(name, from)
	case info.Mode().IsRegular():
		p.entries, p.bytes = append(p.entries, entry{name, from, info}), p.bytes+info.Size()
	}
}

// A link to something inside the folder leads to the copy's own. One that leads out is left to the sandbox, and
// without a sandbox what it leads to is copied.
func (p *planner) addLink(name, from string) {
	target, err := filepath.EvalSymlinks(from)
	switch {
	case err != nil:
	case confine.IsIn(p.source, target):
		inside, _ := filepath.Rel(filepath.Join(p.source, filepath.Dir(name)), target) // both are absolute
		p.entries = append(p.entries, entry{name: name, from: inside})
	case p.HasSandbox:
		p.entries = append(p.entries, entry{name: name, from: target})
	case !confine.IsIn(target, from):
		p.add(name, target)
	}
}

func (p plan) copyTo(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, e := range p.entries {
		var err error
		switch to := filepath.Join(dir, e.name); {
		case e.info == nil:
			err = os.Symlink(e.from, to)
		case e.info.IsDir():
			err = os.Mkdir(to, 0o777)
		default:
			err = copyFile(e.from, to, e.info)
		}
		// A game could not have read a file that is gone or forbidden either.
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return err
		}
	}
	return nil
}

// copyFile keeps the file's time, so that any later write shows.
func copyFile(from, to string, info fs.FileInfo) error {
	original, err := os.Open(from)
	if err != nil {
		return err
	}
	defer original.Close()
	copied, err := os.OpenFile(to, os.O_CREATE|os.O_WRONLY, info.Mode().Perm())
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, original)
	if err := errors.Join(err, copied.Close()); err != nil {
		return err
	}
	return os.Chtimes(to, info.ModTime(), info.ModTime())
}
