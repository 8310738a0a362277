package screen

import (
	"io/fs"
	"regexp"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

var koreanGherkin = regexp.MustCompile(`(?m)^\W*(?:#\s*language\s*:\s*ko\b|기능:)`)

// LangOf is the language in which to speak of a folder's features: that of the first. If no file
// could be parsed, the first one's text tells, so that its mistake is explained in its language.
func LangOf(features []feature.Feature, folder fs.FS) phrase.Lang {
	if len(features) > 0 {
		return phrase.LangOf(features[0].Syntax.Language)
	}
	names, _ := fs.Glob(folder, "*.feature") // the pattern is valid
	for _, name := range names {
		if text, _ := fs.ReadFile(folder, name); koreanGherkin.Match(text) {
			return phrase.Korean
		}
	}
	return phrase.English
}
