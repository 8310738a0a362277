package view

// RevealTitle heads the reveal.
func RevealTitle(told, players int) Phrase {
	return Phrase{"사다리 타기 (%d/%d 공개)", "Ladder draw (%d of %d revealed)"}.With(told, players)
}

// RevealKeys lists what the keys do now. None is a letter, so all work in Korean mode.
func RevealKeys(isRiding, hasRidden, canScroll bool) Phrase {
	arrows, enter := Phrase{"[좌우] 선택", "[Left/Right] choose"}, Phrase{"타기", "ride"}
	if canScroll {
		arrows = Phrase{"[방향키] 선택/스크롤", "[Arrows] choose, scroll"}
	}
	if isRiding {
		enter = Phrase{"건너뛰기", "skip"}
	} else if hasRidden {
		enter = Phrase{"다음 사람", "next"}
	}
	return arrows.Then(Phrase{" [Enter]", " [Enter]"}).Then(enter).
		Then(Phrase{" [Space] 전체 공개  [Esc] 끝내기", " [Space] reveal all  [Esc] finish"})
}
