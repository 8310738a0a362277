// Package harness is the layer that plays a scenario in process, and that kata init copies into every
// new module: feature reads Gherkin, player pauses the game and reports a failure, screen compares
// text, vocabulary is the ready-made steps, and course plays those under go test. terminal and scripted are a starter's
// real ports.
//
// Of the other layers it imports only text/phrase, which is copied with it.
package harness

import "embed"

// Sources has a folder for each of those packages. This package imports none of them, so that kata
// links no test library.
//
//go:embed */*.go
var Sources embed.FS
