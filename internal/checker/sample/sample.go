// Package sample solves the three katas the way a learner might, sharing no code with dari. Its
// faults and habits can be switched on, to prove that kata check tells one from the other.
package sample

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
)

// Solution is one run of the sample.
type Solution struct {
	In       *bufio.Scanner
	Out, Err io.Writer
	Random   *rand.Rand
	Switches []string
}

// crash unwinds a game as an uncaught exception would.
type crash string

// Play plays a game and returns its exit status.
func (s Solution) Play(game string) (status int) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case crash:
			fmt.Fprintf(s.Err, "Exception in thread \"main\" %s\n\tat Application.main(Application.java:7)\n", cause)
			status = 1
		default:
			panic(cause)
		}
	}()
	map[string]func(){"bridge": s.bridge, "numbered": s.numbered, "ladder": s.named}[game]()
	return 0
}

func (s Solution) has(name string) bool { return slices.Contains(s.Switches, name) }

// pick returns what is right, unless the switch is on.
func pick[T any](s Solution, right T, name string, otherwise T) T {
	if s.has(name) {
		return otherwise
	}
	return right
}

func (s Solution) say(text string) {
	fmt.Fprint(s.Out, text, pick(s, "\n", "loose spacing", " \r\n\r\n"))
}

func (s Solution) read() string {
	if !s.In.Scan() {
		panic(crash("java.util.NoSuchElementException: No line found"))
	}
	if s.has("logs") {
		fmt.Fprintln(s.Err, "INFO read a line")
	}
	return s.In.Text()
}

func (s Solution) ask(prompt string, isValid func(string) bool) string {
	s.say(prompt)
	for {
		answer := s.read()
		switch {
		case isValid(answer):
			return answer
		case s.has("throws"):
			panic(crash("java.lang.IllegalArgumentException: [ERROR] 안 됩니다."))
		case s.has("stack traces"):
			s.say("Error: [ERROR]안 됩니다.\n    at validate (/app/src/Validator.js:3:11)")
		case s.has("errors on stderr"):
			fmt.Fprintln(s.Err, "[ERROR] 안 됩니다.")
		default:
			s.say(pick(s, "[ERROR] 안 됩니다.", "no [ERROR]", "안 됩니다."))
		}
		s.say(pick(s, prompt, "own retry line", "다시 입력해 주세요."))
	}
}

func (s Solution) askNumber(prompt string, least, most int) (number int) {
	s.ask(prompt, func(answer string) bool {
		var err error
		number, err = strconv.Atoi(answer)
		return err == nil && number >= least && number <= most
	})
	return number
}

func (s Solution) askKey(prompt string, keys ...string) string {
	return s.ask(prompt, func(answer string) bool { return slices.Contains(keys, answer) })
}

// hang reads on and on without a word.
func (s Solution) hang() {
	for {
		s.read()
	}
}
