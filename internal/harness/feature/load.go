package feature

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"dari/internal/text/phrase"
)

const mostFileBytes = 64 << 20

var capitalEnding = fault("확장자를 소문자 .feature로 바꿔 주세요. 그러지 않으면 godog가 이 파일을 건너뜁니다",
	"write the name's ending as .feature, in small letters; godog passes over any other")

// Load reads the feature files in and below a folder, in the order of their names. Places begin
// with shownAs, the folder's name for the reader. A file that Gherkin cannot parse is left out.
func Load(folder fs.FS, shownAs string) (features []Feature, mistakes Mistakes) {
	_ = fs.WalkDir(folder, ".", func(file string, entry fs.DirEntry, err error) error { // each error becomes a mistake
		isFeature := strings.EqualFold(path.Ext(file), ".feature")
		if err == nil && (entry.IsDir() || !isFeature || strings.HasPrefix(entry.Name(), ".")) {
			return nil
		}
		place := Place{File: path.Join(shownAs, file)}
		if isFeature && path.Ext(file) != ".feature" {
			mistakes = append(mistakes, capitalEnding.at(place))
			return nil
		}
		var saved []byte
		if info, _ := fs.Stat(folder, file); info != nil && info.Size() > mostFileBytes {
			mistakes = append(mistakes, tooLarge.at(place))
			return nil
		}
		if err == nil {
			saved, err = fs.ReadFile(folder, file)
		}
		if cause, hasPath := errors.AsType[*fs.PathError](err); hasPath {
			err = cause.Err
		}
		if err != nil {
			mistakes = append(mistakes, unreadable.at(place, err.Error()))
			return nil
		}
		feature, found := parse(file, place.File, saved)
		mistakes = append(mistakes, found...)
		if feature.Syntax != nil {
			features = append(features, feature)
		}
		return nil
	})
	if len(features) == 0 && len(mistakes) == 0 {
		return nil, Mistakes{noFiles.at(Place{File: path.Clean(shownAs)})}
	}
	return features, append(mistakes, numberRules(features)...)
}

// Parse reads one file.
func Parse(file string, saved []byte) (Feature, Mistakes) {
	feature, mistakes := parse(file, file, saved)
	return feature, append(mistakes, numberRules([]Feature{feature})...)
}

// numberRules gives a rule without an id the number of its position, or the next one that is free.
func numberRules(features []Feature) (mistakes Mistakes) {
	taken := map[string]Place{}
	for _, rule := range Rules(features) {
		if first, isTaken := taken[rule.ID]; isTaken {
			mistakes = append(mistakes, idTaken.at(rule.Place, rule.ID, first))
		} else if rule.IsIDWritten {
			taken[rule.ID] = rule.Place
		}
	}
	position, number := 0, 0
	for _, feature := range features {
		for i := range feature.Rules {
			position++
			for rule := &feature.Rules[i]; rule.ID == ""; {
				number = max(number+1, position)
				id := fmt.Sprintf("R-%02d", number)
				if _, isTaken := taken[id]; !isTaken {
					rule.ID = id
				}
			}
		}
	}
	return mistakes
}

var koreanGherkin = regexp.MustCompile(`(?m)^\W*(?:#\s*language\s*:\s*ko\b|기능:)`)

// LangOf is the language in which to speak of a folder's features: that of the first. If no file
// could be parsed, the first one's text tells, so that its mistake is explained in its language.
func LangOf(features []Feature, folder fs.FS) phrase.Lang {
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
