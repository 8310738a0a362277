package features_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	"dari/internal/checker/suite"
	"dari/internal/cli"
	"dari/internal/interrupt"
	"dari/internal/testkit"
	"dari/internal/transcript"
)

// shell runs dari's commands in a folder of the scenario's own: in this process, or as a binary.
type shell struct {
	*suite.Scene
	binary     string
	dir        string
	env        map[string]string
	stdin      string
	endless    bool // the input starts again whenever it runs out
	unwritable bool

	line        string // the latest command
	run, before run
	filesBefore map[string]string
}

// run is what a command left behind.
type run struct {
	out, err string
	status   int
}

func newShell(scene *suite.Scene, binary string) *shell {
	return &shell{Scene: scene, binary: binary, env: map[string]string{"DARI_LANG": "", "NO_COLOR": ""}}
}

// folder makes the scenario's folder when it is first needed.
func (s *shell) folder() string {
	if s.dir == "" {
		dir, err := os.MkdirTemp("", "dari")
		if err != nil {
			panic(err)
		}
		s.dir = dir
		s.Cleanup(func() error { return os.RemoveAll(dir) })
	}
	return s.dir
}

var word = regexp.MustCompile(`'[^']*'|[^ ]+`)

// splitWords splits at spaces outside single quotes.
func splitWords(line string) []string {
	words := word.FindAllString(line, -1)
	for i := range words {
		words[i] = strings.Trim(words[i], "'")
	}
	return words
}

// arguments notes a command line in the transcript, and reads Go's escapes in it.
func (s *shell) arguments(line string) ([]string, error) {
	s.line = line
	s.Transcript.Add(transcript.Command, strings.TrimPrefix(strings.TrimPrefix(line, "dari"), " "))
	line, err := unescape(line)
	if err != nil {
		return nil, err
	}
	return splitWords(line)[1:], nil
}

func unescape(text string) (string, error) {
	return strconv.Unquote(`"` + strings.NewReplacer(`\"`, `\"`, `"`, `\"`, "\n", `\n`).Replace(text) + `"`)
}

func (s *shell) runCommand(line string) error {
	args, err := s.arguments(line)
	if err != nil {
		return err
	}
	if s.filesBefore, err = s.files(); err != nil {
		return err
	}
	var out, complaints bytes.Buffer
	stdout := io.Writer(&out)
	if s.unwritable {
		readOnly, err := os.Open(os.DevNull)
		if err != nil {
			return err
		}
		defer readOnly.Close()
		stdout = readOnly
	}
	execute := s.runInProcess
	if s.binary != "" {
		execute = s.runBinary
	}
	status, err := execute(args, stdout, &complaints)
	s.record(run{out.String(), complaints.String(), status})
	return err
}

func (s *shell) input() io.Reader {
	if s.endless {
		return testkit.Endless(s.stdin)
	}
	return strings.NewReader(s.stdin)
}

func (s *shell) record(finished run) {
	s.before, s.run = s.run, finished
	s.Transcript.Add(transcript.Stderr, finished.err)
	s.Transcript.Add(transcript.Stdout, finished.out)
}

// The working directory belongs to the whole process, so these scenarios run one at a time.
func (s *shell) runInProcess(args []string, stdout, stderr io.Writer) (int, error) {
	home, err := os.Getwd()
	if err = errors.Join(err, os.Chdir(s.folder())); err != nil {
		return 0, err
	}
	status := cli.Run(args, cli.System{
		Stdin: s.input(), Stdout: stdout, Stderr: stderr,
		Getenv: func(name string) string { return s.env[name] }, Guard: &interrupt.Guard{},
	})
	return status, os.Chdir(home)
}

func (s *shell) runBinary(args []string, stdout, stderr io.Writer) (int, error) {
	command := s.command(args)
	command.Stdin, command.Stdout, command.Stderr = s.input(), stdout, stderr
	return exitStatus(command.Run())
}

func (s *shell) command(args []string) *exec.Cmd {
	command := exec.CommandContext(s.Context(), s.binary, args...)
	command.Dir, command.Env = s.folder(), os.Environ()
	for name, value := range s.env {
		command.Env = append(command.Env, name+"="+value)
	}
	return command
}

func exitStatus(err error) (int, error) {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode(), nil
	}
	return 0, err
}

// files reads the whole folder.
func (s *shell) files() (map[string]string, error) {
	entries, err := os.ReadDir(s.folder())
	contents := map[string]string{}
	for _, entry := range entries {
		text, _ := os.ReadFile(s.path(entry.Name())) // a folder counts as empty
		contents[entry.Name()] = string(text)
	}
	return contents, err
}

func (s *shell) path(name string) string { return s.folder() + "/" + name }
