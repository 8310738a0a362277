package process

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/confine"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/folder"
)

type session struct {
	ctx     context.Context
	driver  *Driver
	habits  *habits
	command *exec.Cmd
	stdin   *os.File
	streams [2]*os.File // the ends that the program writes to
	output  *output
	typed   chan struct{} // closed once all that was sent has been written
	ended   chan struct{} // closed once the program has exited and its output is in
	process *confine.Process
	input   pipeID
	receipt string // the file in which a stand-in notes what the program has used
	loan    folder.Loan
	scene   vocabulary.Scene

	bytesSent      int
	typedAt        time.Time // or started at
	hasBeenTypedAt bool
	isInputOver    bool
	hasSignalled   bool
	mayEcho        bool      // it writes to a terminal, and has not been seen to read without a line editor
	listenedAt     time.Time // when its event loop was last seen to be open to our input
}

func (s *session) start(cell confine.Cell) error {
	open := openScreen
	if s.driver.UsesPipes || s.driver.IsBlind {
		open = os.Pipe
	} else {
		s.mayEcho = hasTerminals
	}
	stdout, stdoutEnd, err := open()
	if err != nil {
		return err
	}
	stderr, stderrEnd, err := os.Pipe()
	if err != nil {
		return errors.Join(err, stdout.Close(), stdoutEnd.Close())
	}
	s.streams = [2]*os.File{stdoutEnd, stderrEnd}
	go s.output.collect(stdout, stderr)

	stdinEnd, stdin, err := os.Pipe()
	if err != nil {
		return errors.Join(err, s.closeStreams())
	}
	defer stdinEnd.Close()
	s.stdin = stdin
	s.command.Stdin, s.command.Stdout, s.command.Stderr = stdinEnd, stdoutEnd, stderrEnd
	s.input = idOf(stdin)
	s.process, err = cell.Start(s.command, s.loan.Room, s.driver.Guard)
	if err != nil {
		return errors.Join(err, s.closeStreams(), stdin.Close())
	}
	s.typed, s.ended = make(chan struct{}), make(chan struct{})
	close(s.typed)
	go s.reap()
	return nil
}

func (s *session) stop() { s.process.Stop() }

func (s *session) closeStreams() error {
	return errors.Join(s.streams[0].Close(), s.streams[1].Close())
}

func (s *session) reap() {
	defer close(s.ended)
	_ = s.command.Wait() // the status is read from ProcessState
	_ = s.stdin.Close()
	_ = s.closeStreams()
	// The streams close with the last process that holds them, which may be a stray child.
	select {
	case <-s.output.closed:
	case <-time.After(time.Second):
	}
	if s.command.ProcessState.Exited() && s.process.IsAlive() {
		s.driver.leftChildren.Store(true)
	}
	s.stop()
}

// Send never blocks, even if the program is not reading.
func (s *session) Send(text string) {
	// Node's readline echoes each answer when it writes to a terminal, and ends the echo with CRLF.
	line, isWhole := strings.CutSuffix(text, "\n")
	if isWhole && s.mayEcho && !s.output.peek().readsDirectly {
		s.output.expectEcho(strings.TrimSuffix(line, "\r") + "\r\n")
	}
	s.bytesSent += len(text)
	s.inTurn(func() { _, _ = io.WriteString(s.stdin, text) })
}

func (s *session) EndInput() {
	s.isInputOver = true
	s.inTurn(func() { _ = s.stdin.Close() })
}

func (s *session) inTurn(write func()) {
	earlier, done := s.typed, make(chan struct{})
	s.typed, s.typedAt, s.hasBeenTypedAt = done, time.Now(), true
	go func() {
		<-earlier
		write()
		close(done)
	}()
}

func (s *session) StandIn() driver.StandIn {
	return driver.StandIn{
		IsLoaded: s.output.peek().isLoaded, Receipt: s.readReceipt(),
		IsRemembered: s.habits.readsUnsignalled.Load() || s.habits.startsSilently.Load(),
	}
}

// A receipt need not have any lines. It then says only that the program follows the script.
func (s *session) readReceipt() []string {
	const mostBytes = 64 << 10
	info, err := os.Lstat(s.receipt)
	if err != nil || !info.Mode().IsRegular() || info.Size() > mostBytes {
		return nil
	}
	text, _ := os.ReadFile(s.receipt) // the program may have removed it just now
	if len(text) == 0 {
		return []string{vocabulary.Drew, vocabulary.Shuffled, vocabulary.ReadClock}
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

func (s *session) Close() {
	s.stop()
	<-s.ended
	s.takeNotes()
	s.loan.Return()
}

// takeNotes passes on what the game has shown that breaks no rule, and removes its receipt.
func (s *session) takeNotes() {
	if slices.Contains(s.readReceipt(), vocabulary.ChangedList) {
		s.driver.changedList.Store(true)
	}
	_ = os.Remove(s.receipt) // there may be none
	if s.driver.Cell.MayHaveCaused(s.output.complaint()) {
		s.driver.wasRefused.Store(true)
	}
}
