// Package features holds the Gherkin specification. Its test files run it against dari.
package features

import "embed"

// Files has a folder per game, with its introduction and its feature files.
//
//go:embed */*.feature */README.md
var Files embed.FS
