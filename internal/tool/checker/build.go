package checker

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/confine"
	"dari/internal/tool/checker/folder"
	"dari/internal/tool/checker/process"
	"dari/internal/tool/checker/project"
	"dari/internal/tool/checker/standin"
)

// Build builds the solution in a folder. It tells what it has recognised there, if there is no command.
// An error means that there is no verdict.
func (c *Checker) Build(dir string, tell func(project string)) (*Solution, error) {
	s := &Solution{check: c.Check, processes: &process.Driver{
		Command: c.Command, Guard: c.Guard, Lang: c.Lang,
		Timeout: c.Timeout, BuildTimeout: c.BuildTimeout, IsBlind: c.IsBlind,
		Folders: &folder.Copies{Scratch: c.scratch, Guard: c.Guard, HasSandbox: c.cell.HasSandbox},
	}}
	var err error
	s.room, err = c.NewRoom()
	if err == nil && len(c.Command) > 0 {
		err = c.buildAsTold(s, cmp.Or(dir, "."))
	} else if err == nil {
		err = c.buildProject(s, cmp.Or(dir, "."), tell)
	}
	if err != nil {
		s.Close()
		return nil, errors.New(phrase.Of(err).In(c.Lang))
	}
	return s, nil
}

// buildAsTold builds a single solution in its real folder, as its author would, and each of a class in a copy.
func (c *Checker) buildAsTold(s *Solution, dir string) (err error) {
	processes, copies := s.processes, s.processes.Folders
	if copies.Origin, err = confine.Resolve(dir); err != nil {
		return err
	}
	in := process.Workplace{Dir: dir}
	if c.cell.HasSandbox {
		words := append(confine.Word.FindAllString(c.BuildLine+" "+strings.Join(c.Command, " "), -1), c.Command[0])
		in.Cell = c.cell.Using(c.tools.ForCommand(words...)...)
		if slices.Contains(words, "go") {
			_ = c.Guard.Shield(func() error { in.Cell = in.Cell.WithOwnGoCache(s.room.Path("go-build")); return nil })
		}
	}
	for _, language := range c.StandIns {
		installed, _ := c.standIns[language]() // Open has seen to it
		processes.Settings = append(processes.Settings, installed.RunSettings()...)
		in.Cell, in.Settings = in.Cell.Reading(installed.Folder), append(in.Settings, installed.BuildSettings()...)
	}
	processes.Cell = in.Cell
	if c.BuildLine == "" {
		return nil
	}
	line := process.InShell(c.BuildLine)
	if !c.IsClass {
		_, err = processes.Build(in, line...)
		return err
	}

	forBuild := &folder.Copies{
		Origin: copies.Origin, Scratch: c.scratch, Guard: c.Guard, HasSandbox: copies.HasSandbox, IsForBuild: true,
	}
	loan, err := forBuild.Lend(nil)
	if err != nil {
		return err
	}
	s.built, copies.Built = loan.Room, loan.Dir
	line, named := loan.Move(line)
	in.Cell, in.Dir = in.Cell.Reading(named...).Limited(confine.BuildLimits), loan.Dir
	if in.Cell.IsClean {
		in.Room = loan.Room // else a daemon of the user's would be left with a temporary folder that is gone
	}
	if _, err = processes.Build(in, line...); err != nil {
		return errors.New(loan.AsOriginal(err.Error()))
	}
	return nil
}

func (c *Checker) buildProject(s *Solution, dir string, tell func(project string)) error {
	processes, copies := s.processes, s.processes.Folders
	found, err := project.Find(dir)
	if err != nil {
		return err
	}
	tell(found.String())
	if copies.Origin, err = confine.Resolve(found.Dir); err != nil {
		return err
	}
	cell := c.cell.Reading(string(s.room))
	program, err := found.Build(project.Workshop{
		Out: string(s.room),
		StandIn: func(language string) (standin.StandIn, error) {
			installed, err := c.standIns[language]()
			if err == nil {
				cell = cell.Reading(installed.Folder)
			}
			return installed, err
		},
		Run: func(settings []standin.Setting, args ...string) (string, error) {
			in := process.Workplace{Room: s.room, Dir: found.Dir}
			in.Settings = append([]standin.Setting{process.JavaInUTF8}, settings...)
			if !c.IsUnconfined {
				in.Cell = cell.Using(c.tools.For(args[0])...).ReadingAllOf(copies.Origin).Limited(confine.BuildLimits)
			}
			switch {
			case args[0] == "go":
				in.Cell = in.Cell.WithSharedGoCache()
			case args[1] != "-version":
				cached, options := in.Cell.WithCompilerCache(args[0])
				in.Cell, args = cached, append(args, options...)
			}
			return processes.Build(in, args...)
		},
	})
	if err != nil {
		return err
	}
	for _, note := range program.Notes {
		s.notes = append(s.notes, note.In(c.Lang))
	}
	processes.Command, processes.Settings = program.Command, program.Settings
	if c.IsKorean {
		processes.Settings = append(processes.Settings, found.KoreanLocale()...)
	}
	processes.Cell = cell.Using(c.tools.For(program.Command[0])...)
	processes.UsesPipes = true // on every system, so that the verdict is the same on each
	copies.IsProject = true
	// What a probe finds by chance, a second game could not be relied on to confirm.
	if program.Host != nil && !c.SharesNoProcess && !c.HasProbes {
		s.shared = process.NewShared(processes, program.Host)
	}
	return nil
}
