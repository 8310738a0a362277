// Package shell has the steps of a person at a command line, which the features about the console,
// the draw and the terminal share. A command runs in this process unless a step needs a real one.
package shell

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/cli"
	"dari/internal/cli/interrupt"
	"dari/internal/harness/player"
	"dari/internal/harness/screen"
	"dari/internal/testkit"
	"dari/internal/testkit/acceptance"
)

// Shell runs dari's commands in a folder of the scenario's own.
type Shell struct {
	*player.Game
	Stdin     string
	IsEndless bool   // the input starts again whenever it runs out
	Line      string // the latest command
	Last      Run

	before      Run
	dir         string
	env         map[string]string
	unwritable  bool
	filesBefore map[string]string
}

// Run is the outcome of a command.
type Run struct {
	Out, Err string
	Status   int
}

// Options leaves out the scenarios that cannot run here.
func Options(t *testing.T) *godog.Options {
	t.Helper()
	options := player.Options(t)
	// A comma binds more loosely than &&, so each alternative of the tags is narrowed by itself.
	leaveOut := func(tag string) {
		options.Tags = strings.TrimPrefix(strings.ReplaceAll(options.Tags, ",", "&&~"+tag+",")+"&&~"+tag, "&&")
	}
	if testing.Short() {
		leaveOut("@process")
	}
	if runtime.GOOS == "windows" {
		leaveOut("@unix")
	}
	return options
}

// New defines the shell's steps.
func New(sc *godog.ScenarioContext, game *player.Game) *Shell {
	s := &Shell{Game: game, env: map[string]string{"DARI_LANG": "", "NO_COLOR": ""}}
	sc.Before(func(ctx context.Context, _ *godog.Scenario) (_ context.Context, err error) {
		s.dir, err = os.MkdirTemp("", "dari")
		return ctx, err
	})
	acceptance.ForbidMisprints(game)
	s.defineCommandSteps(sc)
	defineTerminalSteps(sc, s)
	sc.After(func(ctx context.Context, _ *godog.Scenario, _ error) (context.Context, error) {
		return ctx, os.RemoveAll(s.dir)
	})
	return s
}

var word = regexp.MustCompile(`'[^']*'|[^ ]+`)

// SplitWords splits at spaces outside single quotes.
func SplitWords(line string) []string {
	words := word.FindAllString(line, -1)
	for i := range words {
		words[i] = strings.Trim(words[i], "'")
	}
	return words
}

// Arguments records a command line in the transcript, and decodes Go's escapes in it.
func (s *Shell) Arguments(line string) []string {
	s.Line = line
	s.Transcript.Add(screen.Command, strings.TrimPrefix(strings.TrimPrefix(line, "dari"), " "))
	return SplitWords(s.Unescape(line))[1:]
}

// Unescape decodes Go's escapes, which steps use for invisible characters.
func (s *Shell) Unescape(text string) string {
	text, err := strconv.Unquote(`"` + strings.NewReplacer(`\"`, `\"`, `"`, `\"`, "\n", `\n`).Replace(text) + `"`)
	require.NoError(s.T, err)
	return text
}

// Items reads a list such as `"3", "U"`.
func (s *Shell) Items(list string) []string {
	return strings.Split(s.Unescape(list[1:len(list)-1]), `", "`)
}

// RunCommand runs a command line to its end.
func (s *Shell) RunCommand(line string) {
	args := s.Arguments(line)
	s.filesBefore = s.files()
	var out, complaints strings.Builder
	stdin, stdout := io.Reader(strings.NewReader(s.Stdin)), io.Writer(&out)
	if s.IsEndless {
		stdin = testkit.Endless(s.Stdin)
	}
	if s.unwritable {
		readOnly, err := os.Open(os.DevNull)
		require.NoError(s.T, err)
		defer readOnly.Close()
		stdout = readOnly
	}
	defer s.enterFolder()()
	status := s.Call(args, stdin, stdout, &complaints)
	s.record(Run{out.String(), complaints.String(), status})
}

// Call is dari's main function, in the scenario's environment.
func (s *Shell) Call(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	return cli.Run(args, cli.System{
		Stdin: stdin, Stdout: stdout, Stderr: stderr,
		Getenv: func(name string) string { return s.env[name] }, Guard: &interrupt.Guard{},
	})
}

// The working folder belongs to the whole process, so only one scenario may use it at a time.
var workingFolder sync.Mutex

func (s *Shell) enterFolder() (leave func()) {
	workingFolder.Lock()
	home, err := os.Getwd()
	if err := cmp.Or(err, os.Chdir(s.dir)); err != nil {
		workingFolder.Unlock()
		require.NoError(s.T, err)
	}
	return func() {
		defer workingFolder.Unlock()
		require.NoError(s.T, os.Chdir(home))
	}
}

func (s *Shell) record(finished Run) {
	s.before, s.Last = s.Last, finished
	s.Transcript.Add(screen.Stderr, finished.Err)
	s.Transcript.Add(screen.Stdout, finished.Out)
}

// process prepares a command line as a real process, for scenarios tagged @process.
func (s *Shell) process(ctx context.Context, line string) *exec.Cmd {
	dari, err := testkit.FindProgram("dari/cmd/dari")
	require.NoError(s.T, err)
	command := exec.CommandContext(ctx, dari, s.Arguments(line)...)
	command.Dir, command.Env = s.dir, os.Environ()
	for name, value := range s.env {
		command.Env = append(command.Env, name+"="+value)
	}
	return command
}

// files reads the whole folder.
func (s *Shell) files() map[string]string {
	entries, err := os.ReadDir(s.dir)
	require.NoError(s.T, err)
	contents := map[string]string{}
	for _, entry := range entries {
		text, _ := os.ReadFile(s.Path(entry.Name())) // a folder counts as empty
		contents[entry.Name()] = string(text)
	}
	return contents
}

// Path returns the path of a file in the scenario's folder.
func (s *Shell) Path(name string) string { return filepath.Join(s.dir, name) }

// WriteFile writes a file in the scenario's folder.
func (s *Shell) WriteFile(name, content string) {
	require.NoError(s.T, os.WriteFile(s.Path(name), []byte(content), 0o666))
}
