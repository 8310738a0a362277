// Package checker judges a solution from outside. Each stage hands a plain value to the next:
//
//	a folder ─ project ─> a built program ─ process, in a folder ─> games ─ steps, check ─> a report
//
// The games are a kata's probes, a standin puts each into its scene, confine keeps builds and games from
// doing harm, and class gathers many reports.
package checker

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"dari/internal/text/phrase"
	"dari/internal/tool"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/confine"
	"dari/internal/tool/checker/process"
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
	// IsBlind does without /proc, pseudo-terminals and the sandbox, as a check on Windows must.
	IsBlind bool
	// SharesNoProcess starts a process for each game, so that tests can hold a shared one to the same verdicts.
	SharesNoProcess bool
	// IsClass says that the solutions are not the user's own, so that a command is confined too.
	IsClass bool
	// IsUnconfined does without the sandbox, and runs builds and commands as the user's shell would.
	IsUnconfined bool
	// Private are folders that no solution may read, though they lie among those of the system.
	Private []string

	scratch  string
	cell     confine.Cell // that each solution's begins as
	tools    *confine.Toolbox
	standIns map[string]func() (standin.StandIn, error)
}

// Open makes the temporary folder that all the solutions share, with the command's stand-ins in it.
// It refuses a class that cannot be confined.
func (c *Checker) Open() (closeAll func(), err error) {
	c.scratch, closeAll, err = process.NewScratch(c.Guard)
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	if err := c.prepareCell(); err != nil {
		closeAll()
		return nil, err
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

func (c *Checker) prepareCell() error {
	if len(c.Command) > 0 && (!c.IsClass || c.IsUnconfined) {
		return nil
	}
	noSandbox := confine.ErrNotLinux
	if !c.IsBlind && !c.IsUnconfined {
		noSandbox = c.Guard.Shield(func() error { return confine.Try(c.scratch) })
	}
	if noSandbox != nil && c.IsClass && !c.IsUnconfined {
		return errors.New(c.Lang.Say(
			"여기서는 제출물을 격리할 수 없습니다: %s.\n"+
				"--unconfined를 붙이면 내 계정의 권한으로 실행합니다. 믿을 수 없는 코드라면 컨테이너 안에서 하세요.",
			"the learners' programs cannot be confined here: %s.\n"+
				"--unconfined runs them with your rights; for a stranger's code, do that in a container.",
			phrase.Of(noSandbox)))
	}
	c.cell, c.tools = confine.New(noSandbox == nil, append(c.Private, c.scratch)...), &confine.Toolbox{}
	// Node looks for this file in every folder above a program, and stops at one that it cannot read.
	for dir := c.scratch; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		c.cell = c.cell.Reading(filepath.Join(filepath.Dir(dir), "package.json"))
	}
	return nil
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

// NewRoom makes a folder that is removed when the checker is closed, if not before.
func (c *Checker) NewRoom() (room confine.Room, err error) {
	err = c.Guard.Shield(func() (err error) {
		room, err = confine.NewRoom(c.scratch)
		return err
	})
	return room, err
}

// Solution is a program that is ready to be judged.
type Solution struct {
	check     check.Check
	processes *process.Driver
	shared    *process.Shared // if the program can play many games in one process
	notes     []string
	room      confine.Room // of a project's build
	built     confine.Room // of the copy in which a command was built, if any
}

// Judge plays the kata, and shows its progress through status. An error means that there is no verdict.
func (s *Solution) Judge(ctx context.Context, status func(text string)) (check.Report, error) {
	status(s.check.Lang.Say("프로그램을 켜는 중", "starting the program"))
	s.check.Driver = s.processes
	if s.shared != nil {
		s.check.Driver = s.shared
		defer s.shared.Close()
	}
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
	s.processes.Folders.Close()
	s.room.Remove()
	s.built.Remove()
}
