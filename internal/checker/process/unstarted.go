package process

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"dari/internal/transcript"
)

// A runtime may load a part of the program only when it is first used, long after the first prompt.
var missingPart = regexp.MustCompile(`NoClassDefFoundError|UnsupportedClassVersionError|ModuleNotFoundError|Cannot find (?:module|package)`)

// unstarted returns an error if the program's end shows that it was never fit to run.
func (s *session) unstarted(status int) error {
	said := transcript.Abridge(s.output.lastComplaint, 8, 4)
	switch {
	case missingPart.MatchString(s.output.lastComplaint):
		return s.cannotStart(s.driver.Lang.Say("a class or module that it needs cannot be loaded:\n%s", said))
	case status != 0 && !s.hasBeenTypedAt && !s.output.hasPrinted():
		return s.cannotStart(s.driver.Lang.Say("it ended with status %d before it printed anything:\n%s", status, said))
	}
	return nil
}

// The system blames a script for the absence of its interpreter, so the first line is looked at.
func (s *session) cannotStart(cause string) error {
	lang, script := s.driver.Lang, s.command.Path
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
