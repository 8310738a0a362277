package shell

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"
)

func (s *Shell) defineCommandSteps(sc *godog.ScenarioContext) {
	sc.Step(`^the input (".*")$`, func(list string) { s.Stdin = strings.Join(s.Items(list), "\n") + "\n" })
	sc.Step(`^the environment has (\w+)=(.*)$`, func(name, value string) { s.env[name] = value })
	sc.Step(`^a file "([^"]*)" of (\d+) names$`, func(name string, count int) { s.WriteFile(name, ListOf(count)) })
	sc.Step(`^an output that cannot be written to$`, func() { s.unwritable = true })
	sc.Step(`^the player (?:runs|has run) "([^"]*)"$`, s.RunCommand)
	sc.Step(`^the player starts "([^"]*)" and presses Ctrl-C$`, func(ctx context.Context, line string) {
		s.disturb(ctx, line, func(command *exec.Cmd, _ io.Closer) error { return command.Process.Signal(os.Interrupt) })
	})
	sc.Step(`^the player runs "([^"]*)" into a pipe that closes after one line$`, s.runIntoAClosingPipe)

	sc.Step(`^the output is:$`, func(text *godog.DocString) { s.RequireScreen(text.Content+"\n", s.Last.Out) })
	sc.Step(`^the output is exactly "(.*)"$`, func(text string) { s.RequireScreen(s.Unescape(text), s.Last.Out) })
	sc.Step(`^the output has "(.*)"$`, func(words string) { require.Contains(s.T, s.Last.Out, words) })
	sc.Step(`^the output does not have "(.*)"$`, s.outputLacks)
	sc.Step(`^the two outputs are (the same|different)$`, s.compareOutputs)
	sc.Step(`^standard error has "(.*)"$`, func(words string) { require.Contains(s.T, s.Last.Err, words) })
	sc.Step(`^nothing is on standard error$`, func() { require.Empty(s.T, s.Last.Err) })
	sc.Step(`^the exit status is (\d+)$`, func(status int) { require.Equal(s.T, status, s.Last.Status) })
	sc.Step(`^the usage is refused, naming "(.*)"$`, func(cause string) { s.isRefused(2, cause) })
	sc.Step(`^the command is refused, naming "(.*)"$`, func(cause string) { s.isRefused(1, cause) })
}

// ListOf returns the names p1, p2 and so on, a line each.
func ListOf(count int) string {
	var list []byte
	for number := range int64(count) {
		list = append(strconv.AppendInt(append(list, 'p'), number+1, 10), '\n')
	}
	return string(list)
}

func (s *Shell) runIntoAClosingPipe(ctx context.Context, line string) {
	s.disturb(ctx, line, func(_ *exec.Cmd, stdout io.Closer) error { return stdout.Close() })
}

// disturb does something to the program once it has printed a line. Its input stays open.
func (s *Shell) disturb(ctx context.Context, line string, disturbance func(command *exec.Cmd, stdout io.Closer) error) {
	var complaints strings.Builder
	command := s.process(ctx, line)
	command.Stderr = &complaints
	stdin, stdinErr := command.StdinPipe()
	stdout, stdoutErr := command.StdoutPipe()
	require.NoError(s.T, cmp.Or(stdinErr, stdoutErr, command.Start()))
	_, writeErr := io.WriteString(stdin, s.Stdin)
	first, readErr := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(s.T, cmp.Or(writeErr, readErr, disturbance(command, stdout)))
	_ = command.Wait() // the status shows how it ended
	s.record(Run{first, complaints.String(), command.ProcessState.ExitCode()})
}

func (s *Shell) outputLacks(words string) {
	require.Zero(s.T, s.Last.Status, s.Last.Err)
	require.NotContains(s.T, s.Last.Out, words)
}

func (s *Shell) compareOutputs(alike string) {
	require.Zero(s.T, s.before.Status, s.before.Err)
	require.Zero(s.T, s.Last.Status, s.Last.Err)
	if alike == "the same" {
		require.Equal(s.T, s.before.Out, s.Last.Out)
	} else {
		require.NotEqual(s.T, s.before.Out, s.Last.Out)
	}
}

// isRefused also checks that the refusal printed nothing and left every file as it was.
func (s *Shell) isRefused(status int, cause string) {
	_, complaint, _ := strings.Cut(s.Last.Err, "[ERROR] ")
	require.Contains(s.T, complaint, cause)
	require.Equal(s.T, status, s.Last.Status, "the exit status")
	require.Empty(s.T, s.Last.Out)
	require.Equal(s.T, s.filesBefore, s.files())
}
