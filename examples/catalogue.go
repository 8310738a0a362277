// Package examples holds the katas that kata ships as data: missions of the Woowacourse precourse, written as
// Korean features in the general steps. They are unofficial.
package examples

import (
	"embed"
	"io/fs"
	"slices"

	"dari/internal/text/phrase"
)

//go:embed baseball/*.feature racing/features/*.feature
var files embed.FS

// Kata is an entry of the catalogue.
type Kata struct {
	Name    string
	Title   string // in Korean, as its features are
	Summary phrase.Phrase
	folder  string
}

// Katas lists them from the smallest to the largest.
var Katas = []Kata{
	{"baseball", "숫자 야구", phrase.New(
		"숫자 야구: 세 자리 수를 맞힌다(2023년 과제, 비공식)",
		"Number baseball: guess three digits (the 2023 mission, unofficial)"), "baseball"},
	{"racing", "자동차 경주", phrase.New(
		"자동차 경주: 난수로 전진해 우승자를 가린다(2024년 과제, 비공식)",
		"Car racing: random moves decide the winners (the 2024 mission, unofficial)"), "racing/features"},
}

// Find returns the kata of that name.
func Find(name string) (kata Kata, found bool) {
	at := slices.IndexFunc(Katas, func(k Kata) bool { return k.Name == name })
	if at < 0 {
		return Kata{}, false
	}
	return Katas[at], true
}

// Features is the folder of the kata's feature files.
func (k Kata) Features() fs.FS {
	folder, _ := fs.Sub(files, k.folder) // the name is valid
	return folder
}
