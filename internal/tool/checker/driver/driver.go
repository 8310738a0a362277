// Package driver defines what the steps need from a console program: to start it, send it input and read its screen.
package driver

import "context"

// Driver starts games.
type Driver interface {
	// Start takes the values that the program's random calls must return. With none, the calls are really random.
	Start(ctx context.Context, draws []string) (Session, error)
}

// Session is one running game.
type Session interface {
	// Send types text as it is, line ends included.
	Send(text string)
	EndInput()
	// Await returns what was printed since the last call, once the program wants an answer or has
	// ended. A screen comes back with an error too, as evidence.
	Await(ready func(Screen) Readiness) (Screen, error)
	// HasDrawn reports whether a stand-in is known to have given the program a scripted draw.
	HasDrawn() bool
	Close()
}

// Screen is what a program printed between two answers.
type Screen struct {
	Out, Err string
	Ended    bool
	Status   int
}

// Readiness is what a screen reveals about a program that is still running.
type Readiness int

// These are the degrees of readiness.
const (
	Busy     Readiness = iota // more output is expected
	Lacking                   // more output is expected, unless it is plainly waiting for input
	Perhaps                   // it wants an answer once it reads or, where that cannot be seen, stays quiet
	Probably                  // it wants an answer once it reads or, where that cannot be seen, right away
	Asking                    // it has asked a question
	Looping                   // it asks over and over, without waiting
	Finished                  // the game is over, though the program may linger until its input ends
)

// StoppedError says why a driver gave up on a program.
type StoppedError struct {
	Reason          string
	IsHang, IsFlood bool
	IsReading       bool // it was waiting for input
}

func (e *StoppedError) Error() string { return e.Reason }
