package process

import (
	"bufio"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dari/internal/harness/vocabulary"
	"dari/internal/tool/transcript"
)

// A runtime may load a part of the program only when it is first used, long after the first prompt.
var missingPart = regexp.MustCompile(
	`NoClassDefFoundError|UnsupportedClassVersionError|ModuleNotFoundError|Cannot find (?:module|package)`)

// These are the messages of readline-sync, Java's System.console(), a shell, Python and docker -t
// when there is no terminal to read from.
var missingTerminal = regexp.MustCompile(
	`interactive reading from TTY|System\.console\(\)" is null|invoke "java\.io\.Console\.|` +
		`/dev/tty\W.*(?:No such device|Device not configured|ENXIO)|` +
		`(?:No such device|Device not configured|ENXIO).*/dev/tty|` +
		`termios\.error|input device is not a TTY`)

// unstarted returns an error if the way that the program ended shows that it could not start.
func (s *session) unstarted(status int) error {
	said := transcript.Abridge(s.loan.AsOriginal(s.output.lastComplaint), 8, 4, s.driver.Lang)
	_, isDrawFault := vocabulary.Output{Err: s.output.lastComplaint, Status: status}.HaltLine()
	switch {
	case isDrawFault:
		return nil // that fails one scenario
	case status != 0 && missingTerminal.MatchString(s.output.lastComplaint):
		return s.cannotStart(s.driver.Lang.Say("터미널에서 직접 입력을 읽으려 하지만 입력은 파이프로 들어갑니다. 표준 입력에서 읽도록 바꾸세요:\n%s",
			"it wants a terminal to read from, but its input is a pipe; read standard input instead:\n%s", said))
	case missingPart.MatchString(s.output.lastComplaint):
		if strings.Contains(said, "Cannot find module '.") {
			said += s.driver.Lang.Say("\n파일이 있다면 이름의 대소문자를 확인하세요. macOS나 Windows와 달리 Linux는 대소문자를 구별합니다.",
				"\nIf the file is there, check the capital letters of its name, which count on Linux but not on macOS or Windows.")
		}
		return s.cannotStart(s.driver.Lang.Say("필요한 클래스나 모듈을 불러오지 못했습니다:\n%s",
			"a class or module that it needs cannot be loaded:\n%s", said))
	// If another game has started, this one's scene is the cause.
	case status != 0 && !s.hasBeenTypedAt && !s.output.peek().hasPrinted && !s.driver.hasStarted.Load():
		if files := strings.Join(slices.Sorted(maps.Keys(s.scene.Files)), ", "); files != "" {
			said += s.driver.Lang.Say("\n이 시나리오는 %s 파일을 따로 넣어 주었습니다.", "\nThe scenario had supplied its own %s.", files)
		}
		return s.cannotStart(s.driver.Lang.Say("아무것도 출력하지 않고 종료 코드 %d(으)로 끝났습니다:\n%s",
			"it ended with status %d before it printed anything:\n%s", status, said))
	}
	return nil
}

// The system reports a missing interpreter as if the script were missing, so the script's first line is checked.
func (s *session) cannotStart(cause string) error {
	lang, script := s.driver.Lang, s.command.Path
	if !filepath.IsAbs(script) {
		script = filepath.Join(s.loan.Dir, script)
	}
	if line, isScript := strings.CutPrefix(firstLine(script), "#!"); isScript {
		interpreter, _, _ := strings.Cut(strings.TrimSpace(line), " ")
		if strings.HasSuffix(line, "\r\n") {
			cause = lang.Say("%s의 #! 줄이 CRLF로 끝납니다. 줄 끝을 LF로 바꿔 저장하세요.",
				"the #! line of %s ends in CRLF; save the file with LF line ends", script)
		} else if _, err := exec.LookPath(interpreter); err != nil {
			cause = lang.Say("%s의 #! 줄에 적힌 프로그램이 없습니다: %s",
				"the #! line of %s names %s, which is not there", script, interpreter)
		}
	}
	cause = s.driver.explained(s.driver.Cell, s.loan.AsOriginal(cause))
	return errors.New(lang.Say("프로그램을 실행할 수 없습니다: %s", "cannot start the program: %s", cause))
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
