// Package examples holds the katas that kata ships as data: missions of the Woowacourse precourse, written as
// Korean features in the general steps. They are unofficial.
package examples

import (
	"embed"
	"io/fs"
	"slices"

	"dari/internal/text/phrase"
)

//go:embed baseball/*.feature racingcar/*.feature lotto/*.feature menu/*.feature store/*.feature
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
		"Car racing: random moves decide the winners (the 2024 mission, unofficial)"), "racingcar"},
	{"lotto", "로또", phrase.New(
		"로또: 산 로또의 등수와 수익률을 구한다(2024년 과제, 비공식)",
		"Lotto: buy tickets, and count the prizes (the 2024 mission, unofficial)"), "lotto"},
	{"menu", "점심 메뉴 추천", phrase.New(
		"점심 메뉴 추천: 한 주의 메뉴를 겹치지 않게 고른다(2022년 과제, 비공식)",
		"Lunch menus: pick a week's meals with no repeats (the 2022 mission, unofficial)"), "menu"},
	{"store", "편의점", phrase.New(
		"편의점: 행사와 멤버십 할인을 적용해 계산한다(2024년 과제, 비공식)",
		"Convenience store: stock, offers and receipts (the 2024 mission, unofficial)"), "store"},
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
