package steps

import (
	"strings"
	"unicode"

	"dari/internal/harness/screen"
)

// HeldBack explains a prompt that appears at a terminal, but is missing when the input is a pipe.
func (g *Game) HeldBack() string {
	return g.Say(
		"입력이 터미널이 아닌 파이프라서 안내 문구가 나오지 않았을 수 있습니다. "+
			"C는 줄바꿈 없는 안내 뒤에 fflush(stdout)가 필요하고, bash의 read -p는 안내를 출력하지 않습니다.",
		"The program's input is a pipe, not a terminal, which can hide a prompt: "+
			"C needs fflush(stdout) after one with no line end, and bash's read -p prints none.")
}

// Garbled explains a screen whose Hangul is in another encoding.
func (g *Game) Garbled() string {
	return g.Say("출력이 UTF-8이 아니어서 한글이 깨졌습니다. CP949나 ASCII 말고 UTF-8로 출력하세요.",
		"the output is not UTF-8, so its Hangul is lost; print UTF-8, not CP949 or ASCII")
}

// firstDifference names the character at which two screens differ, if a reader could miss it.
func (g *Game) firstDifference(expected, actual string) []string {
	first := (&screen.Mismatch{Expected: expected, Actual: actual}).FirstDifference()
	if expected == actual || !first.IsHardToSee {
		return nil
	}
	return []string{first.Sentence.In(g.Lang)}
}

// invisibleCharacters names an invisible character that is only in the expected text, and one
// that is only on the screen.
func (g *Game) invisibleCharacters(expected, actual string) (notes []string) {
	if found, isThere := invisibleOnlyIn(expected, actual); isThere {
		notes = append(notes, g.Say("기대한 내용에 눈으로 구별하기 어려운 문자가 있습니다: %s",
			"The expected text has %s, which is hard to see.", screen.Spell(found)))
	}
	// Java indents a stack trace with tabs.
	if found, isThere := invisibleOnlyIn(strings.ReplaceAll(actual, "\n\tat ", "\n"), expected); isThere {
		notes = append(notes, g.Say("출력에 눈으로 구별하기 어려운 문자가 있습니다: %s",
			"The screen has %s, which is hard to see.", screen.Spell(found)))
	}
	return notes
}

func invisibleOnlyIn(text, other string) (rune, bool) {
	isInBoth := map[rune]bool{}
	for _, r := range text {
		if isInvisible(r) && !isInBoth[r] {
			if !strings.ContainsRune(other, r) {
				return r, true
			}
			isInBoth[r] = true
		}
	}
	return 0, false
}

// The report spells out the other control characters. Decomposed Hangul looks like composed.
func isInvisible(r rune) bool {
	isJamo := '\u1100' <= r && r <= '\u11ff'
	isBlank := unicode.In(r, unicode.Zs, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
	return r == '\t' || isJamo || r > unicode.MaxASCII && isBlank
}
