package process

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"dari/internal/harness/vocabulary"
	"dari/internal/tool/transcript"
)

// A runtime may load a part of the program only when it is first used, long after the first prompt.
var missingPart = regexp.MustCompile(`NoClassDefFoundError|UnsupportedClassVersionError|ModuleNotFoundError|Cannot find (?:module|package)`)

// These are the messages of readline-sync, Java's System.console(), a shell, Python and docker -t
// when there is no terminal to read from.
var missingTerminal = regexp.MustCompile(`interactive reading from TTY|System\.console\(\)" is null|invoke "java\.io\.Console\.|` +
	`/dev/tty\W.*(?:No such device|Device not configured|ENXIO)|(?:No such device|Device not configured|ENXIO).*/dev/tty|` +
	`termios\.error|input device is not a TTY`)

// unstarted returns an error if the way that the program ended shows that it could not start.
func (s *session) unstarted(status int) error {
	said := transcript.Abridge(s.output.lastComplaint, 8, 4, transcript.LinesLeftOut)
	_, isDrawFault := vocabulary.Output{Err: s.output.lastComplaint, Status: status}.DrawFault()
	switch {
	case isDrawFault:
		return nil // that fails one scenario
	case status != 0 && missingTerminal.MatchString(s.output.lastComplaint):
		return s.cannotStart(s.driver.Lang.Say("it wants a terminal to read from, but its input is a pipe; read standard input instead:\n%s", said))
	case missingPart.MatchString(s.output.lastComplaint):
		return s.cannotStart(s.driver.Lang.Say("a class or module that it needs cannot be loaded:\n%s", said))
	case status != 0 && !s.hasBeenTypedAt && !s.output.hasPrinted():
		return s.cannotStart(s.driver.Lang.Say("it ended with status %d before it printed anything:\n%s", status, said))
	}
	return nil
}

// The system reports a missing interpreter as if the script were missing, so the script's first line is checked.
func (s *session) cannotStart(cause string) error {
	lang, script := s.driver.Lang, s.command.Path
	if !filepath.IsAbs(script) && s.driver.Dir != "" {
		script = filepath.Join(s.driver.Dir, script)
	}
	if line, isScript := strings.CutPrefix(firstLine(script), "#!"); isScript {
		interpreter, _, _ := strings.Cut(strings.TrimSpace(line), " ")
		if strings.HasSuffix(line, "\r\n") {
			cause = lang.Say("the #! line of %s ends in CRLF; save the file with LF line ends", script)
		} else if _, err := exec.LookPath(interpreter); err != nil {
			cause = lang.Say("the #! line of %s names %s, which is not there", script, interpreter)
		}
	}
	return errors.New(lang.Say("cannot start the program: %s", cause))
}

func firstLine(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	line, _ := bufio.NewReader(file).ReadSlice('\n') // as much as there is
	return string(line)
}
