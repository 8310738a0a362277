package folder

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// An entry of the folder is linked, not copied, if it is larger than this, or once four times this has been copied.
const (
	mostFiles = 1000
	mostBytes = 32 << 20
)

// plan says how to make a copy.
type plan struct {
	source, home   string
	canLink        bool
	isWhole        bool
	copied, linked []string // relative to the source
	copiedBytes    int64
}

func (c *Copies) newPlan() (p plan, err error) {
	if c.Home == "" {
		return p, errors.New("there is no temporary folder")
	}
	p = plan{home: c.Home, canLink: !c.HasNoLinks && canLink(c.Home), isWhole: c.IsWhole}
	whole, err := filepath.Abs(c.Source)
	if err != nil {
		return p, err
	}
	p.source, err = filepath.EvalSymlinks(whole)
	if err != nil {
		return p, err
	}
	err = p.divide(".")
	return p, err
}

func canLink(home string) bool {
	trial := filepath.Join(home, "trial")
	defer os.Remove(trial)
	_ = os.Symlink(home, trial) // reading it shows whether it was made
	_, err := os.Readlink(trial)
	return err == nil
}

// linkEntries makes a folder with a link to each entry of another but one. What cannot be listed is left out.
func linkEntries(from, into, but string) error {
	err := os.MkdirAll(into, 0o777)
	entries, _ := os.ReadDir(from)
	for _, entry := range entries {
		if name := entry.Name(); err == nil && name != but {
			err = os.Symlink(filepath.Join(from, name), filepath.Join(into, name))
		}
	}
	return err
}

// divide copies a large folder at the top in part, so that a scratch file beside its large entries is a game's own.
func (p *plan) divide(dir string) error {
	entries, err := os.ReadDir(filepath.Join(p.source, dir))
	for _, entry := range entries {
		name := filepath.Join(dir, entry.Name())
		isFull := len(p.copied) > 4*mostFiles || p.copiedBytes > 4*mostBytes
		if isFull || name == ".git" || name == "node_modules" {
			p.linked = append(p.linked, name)
			continue
		}
		switch paths, bytes, isSmall := p.measure(name); {
		case isSmall:
			p.copied, p.copiedBytes = append(p.copied, paths...), p.copiedBytes+bytes
		case dir == "." && len(paths) > 1 && len(paths) <= mostFiles:
			p.copied = append(p.copied, name)
			_ = p.divide(name) // what cannot be listed, a game could not read either
		default:
			p.linked = append(p.linked, name)
		}
	}
	return err
}

func (p *plan) measure(name string) (paths []string, bytes int64, isSmall bool) {
	err := filepath.WalkDir(filepath.Join(p.source, name), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if info, err := entry.Info(); err == nil {
			bytes += info.Size()
		}
		relative, _ := filepath.Rel(p.source, path) // it lies below
		paths = append(paths, relative)
		if len(paths) > mostFiles || bytes > mostBytes || path == p.home {
			return errors.ErrUnsupported
		}
		return nil
	})
	return paths, bytes, err == nil
}

var goesUp = regexp.MustCompile(`(?:^|[^.\w])\.\.(?:[/\\]|$)`)

// move returns the command as it must be given in a copy. Without links, that is possible only if the
// copy has everything, and a path through .. is an argument of its own.
func (p plan) move(command []string) (moved []string, isMovable bool) {
	if p.canLink || p.isWhole {
		return command, true
	}
	for _, arg := range command {
		if whole := filepath.Join(p.source, arg); strings.HasPrefix(arg, "..") && exists(whole) {
			arg = whole
		}
		moved = append(moved, arg)
	}
	isLeftOut := func(name string) bool { return name != ".git" }
	return moved, !slices.ContainsFunc(p.linked, isLeftOut) && !slices.ContainsFunc(moved, goesUp.MatchString)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func temporaryOf(root string) string { return filepath.Join(root, "tmp") }

// copy makes a copy that has the source's name, in a new root.
func (p plan) copy() (root, dir string, err error) {
	root, err = os.MkdirTemp(p.home, "")
	if err != nil {
		return "", "", err
	}
	top := filepath.Join(root, "in")
	dir = filepath.Join(top, filepath.Base(p.source))
	if p.canLink && !p.isWhole {
		dir, err = p.mirrorAbove(top)
	}
	if err := errors.Join(err, os.MkdirAll(dir, 0o777), os.Mkdir(temporaryOf(root), 0o777)); err != nil {
		return "", "", err
	}
	for _, name := range p.copied {
		err := p.copyEntry(filepath.Join(p.source, name), filepath.Join(dir, name))
		// A game could not have read a file that is gone or forbidden either.
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return "", "", err
		}
	}
	for _, name := range p.linked {
		err = errors.Join(err, p.link(filepath.Join(p.source, name), filepath.Join(dir, name)))
	}
	return root, dir, err
}

// mirrorAbove makes the folders above the source under top, with links to all else that they hold, so that
// ../main.py is still there. It returns the place of the source among them.
func (p plan) mirrorAbove(top string) (dir string, err error) {
	mirror := func(path string) string { return filepath.Join(top, path[len(filepath.VolumeName(path)):]) }
	for path := p.source; err == nil && path != filepath.Dir(path); path = filepath.Dir(path) {
		err = linkEntries(filepath.Dir(path), mirror(filepath.Dir(path)), filepath.Base(path))
	}
	return mirror(p.source), err
}

func (p plan) link(target, path string) error {
	if !p.canLink {
		return nil
	}
	return os.Symlink(target, path)
}

func (p plan) copyEntry(from, to string) error {
	info, err := os.Lstat(from)
	if err == nil && !p.canLink {
		info, err = os.Stat(from)
	}
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return os.Mkdir(to, 0o777)
	case info.Mode().IsRegular():
		return copyFile(from, to, info)
	}
	// A link to something inside the folder leads to the copy's own.
	target, err := filepath.EvalSymlinks(from)
	if err == nil && target != from && strings.HasPrefix(target, p.source+string(filepath.Separator)) {
		target, err = filepath.Rel(filepath.Dir(from), target)
	}
	if err != nil {
		return fs.ErrNotExist // a link that leads nowhere is left out
	}
	return p.link(target, to)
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
		stamps[path] = stamp{mode: entry.Type()}
		if !entry.Type().IsRegular() {
			return nil
		}
		if info, err := entry.Info(); err == nil {
			stamps[path] = stamp{info.ModTime().UnixNano(), info.Size(), info.Mode()}
		}
		return nil
	})
	return stamps
}
