package kata

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"dari/internal/save"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/class"
)

// A class's build may take this many times --timeout, unless --build-timeout says otherwise.
const timeoutsPerBuild = 12

func (o *checkOptions) readClassFlags() error {
	switch {
	case o.class == "" && o.format == "csv":
		return errors.New("--format csv is a grid of learners, so it needs --class")
	case o.class == "" && o.out != "":
		return errors.New("--out writes the reports of a class, so it needs --class")
	case o.class != "" && (o.Next || o.watch != ""):
		return errors.New("--next and --watch are for one learner, and do not go with --class")
	case o.class != "" && o.BuildTimeout == 0:
		o.BuildTimeout = timeoutsPerBuild * o.Timeout
	}
	return nil
}

// runClass judges each learner, and writes what was found even if a signal cuts it short.
func (o checkOptions) runClass(ctx context.Context) error {
	submissions, err := o.learners()
	if err != nil {
		return err
	}
	o.IsClass, o.Private = true, []string{o.class, o.out}
	for _, s := range submissions {
		if _, err := os.Readlink(s.Path); err == nil {
			o.Private = append(o.Private, s.Path) // it lies elsewhere
		}
	}
	closeAll, err := o.Open()
	if err != nil {
		return err
	}
	defer closeAll()
	out := reportsIn(o.out)
	if o.out != "" {
		// An unusable --out folder is better reported now than after the last learner.
		if err := os.MkdirAll(o.out, 0o777); err != nil {
			return fmt.Errorf("--out: %w", err)
		}
		unlock, err := out.Lock()
		if err == nil {
			defer unlock()
			err = out.Check(class.FileNames(submissions)...)
		}
		if err != nil {
			return fmt.Errorf("--out: %s", phrase.Of(err).In(o.Lang))
		}
	}

	judged, status := &class.Class{Check: o.Check, Waiting: submissions}, statusLine(o.Stderr)
	var unwritten error
	// A signal undoes the latest change first, so this comes after the programs have been stopped.
	show, _ := o.System.Guard.Do(func() error { return nil }, func() {
		status("")
		if len(judged.Learners) > 0 {
			unwritten = o.writeClass(*judged)
		}
	})
	judged.Judge(ctx, &o.Checker, class.Progress{Status: status, Line: o.tell})
	if o.out != "" {
		err = o.System.Guard.Shield(func() error { return writeReports(*judged, out) })
	}
	show()
	if err := errors.Join(err, unwritten); err != nil || judged.HasPassed() {
		return err
	}
	return errRed
}

func (o checkOptions) tell(line string) { fmt.Fprintln(o.Stderr, line) }

func reportsIn(path string) save.Folder { return save.Folder{Path: path, Command: "kata check"} }

// learners are the submissions under --class, except the features and the reports of this run or an earlier one.
func (o checkOptions) learners() (learners []class.Submission, err error) {
	all, others, err := class.Submissions(o.class)
	if err != nil {
		return nil, fmt.Errorf("--class: %w", err)
	}
	if isDeepInside(o.out, o.class) {
		return nil, fmt.Errorf("--out: %s is inside a folder that counts as a learner; choose one outside %s",
			o.out, o.class)
	}
	for _, name := range others {
		o.tell(o.Lang.Say("%s은(는) 폴더나 .zip이 아니어서 검사하지 않습니다.", "%s is left out: it is no folder and no .zip.", name))
	}
	for _, s := range all {
		flag := "--out"
		switch entries, _ := os.ReadDir(s.Path); {
		case isSameFolder(s.Path, o.features):
			flag = "--features"
		case reportsIn(s.Path).IsInUse():
		case !isSameFolder(s.Path, o.out):
			learners = append(learners, s)
			continue
		case len(entries) > 0:
			return nil, fmt.Errorf("--out: %s is a learner's folder; choose a new one", o.out)
		}
		o.tell(o.Lang.Say("%s 폴더는 %s에 지정한 폴더라서 학습자로 보지 않습니다.",
			"%s is the folder of %s, so it is not taken for a learner.", s.Name(), flag))
	}
	if len(learners) == 0 {
		return nil, fmt.Errorf("--class: %s has no learners; each needs a folder or a .zip directly under it", o.class)
	}
	return learners, nil
}

func isDeepInside(out, class string) bool {
	absolute, err := filepath.Abs(out)
	if out == "" || err != nil {
		return false
	}
	for dir := filepath.Dir(absolute); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if isSameFolder(filepath.Dir(dir), class) {
			return !strings.HasPrefix(filepath.Base(dir), ".")
		}
	}
	return false
}

func isSameFolder(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func (o checkOptions) writeClass(judged class.Class) (err error) {
	switch o.format {
	case "csv":
		err = judged.WriteCSV(o.Stdout)
	case "json":
		err = judged.WriteJSON(o.Stdout)
	case "junit":
		err = judged.WriteJUnit(o.Stdout)
	default:
		_, err = io.WriteString(o.Stdout, judged.Text(o.columns))
	}
	if buffer, ok := o.Stdout.(interface{ Flush() error }); ok && err == nil {
		err = buffer.Flush()
	}
	if len(judged.Waiting) > 0 {
		total := len(judged.Learners) + len(judged.Waiting)
		fmt.Fprintln(o.Stderr, o.Lang.Say("%[2]d명 가운데 %[1]d명까지 검사하고 중단했습니다.",
			"The check was interrupted after %d of %d learners.", len(judged.Learners), total))
	}
	return err
}

func writeReports(judged class.Class, out save.Folder) error {
	files, err := judged.Files(time.Now())
	if err == nil {
		err = out.Write(files)
	}
	if err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	return nil
}
