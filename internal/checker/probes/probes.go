// Package probes holds the scenarios that kata check plays against a stranger's program: a file for
// each kata, with its rules in the order of the report. A rule has the id of one in the
// specification, which gives its kind, title and Korean sentence. One without a scenario cannot be
// seen from outside.
package probes

import "embed"

// Files has KATA.feature for each kata.
//
//go:embed *.feature
var Files embed.FS
