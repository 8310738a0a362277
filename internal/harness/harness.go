// Package harness holds the sources of the packages that kata init copies into a new module. It
// imports none of them, so that kata links no test library.
package harness

import "embed"

// Sources has a folder for each of those packages.
//
//go:embed player/*.go feature/*.go screen/*.go vocabulary/*.go course/*.go scripted/*.go terminal/*.go
var Sources embed.FS
