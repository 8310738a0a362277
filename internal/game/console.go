// Package game holds each game's dialogue: what is asked when, and what is shown in return.
package game

import (
	"errors"
	"io"

	"dari/internal/port"
)

// Console is the ports that a dialogue talks through.
type Console struct {
	In     port.Input
	Out    port.Output
	Random port.Random
}

// Dialogue plays one game to its end.
type Dialogue func(Console) error

// Play runs a dialogue, and tells the player if it was cut short.
func (c Console) Play(dialogue Dialogue) error {
	err := dialogue(c)
	if err != nil {
		c.Out.Show(port.Abort{Cause: err})
	}
	return err
}

// ask repeats a question until accept takes the answer. Only the input itself can make it fail.
func ask[T any](c Console, question port.Question, accept func(line string) (T, error)) (T, error) {
	for again := false; ; again = true {
		c.Out.Show(port.Prompt{Question: question, Again: again})
		line, err := c.In.ReadLine()
		if err != nil {
			var none T
			return none, err
		}
		answer, refusal := accept(line)
		if refusal == nil {
			return answer, nil
		}
		c.Out.Show(port.Refusal{Question: question, Cause: refusal})
	}
}

// leaveAtEnd lets a player who has had an answer walk away without a word.
func leaveAtEnd(err error, hasAnswered bool) error {
	if hasAnswered && errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
