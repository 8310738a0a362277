package features_test

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/cucumber/godog"

	"dari/internal/checker/steps"
	"dari/internal/checker/suite"
)

func defineCommandSteps(s *shell) {
	s.Step(`the input (".*")`, func(list string) error {
		lines, err := steps.Unquote(list)
		s.stdin = strings.Join(lines, "\n") + "\n"
		return err
	})
	s.Step(`the environment has (\w+)=(.*)`, func(name, value string) { s.env[name] = value })
	s.Step(`an output that cannot be written to`, func() { s.unwritable = true })
	s.Step(`the player (?:runs|has run) "([^"]*)"`, s.runCommand)
	s.Step(`the player starts "([^"]*)" and presses Ctrl-C`, func(line string) error {
		return s.disturb(line, func(command *exec.Cmd, _ io.Closer) error { return command.Process.Signal(os.Interrupt) })
	})
	s.Step(`the player runs "([^"]*)" into a pipe that closes after one line`, func(line string) error {
		return s.disturb(line, func(_ *exec.Cmd, stdout io.Closer) error { return stdout.Close() })
	})

	s.Step(`the output is:`, func(text *godog.DocString) error { return suite.Equal(text.Content+"\n", s.run.out) })
	s.Step(`the output has "(.*)"`, func(words string) error { return suite.Contains(s.run.out, words) })
	s.Step(`the output does not have "(.*)"`, func(words string) error { return cmp.Or(s.run.succeeded(), lacks(s.run.out, words)) })
	s.Step(`the output is exactly "(.*)"`, func(text string) error {
		text, err := unescape(text)
		return cmp.Or(err, suite.Equal(strconv.Quote(text), strconv.Quote(s.run.out)))
	})
	s.Step(`standard error has "(.*)"`, func(words string) error { return suite.Contains(s.run.err, words) })
	s.Step(`the two outputs are (the same|different)`, s.compareOutputs)
	s.Step(`nothing is on standard error`, func() error { return suite.Equal("", s.run.err) })
	s.Step(`the exit status is (\d+)`, func(status int) error { return suite.Equal(status, s.run.status) })
	s.Step(`the usage is refused, naming "(.*)"`, func(cause string) error { return s.isRefused(2, cause) })
	s.Step(`the command is refused, naming "(.*)"`, func(cause string) error { return s.isRefused(1, cause) })
}

func lacks(text, part string) error {
	if strings.Contains(text, part) {
		return &suite.Mismatch{Expected: fmt.Sprintf("text without %q", part), Actual: text}
	}
	return nil
}

// disturb does something to the binary once it has printed a line. Its input stays open.
func (s *shell) disturb(line string, disturbance func(command *exec.Cmd, stdout io.Closer) error) error {
	args, err := s.arguments(line)
	if err != nil {
		return err
	}
	var complaints strings.Builder
	command := s.command(args)
	command.Stderr = &complaints
	stdin, stdinErr := command.StdinPipe()
	stdout, stdoutErr := command.StdoutPipe()
	if err := cmp.Or(stdinErr, stdoutErr, command.Start()); err != nil {
		return err
	}
	_, writeErr := io.WriteString(stdin, s.stdin)
	first, readErr := bufio.NewReader(stdout).ReadString('\n')
	err = cmp.Or(writeErr, readErr, disturbance(command, stdout))
	status, waitErr := exitStatus(command.Wait())
	s.record(run{first, complaints.String(), status})
	return cmp.Or(err, waitErr)
}

func (s *shell) compareOutputs(alike string) error {
	if err := cmp.Or(s.before.succeeded(), s.run.succeeded()); err != nil {
		return err
	}
	if alike == "the same" {
		return suite.Equal(s.before.out, s.run.out)
	} else if s.before.out == s.run.out {
		return &suite.Mismatch{Expected: "another output than before", Actual: s.run.out}
	}
	return nil
}

func (r run) succeeded() error {
	if r.status != 0 {
		return &suite.Mismatch{Expected: "exit status 0", Actual: fmt.Sprintf("exit status %d\n%s", r.status, r.err)}
	}
	return nil
}

// isRefused also checks that the refusal printed nothing and left every file as it was.
func (s *shell) isRefused(status int, cause string) error {
	files, err := s.files()
	if !maps.Equal(files, s.filesBefore) {
		err = &suite.Mismatch{Expected: "every file as it was", Actual: fmt.Sprint(slices.Sorted(maps.Keys(files)))}
	}
	_, complaint, _ := strings.Cut(s.run.err, "[ERROR] ")
	return cmp.Or(suite.Contains(complaint, cause), suite.Equal(status, s.run.status), suite.Equal("", s.run.out), err)
}
