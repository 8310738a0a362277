package game

import (
	"errors"
	"fmt"
)

// Play does what each line tells it to.
func Play(in Input, out Output, chance Chance) error {
	out.WriteLine("Ready")
	for {
		line, err := in.ReadLine()
		switch {
		case err != nil:
			return err
		case line == "quit":
			return nil
		case line == "fail":
			return errors.New("[ERROR] no")
		case line == "panic":
			panic("out of order")
		case line == "roll":
			out.WriteLine(fmt.Sprint("rolled ", chance.Between(1, 6)))
		case line == "hide":
			func() {
				defer func() { _ = recover() }()
				chance.Between(1, 6)
			}()
		default:
			out.WriteLine(line + " \n\x1b[1mbold\x1b[m")
		}
	}
}
