// Package checker judges a solution from outside. Each stage hands a plain value to the next:
//
//	a folder ─ project ─> a built program ─ process, in a folder ─> games ─ steps, check ─> a report
//
// The games are a kata's probes, a standin puts each into its scene, and class gathers many reports.
package checker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"dari/internal/text/phrase"
	"dari/internal/tool"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/folder"
	"dari/internal/tool/checker/process"
	"dari/internal/tool/checker/project"
	"dari/internal/tool/checker/standin"
)

// Checker judges any number of solutions by one kata. Once it is open, it is safe for concurrent use.
type Checker struct {
	check.Check
	Command   []string // that starts a solution; without one, its project is recognised
	BuildLine string   // for the shell, before the command
	StandIns  []string // their languages, for the command
	Guard     tool.Guard

	Timeout, BuildTimeout time.Duration
	// IsBlind does without /proc, pseudo-terminals and links, as a check on Windows must.
	IsBlind bool

	scratch  string
	standIns map[string]func() (standin.StandIn, error)
}

// Open makes the temporary folder that all the solutions share, with the command's stand-ins in it.
func (c *Checker) Open() (closeAll func(), err error) {
	c.scratch, closeAll, err = process.NewScratch(c.Guard)
	switch {
	case err != nil && len(c.Command) > 0 && len(c.StandIns) == 0:
		c.scratch = ""
		return func() {}, nil // most programs can be checked with nowhere to write
	case err != nil:
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	c.standIns = map[string]func() (standin.StandIn, error){}
	for _, language := range standin.Languages() {
		c.standIns[language] = sync.OnceValues(func() (standin.StandIn, error) { return c.install(language) })
	}
	for _, language := range c.StandIns {
		if _, err := c.standIns[language](); err != nil {
			closeAll()
			return nil, fmt.Errorf("--stand-in: %w", err)
		}
	}
	return closeAll, nil
}

func (c *Checker) install(language string) (installed standin.StandIn, err error) {
	// A signal must not remove the folder while it is being filled.
	err = c.Guard.Shield(func() (err error) {
		installed, err = standin.Write(language, filepath.Join(c.scratch, language))
		if err != nil {
			return err
		}
		return installed.Compile()
	})
	return installed, err
}

// NewFolder makes an empty folder that is removed when the checker is closed, if not before.
func (c *Checker) NewFolder() (dir string, err error) {
	if c.scratch == "" {
		return "", errors.New("there is no temporary folder")
	}
	err = c.Guard.Shield(func() (err error) {
		dir, err = os.MkdirTemp(c.scratch, "")
		return err
	})
	return dir, err
}

// Solution is a program that is ready to be judged.
type Solution struct {
	check     check.Check
	processes *process.Driver
	notes     []string
	folders   []string // to remove
}

// Build builds the solution in a folder. It tells what it has recognised there, if there is no command.
// An error means that there is no verdict.
func (c *Checker) Build(dir string, tell func(project string)) (*Solution, error) {
	home, _ := c.NewFolder() // without one, the games take turns
	s := &Solution{check: c.Check, folders: []string{home}, processes: &process.Driver{
		Command: c.Command, Dir: dir, Scratch: c.scratch, Guard: c.Guard, Lang: c.Lang,
		Timeout: c.Timeout, BuildTimeout: c.BuildTimeout, IsBlind: c.IsBlind,
		Folders: &folder.Copies{Source: cmp.Or(dir, "."), Home: home, Guard: c.Guard, HasNoLinks: c.IsBlind},
	}}
	s.processes.Folders.IsTemporary = c.scratch != "" && strings.HasPrefix(dir, c.scratch)
	var err error
	if len(c.Command) > 0 {
		err = c.buildAsTold(s.processes)
	} else {
		err = c.buildProject(s, tell)
	}
	if err != nil {
		s.Close()
		return nil, errors.New(phrase.Of(err).In(c.Lang))
	}
	return s, nil
}

func (c *Checker) buildAsTold(processes *process.Driver) error {
	for _, language := range c.StandIns {
		installed, _ := c.standIns[language]() // Open has seen to it
		processes.RunSettings = append(processes.RunSettings, installed.RunSettings()...)
		processes.BuildSettings = append(processes.BuildSettings, installed.BuildSettings()...)
	}
	if c.BuildLine == "" {
		return nil
	}
	return processes.Build(c.BuildLine)
}

func (c *Checker) buildProject(s *Solution, tell func(project string)) error {
	processes := s.processes
	found, err := project.Find(processes.Folders.Source)
	if err != nil {
		return err
	}
	tell(found.String())
	out, err := c.NewFolder()
	if err != nil {
		return err
	}
	s.folders = append(s.folders, out)
	processes.Dir = found.Dir
	program, err := found.Build(project.Workshop{
		Out:     out,
		StandIn: func(language string) (standin.StandIn, error) { return c.standIns[language]() },
		Run: func(settings []standin.Setting, args ...string) (string, error) {
			processes.BuildSettings = append(process.TemporaryIn(out), process.JavaInUTF8)
			processes.BuildSettings = append(processes.BuildSettings, settings...)
			return processes.RunTool(args...)
		},
	})
	for _, note := range program.Notes {
		s.notes = append(s.notes, note.In(c.Lang))
	}
	processes.Command, processes.RunSettings = program.Command, program.Settings
	processes.UsesPipes = true // on every system, so that the verdict is the same on each
	processes.Folders.Source, processes.Folders.Files, processes.Folders.IsWhole = found.Dir, program.Files, true
	return err
}

// Judge plays the kata, and shows its progress through status. An error means that there is no verdict.
func (s *Solution) Judge(ctx context.Context, status func(text string)) (check.Report, error) {
	status(s.check.Lang.Say("프로그램을 켜는 중", "starting the program"))
	s.check.Driver = s.processes
	s.check.Progress = func(done, total int, rule string) {
		status(fmt.Sprintf("[%-20s] %d/%d  %s", strings.Repeat("#", 20*done/total), done, total, rule))
	}
	report, err := s.check.Run(ctx)
	report.Notes = slices.Concat(s.notes, s.processes.Notes())
	return report, err
}

// Close stops what the build has left running, and removes what it and the games have written.
func (s *Solution) Close() {
	s.processes.Close()
	for _, dir := range s.folders {
		_ = os.RemoveAll(dir) // what is left goes when the checker is closed
	}
}
