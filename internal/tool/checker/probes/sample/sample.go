// Package sample solves the three katas the way a learner might, sharing no code with dari. Its faults and
// its harmless variations can be switched on, to prove that kata check distinguishes them.
package sample

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
)

// Solution is one run of the sample.
type Solution struct {
	In       *bufio.Scanner
	Out, Err io.Writer
	Random   *rand.Rand
	Switches []string
	Draw     func() int // 0 or 1 from the kata's library, if the game is scripted
}

// crash unwinds a game as an uncaught exception would.
type crash string

// exit unwinds a game as System.exit(0) would.
type exit struct{}

// Play plays a game and returns its exit status.
func (s Solution) Play(game string) (status int) {
	defer func() {
		switch cause := recover().(type) {
		case nil, exit:
		case crash, runtime.Error:
			fmt.Fprintf(s.Err, "Exception in thread \"main\" %s\n\tat Application.main(Application.java:7)\n", cause)
			status = 1
		default:
			panic(cause)
		}
	}()
	s.Out = pick(s, s.Out, "only stderr", s.Err)
	s.In.Buffer(nil, 64<<10+1)
	if s.has("keeps CR") {
		s.In.Split(func(data []byte, atEOF bool) (int, []byte, error) {
			size, line, err := bufio.ScanLines(data, atEOF)
			return size, append(line[:0:0], bytes.TrimSuffix(data[:size], []byte("\n"))...), err
		})
	}
	map[string]func(){"bridge": s.bridge, "numbered": s.numbered, "ladder": s.named}[game]()
	return 0
}

func (s Solution) has(name string) bool { return slices.Contains(s.Switches, name) }

// limit returns the default limit, unless a switch such as max-players=7 sets another.
func (s Solution) limit(name string, usual int) int {
	for _, setting := range s.Switches {
		if limit, number, _ := strings.Cut(setting, "="); limit == name {
			usual, _ = strconv.Atoi(number)
		}
	}
	return usual
}

// pick returns the correct value, unless the switch is on.
func pick[T any](s Solution, right T, name string, otherwise T) T {
	if s.has(name) {
		return otherwise
	}
	return right
}

func (s Solution) say(text string) {
	if s.has("CP949") {
		text, _ = korean.EUCKR.NewEncoder().String(text) // it has every character of the prompts
	} else if s.has("ASCII") {
		text = regexp.MustCompile(`[^ -~\n]`).ReplaceAllString(text, "?")
	}
	_, _ = io.WriteString(s.Out, text+pick(s, "\n", "loose spacing", " \r\n\r\n"))
}

func (s Solution) read() string {
	if s.has("missing class") {
		panic(crash("java.lang.NoClassDefFoundError: missionutils/Console"))
	}
	fmt.Fprint(s.Out, pick(s, pick(s, "", "arrow before input", "> "), "word before input", "입력: "))
	if !s.In.Scan() {
		panic(crash("java.util.NoSuchElementException: No line found"))
	}
	if s.has("logs") {
		fmt.Fprintln(s.Err, "INFO read a line")
	}
	return s.In.Text()
}

func (s Solution) ask(prompt string, isValid func(string) bool) string {
	question, _, _ := strings.Cut(prompt, " ")
	s.stopShortOf(question, prompt)
	s.say(prompt)
	for mistakes := 0; ; mistakes++ {
		answer := s.read()
		isBroken := !utf8.ValidString(answer) || strings.ContainsFunc(answer, unicode.IsControl)
		switch {
		case isValid(answer) && (!isBroken || s.has("takes broken text at "+question)):
			return answer
		case s.has("carries on at "+question) && answer != "":
			s.say("[ERROR] 안 됩니다.")
			return answer
		case s.has("drops the second try at " + question):
			s.say("[ERROR] 안 됩니다.\n" + prompt)
			s.read()
			return answer
		case answer == "" && s.has("Java's message for nothing at "+question),
			strings.Contains(answer, ".") && s.has("Java's message for a fraction"),
			len(answer) >= 10 && s.has("Java's message for a huge number"):
			s.say(fmt.Sprintf("For input string: %q", answer))
		case s.has("loops on a mistake"):
			for {
				s.say("[ERROR] 안 됩니다.\n" + prompt)
			}
		case s.has("complains without end"):
			for {
				s.say("[ERROR] 안 됩니다.")
			}
		case s.has("blank line at " + question):
			s.say("[ERROR] 안 됩니다.\n")
		case s.has("throws"), mistakes > 0 && s.has("only one more try at "+question):
			thrown := pick(s, "IllegalArgumentException", "a NullPointerException", "NullPointerException")
			panic(crash("java.lang." + thrown + ": [ERROR] 안 됩니다."))
		case s.has("stack traces"):
			s.say("Error: [ERROR]안 됩니다.\n    at validate (/app/src/Validator.js:3:11)")
		case s.has("errors on stderr"):
			fmt.Fprintln(s.Err, "[ERROR] 안 됩니다.")
		default:
			s.say(pick(s, "[ERROR] 안 됩니다.", "no [ERROR]", "안 됩니다."))
		}
		retry := pick(s, "다시 입력해 주세요.", "speaks of players", "참가자 수에 맞게 다시 입력해 주세요.")
		s.say(pick(s, prompt, "own retry line", retry))
	}
}

// stopShortOf simulates an unfinished solution, which is written only as far as a given question.
func (s Solution) stopShortOf(question, prompt string) {
	switch {
	case s.has("ends at " + question):
		panic(exit{})
	case s.has("crashes at " + question):
		panic(crash("java.lang.NullPointerException"))
	case s.has("hangs at " + question):
		s.hang()
	}
	for s.has("loops at " + question) {
		s.say(prompt)
	}
	for turn := 1; s.has("counts on at " + question); turn++ {
		s.say(fmt.Sprint(turn, ". ", prompt))
	}
}

func (s Solution) askNumber(prompt string, least, most int) (number int) {
	s.ask(prompt, func(answer string) bool {
		var err error
		number, err = strconv.Atoi(answer)
		if s.has("reads leading digits") {
			_, err = fmt.Sscanf(answer, "%d", &number)
		} else if whole, _, isFraction := strings.Cut(answer, "."); isFraction && s.has("cuts fractions") {
			number, err = strconv.Atoi(whole)
		} else if first, _, _ := strings.Cut(answer, " "); s.has("reads one word") ||
			s.has("takes digits and spaces") && strings.Trim(answer, "0123456789 ") == "" {
			number, err = strconv.Atoi(first)
		}
		if number > 1e9 && number == int(int32(number)) && s.has("builds before it checks") {
			s.hang()
		}
		if number == least-1 && s.has("complains of one too few") {
			s.say("[ERROR] 안 됩니다.")
			return err == nil
		}
		number = pick(s, number, "wraps at 32 bits", int(int32(number)))
		if s.has("drops the minus") {
			number = max(number, -number)
		}
		return err == nil && (number >= least || len(answer) == 2 && s.has("two digits are enough")) && number <= most
	})
	return number
}

func (s Solution) isKey(answer string, keys []string) bool {
	return slices.Contains(keys, answer) || s.has("the pattern ["+strings.Join(keys, "|")+"]") && answer == "|"
}

// hang keeps reading and prints nothing.
func (s Solution) hang() {
	for {
		s.read()
	}
}
