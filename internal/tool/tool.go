// Package tool is the layer that does the kata command's work: list turns requirements into features,
// starter writes a module, checker judges a program, and docs makes the site. They share junit,
// style and transcript, and do not import each other.
//
// It imports only text, save and harness, so it knows no game and not the draw.
package tool

// Guard keeps a signal from leaving work half done. The command supplies it.
type Guard interface {
	// Do makes a change while signals are deferred. The returned function undoes it, and so does a
	// signal that comes first.
	Do(change func() error, undo func()) (release func(), err error)
	// Shield runs work that must not stop halfway.
	Shield(work func() error) error
}
