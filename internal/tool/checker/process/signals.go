package process

import (
	"regexp"
	"strconv"
	"strings"
)

// A signal is an escape sequence that no terminal shows. A stand-in writes it among the program's
// output, so all that was printed before it has arrived when it does.
var (
	wholeSignal = regexp.MustCompile(`\x1b_kata:([a-z-]+)(?: (\d+))?\x1b\\`)
	begunSignal = regexp.MustCompile(`\x1b(?:_[a-z\d: -]{0,40}\x1b?)?$`)
)

const settledSignal = "\x1b_kata:settled\x1b\\"

// A read says nothing of a screen while another thread may still print.
const amongThreads = "reading-among-threads"

// signals is what a program's signals have said so far.
type signals struct {
	isLoaded      bool
	readsDirectly bool   // it is not Node, whose line editor may echo
	state         string // the last word about reading
	bytesRead     int    // of our input, when it came into that state
	settled       int

	// These come from a host.
	hasGameEnded, wantsOwnProcess bool
	gameStatus                    int
}

// takeFrom returns the text without its signals, and holds back an end that may be the start of one.
func (s *signals) takeFrom(text string) (shown, held string) {
	if !strings.Contains(text, "\x1b") {
		return text, ""
	}
	for _, found := range wholeSignal.FindAllStringSubmatch(text, -1) {
		s.receive(found[1], found[2])
	}
	text = wholeSignal.ReplaceAllString(text, "")
	held = begunSignal.FindString(text)
	return strings.TrimSuffix(text, held), held
}

func (s *signals) receive(word, number string) {
	switch word {
	case "loaded":
		s.isLoaded, s.readsDirectly = true, true
	case "loaded-in-node":
		s.isLoaded, s.readsDirectly = true, false
	case "reading", "listening", "reading-to-the-end", amongThreads:
		s.state = word
		s.bytesRead, _ = strconv.Atoi(number) // 0 if there is none
	case "settled":
		s.settled++
	case "ended":
		s.hasGameEnded = true
		s.gameStatus, _ = strconv.Atoi(number) // the pattern has seen to it
	case "alone":
		s.wantsOwnProcess = true
	}
}

// waits reports whether the program has read all that it was sent, and wants more. The count
// tells this from a signal that an answer has overtaken.
func (s signals) waits(bytesSent int) bool {
	return s.state == "reading" && s.bytesRead == bytesSent || s.state == "reading-to-the-end"
}

// listens reports whether it would take an answer, though a timer is running too.
func (s signals) listens(bytesSent int) bool {
	return s.state == "listening" && s.bytesRead == bytesSent
}
