package steps

import (
	"strings"
	"unicode"

	"dari/internal/harness/screen"
)

// heldBack explains a prompt that appears at a terminal, but is missing when the input is a pipe.
func (c *conversation) heldBack() string {
	return c.Say(
		"입력이 터미널이 아닌 파이프라서 안내 문구가 나오지 않았을 수 있습니다. "+
			"C는 줄바꿈 없는 안내 뒤에 fflush(stdout)가 필요하고, bash의 read -p는 안내를 출력하지 않습니다.",
		"The program's input is a pipe, not a terminal, which can hide a prompt: "+
			"C needs fflush(stdout) after one with no line end, and bash's read -p prints none.")
}

// firstDifference names the character at which two screens differ, if a reader could miss it.
func (c *conversation) firstDifference(expected, actual string) []string {
	first := (&screen.Mismatch{Expected: expected, Actual: actual}).FirstDifference()
	if expected == actual || !first.IsHardToSee {
		return nil
	}
	return []string{first.Sentence.In(c.Lang)}
}

// invisibleCharacters names an invisible character that is only in the expected text, and one
// that is only on the screen.
func (c *conversation) invisibleCharacters(m *Mismatch) (notes []string) {
	if found, isThere := invisibleOnlyIn(m.Expected, m.Actual); isThere {
		notes = append(notes, c.Say("기대한 내용에 눈으로 구별하기 어려운 문자가 있습니다: %s",
			"The expected text has %s, which is hard to see.", screen.Spell(found)))
	}
	// Java indents a stack trace with tabs.
	if found, isThere := invisibleOnlyIn(strings.ReplaceAll(m.Actual, "\n\tat ", "\n"), m.Expected); isThere {
		notes = append(notes, c.Say("출력에 눈으로 구별하기 어려운 문자가 있습니다: %s",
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
