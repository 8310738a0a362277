// Package features holds the Gherkin specification, for the programs that embed it. Each folder
// has its steps beside it.
package features

import "embed"

// Files has a folder per game, with its introduction and its feature files.
//
//go:embed */*.feature */README.md
var Files embed.FS
