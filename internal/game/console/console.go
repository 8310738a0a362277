package console

import (
	"errors"
	"io"
)

// Console is the ports that a dialogue talks through.
type Console struct {
	In  Input
	Out Output
}

// Run plays a dialogue, and tells the player if it ended early.
func (c Console) Run(dialogue func(Console) error) error {
	err := dialogue(c)
	if err != nil {
		c.Out.Show(Abort{Cause: err})
	}
	return err
}

// Ask repeats a question until the answer is accepted. It returns an error only if reading fails.
func Ask[T any](c Console, question Question, accept func(line string) (T, error)) (T, error) {
	c.Out.Show(Prompt{Question: question})
	for {
		line, err := c.In.ReadLine()
		if err != nil {
			var none T
			return none, err
		}
		answer, refusal := accept(line)
		if refusal == nil {
			return answer, nil
		}
		c.Out.Show(Refusal{Question: question, Cause: refusal})
		c.Out.Show(Prompt{Question: question, Again: true})
	}
}

// LeaveAtEnd lets a player who has seen an outcome end the input without an error.
func LeaveAtEnd(err error, hasSeenOutcome bool) error {
	if hasSeenOutcome && errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
