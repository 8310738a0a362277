package suite

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"sync"

	"dari/internal/transcript"

	"github.com/cucumber/godog"
)

// Scene is the stage of one scenario: steps are defined on it, and leave their transcript in it.
type Scene struct {
	Transcript transcript.Transcript

	ctx      context.Context
	tags     []string
	patterns []*regexp.Regexp
	cleanups []func() error
	godog    *godog.ScenarioContext
}

// godog defines every step anew for every scenario; compiling each pattern once keeps that cheap.
var compiled sync.Map

// Step defines a step. The pattern must match the whole text, and godog fills the function's
// parameters from its groups.
func (s *Scene) Step(pattern string, function any) {
	cached, known := compiled.Load(pattern)
	if !known {
		cached = regexp.MustCompile("^" + pattern + "$")
		compiled.Store(pattern, cached)
	}
	expression := cached.(*regexp.Regexp)
	s.patterns = append(s.patterns, expression)
	if s.godog != nil {
		s.godog.Step(expression, function)
	}
}

// Context ends when the run is interrupted.
func (s *Scene) Context() context.Context { return s.ctx }

// HasTag reports whether the running scenario has the tag, such as "@bridge".
func (s *Scene) HasTag(tag string) bool { return slices.Contains(s.tags, tag) }

// Cleanup runs after the scenario. Its error fails a scenario that had passed.
func (s *Scene) Cleanup(cleanup func() error) { s.cleanups = append(s.cleanups, cleanup) }

func (s *Scene) close() error {
	var err error
	for _, cleanup := range slices.Backward(s.cleanups) {
		err = errors.Join(err, cleanup())
	}
	return err
}

// Patterns lists the steps that define defines.
func Patterns(define func(*Scene)) []*regexp.Regexp {
	var scene Scene
	define(&scene)
	return scene.patterns
}
