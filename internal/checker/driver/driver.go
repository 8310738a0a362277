// Package driver says what the steps need of a console program: to start it, type at it and
// read its screen. Mocked ports and real processes both fit behind it.
package driver

import "context"

// Driver starts games.
type Driver interface {
	Start(ctx context.Context, launch Launch) (Session, error)
}

// Launch says which game to start. Only dari itself is asked for more than the game.
type Launch struct {
	Game  string
	Seed  string
	Steps bool  // the numbered ladder's --steps
	Draws []int // scripted randomness, which no real process can be given
}

// Args is the launch as dari's command line.
func (l Launch) Args() []string {
	args := []string{l.Game}
	if l.Seed != "" {
		args = append(args, "--seed", l.Seed)
	}
	if l.Steps {
		args = append(args, "--steps")
	}
	return args
}

// Session is one running game.
type Session interface {
	// Send types text as it is, line ends included.
	Send(text string)
	EndInput()
	// Await returns what was printed since the last call, once the program wants an answer or has
	// ended. A screen comes back with an error too, as evidence.
	Await(ready func(Screen) Readiness) (Screen, error)
	Close() error
}

// Screen is what a program printed between two answers.
type Screen struct {
	Out, Err string
	Ended    bool
	Status   int
}

// Readiness is what a screen tells about a program that is still running.
type Readiness int

// The degrees of readiness.
const (
	Busy     Readiness = iota // more output is due
	Perhaps                   // it wants an answer if it now stays quiet
	Asking                    // it has asked a question
	Finished                  // the game is over, though the program may linger until its input ends
)

// StoppedError says why a driver gave up on a program.
type StoppedError struct {
	Reason string
	IsHang bool
}

func (e *StoppedError) Error() string { return e.Reason }

// StartError says that the program could not be run at all.
type StartError struct{ Cause error }

func (e *StartError) Error() string { return "cannot start the program: " + e.Cause.Error() }
func (e *StartError) Unwrap() error { return e.Cause }
