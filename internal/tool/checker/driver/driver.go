// Package driver defines what the steps need from a console program: to start it, to send it input
// and to read its screen.
package driver

import (
	"context"
	"errors"

	"dari/internal/harness/vocabulary"
)

// Driver starts games.
type Driver interface {
	// Start starts the program in what a scenario has set: its draws, its date and its files.
	Start(ctx context.Context, scene vocabulary.Scene) (Session, error)
}

// Remembering is a driver whose games are quicker for what earlier ones have left it.
type Remembering interface {
	// Afresh returns a driver of the same program that remembers nothing.
	Afresh() Driver
}

// Session is one running game.
type Session interface {
	// Send types text as it is, line ends included.
	Send(text string)
	EndInput()
	// Await returns what was printed since the last call, once the program wants an answer or has
	// ended. A screen comes back with an error too, as evidence.
	Await(ready func(Screen) Readiness) (Screen, error)
	StandIn() StandIn
	Close()
}

// StandIn is what is known so far of the stand-in inside a program.
type StandIn struct {
	IsLoaded bool
	Receipt  []string // what the program has used of its scene
	// IsRemembered says that the game rests on what a Remembering driver has kept, and not only on what it showed itself.
	IsRemembered bool
}

// ErrPlayAgain says that the driver has learned something about the program too late for this game.
var ErrPlayAgain = errors.New("the game must be played again")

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
	Busy     Readiness = iota // more output is expected, and to wait for input now would be a fault
	Lacking                   // more output is expected, unless it is waiting for input
	Perhaps                   // it may be waiting for input
	Probably                  // it has printed what was expected, and wants an answer once it reads
	Enough                    // the screen has what was looked for, whatever the program does next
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
