// Package examples holds the katas that kata ships as data: missions of the Woowacourse precourse, written as
// Korean features in the general steps. They are unofficial.
package examples

import (
	"embed"
	"io/fs"
	"slices"

	"dari/internal/text/phrase"
)

//go:embed */*.feature
var files embed.FS

// Kata is an entry of the catalogue.
type Kata struct {
	Name      string
	Title     string // in Korean, as its features are
	Stage     Stage
	Teaches   phrase.Phrase
	FirstTest string   // an assertion with which a learner's unit tests can begin
	Ports     []string // that its Go starter needs beyond the console and chance
}

// Stage is where the course sets a mission.
type Stage int

// These are the stages, in their order.
const (
	Week1 Stage = iota
	Week2
	Week3
	Week4
	FinalTest
	MainCourse
)

// Katas lists them in the course's order.
var Katas = []Kata{
	{"calculator", "문자열 덧셈 계산기", Week1, phrase.New(
		"작은 예시를 하나씩 늘려 가며 파서를 키운다", "a parser, grown one small example at a time",
	), `assert.Equal(t, []string{"4", "5"}, Split("4,5"))`, nil},
	{"baseball", "숫자 야구", Week1, phrase.New(
		"게임 루프를 돌리고, 난수를 바깥에서 받는다", "a game loop, and chance that comes from outside",
	), `assert.Equal(t, 1, Strikes("123", "145"))`, nil},
	{"racing", "자동차 경주", Week2, phrase.New(
		"상태를 가진 객체를 만들고, 경곗값을 테스트한다", "objects with state, and tests at a boundary",
	), `assert.True(t, Moves(4))`, nil},
	{"lotto", "로또", Week3, phrase.New(
		"값 객체로 입력을 검증하고, 틀린 답을 다시 묻는다", "value objects that validate, and asking again",
	), `assert.Equal(t, 3, TicketsFor(3000))`, nil},
	{"vending", "자판기", Week3, phrase.New(
		"재고와 동전을 가진 객체에 일을 맡긴다", "objects that keep their own stock and coins",
	), `assert.Equal(t, 3, CoinsOf(100, 350))`, []string{"picker"}},
	{"christmas", "크리스마스 프로모션", Week4, phrase.New(
		"여러 할인 정책을 한 인터페이스로 다룬다", "many discount policies behind one interface",
	), `assert.Equal(t, 1100, CountdownDiscount(2))`, nil},
	{"store", "편의점", Week4, phrase.New(
		"파일과 시계를 포트로 두고, 재고를 빈틈없이 센다", "files and the clock as ports, and stock that must add up",
	), `assert.Equal(t, "1,500", WithCommas(1500))`, []string{"clock", "files"}},
	{"pairs", "페어 매칭", FinalTest, phrase.New(
		"메뉴로 기능을 나누고, 이력을 기억한다", "a menu of commands, and a history to keep",
	), `assert.Len(t, PairUp([]string{"가람", "나래", "다솜"}), 1)`, []string{"files", "shuffler"}},
	{"menu", "점심 메뉴 추천", FinalTest, phrase.New(
		"조건에 맞을 때까지 다시 뽑는다", "drawing again until the constraints hold",
	), `assert.Equal(t, "한식", CategoryOf(2))`, []string{"shuffler"}},
	{"oncall", "비상 근무표", FinalTest, phrase.New(
		"달력과 순번을 따로 만들어 합친다", "a calendar and a rotation, built apart and then joined",
	), `assert.Equal(t, 28, DaysIn(2))`, nil},
	{"attendance", "출석", FinalTest, phrase.New(
		"날짜와 시각의 경계를 다루고, 기록을 집계한다", "edges of dates and times, and totals over records",
	), `assert.Equal(t, "지각", StatusWhenLateBy(6))`, []string{"clock", "files"}},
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
	folder, _ := fs.Sub(files, k.Name) // the name is valid
	return folder
}
