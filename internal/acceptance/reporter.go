package acceptance

import (
	"errors"
	"fmt"

	"github.com/cucumber/godog"
)

// reporter brings gomock's own words into godog's report. During a step it fails that step. An After
// hook fails a scenario only by returning an error, so what is said afterwards is kept for it.
type reporter struct {
	step       godog.TestingT // nil once the steps are over
	afterwards error
}

func (r *reporter) Errorf(format string, args ...any) {
	if r.step == nil {
		r.afterwards = errors.Join(r.afterwards, fmt.Errorf(format, args...))
		return
	}
	r.step.Errorf(format, args...)
}

func (r *reporter) Fatalf(format string, args ...any) {
	if r.Errorf(format, args...); r.step != nil {
		r.step.FailNow()
	}
}
