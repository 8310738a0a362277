// Package process drives a real program. It reads a pipe and writes to a pseudo-terminal, which is the only
// arrangement in which the usual runtimes neither buffer their output nor start a line editor. A program with
// a stand-in signals when it reads; any other is watched through /proc, or else judged by its silence.
package process

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool"
	"dari/internal/tool/checker/confine"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/folder"
	"dari/internal/tool/checker/standin"
)

// Driver starts a process for each game.
type Driver struct {
	Command  []string
	Settings []standin.Setting
	Cell     confine.Cell
	Folders  *folder.Copies // their scratch folder is from NewScratch
	Timeout  time.Duration  // for each answer
	Guard    tool.Guard
	Lang     phrase.Lang

	// BuildTimeout, unless it is zero, puts limits on the build: on its time, on its output and on
	// how long its children live.
	BuildTimeout time.Duration
	// UsesPipes gives the program no pseudo-terminal, so that it behaves as it would on Windows.
	UsesPipes bool
	// IsBlind does without what only Linux shows of a process.
	IsBlind bool

	stopBuild func()

	// These are what the games so far have shown of the program.
	hasStarted, wasRefused, leftChildren, changedList atomic.Bool
	habits                                            habits
}

// habits are what a timeout has shown of how a program reads. They spare later games that timeout.
type habits struct{ readsUnsignalled, startsSilently atomic.Bool }

// Afresh returns a driver that knows none of the program's habits.
func (d *Driver) Afresh() driver.Driver { return &afresh{driver: d} }

type afresh struct {
	driver *Driver
	habits habits
}

func (a *afresh) Start(ctx context.Context, scene vocabulary.Scene) (driver.Session, error) {
	return a.driver.play(ctx, scene, &a.habits)
}

// Notes are what the games have shown that breaks no rule.
func (d *Driver) Notes() (notes []string) {
	if d.leftChildren.Load() {
		notes = append(notes, d.Lang.Say("프로그램이 끝난 뒤에도 자식 프로세스가 남아 있어 종료했습니다.",
			"The program left child processes running when it ended; they were stopped."))
	}
	if d.wasRefused.Load() {
		notes = append(notes, confine.Note.In(d.Lang))
	}
	if d.changedList.Load() {
		notes = append(notes, d.Lang.Say(
			"경고: pickUniqueNumbersInRange가 돌려준 리스트를 정렬하거나 고칩니다. 콘솔에서는 동작하지만 "+
				"과제의 테스트는 고칠 수 없는 List.of를 넘겨주므로 실패합니다. 복사해서 쓰세요.",
			"Warning: the program sorts or changes the list from pickUniqueNumbersInRange. That works at a console, "+
				"but fails the course's tests, which hand out List.of. Copy the list first."))
	}
	return notes
}

// Start runs the command as it is given, with no shell, in a folder of the game's own.
func (d *Driver) Start(ctx context.Context, scene vocabulary.Scene) (driver.Session, error) {
	return d.play(ctx, scene, &d.habits)
}

func (d *Driver) play(ctx context.Context, scene vocabulary.Scene, known *habits) (driver.Session, error) {
	s, err := d.start(ctx, d.Command, scene, known)
	if err != nil {
		return nil, err
	}
	return limited{s}, nil
}

func (d *Driver) start(ctx context.Context, command []string, scene vocabulary.Scene, known *habits) (*session, error) {
	loan, err := d.Folders.Lend(scene.Files)
	if err != nil {
		return nil, errors.New(phrase.Of(err).In(d.Lang))
	}
	s := &session{ctx: ctx, driver: d, habits: known, loan: loan, scene: scene, output: newOutput(), typedAt: time.Now()}
	s.receipt = loan.Room.Path("receipt")
	command, named := loan.Move(command)
	cell := d.Cell.Reading(slices.Concat(named, loan.Linked, []string{d.likeTerminal()})...)
	s.command = cell.Command(loan.Room, loan.Dir, command...)
	s.command.Env = s.environment()
	if err := s.start(cell); err != nil {
		defer loan.Return()
		return nil, s.cannotStart(err.Error())
	}
	return s, nil
}
