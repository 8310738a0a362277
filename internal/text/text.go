// Package text is the layer for text that people read: label cleans and measures it, phrase holds a
// sentence in Korean and English, and spreadsheet writes CSV for Excel.
//
// It imports no other layer.
package text

import "embed"

// Sources holds phrase, which kata init copies with the harness.
//
//go:embed phrase/*.go
var Sources embed.FS
