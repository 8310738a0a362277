package class

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/confine"
)

// Progress shows how far the judging has come.
type Progress struct {
	Status func(text string) // replaces the last one
	Line   func(text string) // on a learner who has been judged
}

// Judge judges each waiting learner in turn, with a checker that is open.
func (c *Class) Judge(ctx context.Context, with *checker.Checker, progress Progress) {
	var builds []func() built
	for _, submission := range c.Waiting {
		builds = append(builds, sync.OnceValue(func() built { return build(with, submission) }))
	}
	for i := range builds {
		place := fmt.Sprintf("%d/%d %s: ", i+1, len(builds), c.Waiting[0].Name())
		progress.Status(place + c.Lang.Say("빌드하는 중", "building"))
		b := builds[i]()
		builds[i] = nil
		// The next learner builds while this one plays. A coach's own build may share a daemon or a port.
		if len(with.Command) == 0 && i+1 < len(builds) {
			go builds[i+1]()
		}
		report, err := b.judge(ctx, func(text string) { progress.Status(place + text) })
		// Shield never returns after a signal, so a learner whose check was interrupted is not recorded.
		_ = with.Guard.Shield(func() error {
			progress.Status("")
			progress.Line(place + c.summary(c.Add(report, err)) + b.recognised)
			return nil
		})
	}
}

// built is a submission that is ready to be judged, or that has a reason not to be.
type built struct {
	solution   *checker.Solution
	err        error
	recognised string
	unpacked   confine.Room // to remove
}

func build(with *checker.Checker, s Submission) (b built) {
	dir, err := s.Path, s.checkReadable()
	if archive := s.archive(); err == nil && archive != "" {
		if b.unpacked, err = with.NewRoom(); err == nil {
			dir, err = unpack(archive, b.unpacked, with.Guard)
		}
	}
	inside := strings.NewReplacer(dir+string(filepath.Separator), "", dir+")", ".)")
	if err == nil {
		b.solution, err = with.Build(dir, func(project string) {
			b.recognised = " · " + label.Printable(inside.Replace(project))
		})
	}
	if err != nil {
		b.err = errors.New(inside.Replace(phrase.Of(err).In(with.Lang)))
	}
	return b
}

func (b built) judge(ctx context.Context, status func(text string)) (check.Report, error) {
	defer b.unpacked.Remove()
	if b.err != nil {
		return check.Report{}, b.err
	}
	defer b.solution.Close()
	return b.solution.Judge(ctx, status)
}
