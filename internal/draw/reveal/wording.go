package reveal

import "dari/internal/text/phrase"

// title is the first line of the screen.
func title(told, players int) phrase.Phrase {
	return phrase.New("사다리 타기 (%d/%d 공개)", "Ladder draw (%d of %d revealed)").With(told, players)
}

// keyHints lists what the keys do now. None is a letter, so all of them work with a Korean input method.
func keyHints(isRiding, hasRidden, canScroll bool) phrase.Phrase {
	arrows, enter := phrase.New("[좌우] 선택", "[Left/Right] choose"), phrase.New("타기", "ride")
	if canScroll {
		arrows = phrase.New("[방향키] 선택/스크롤", "[Arrows] choose, scroll")
	}
	if isRiding {
		enter = phrase.New("건너뛰기", "skip")
	} else if hasRidden {
		enter = phrase.New("다음 사람", "next")
	}
	return arrows.Then(phrase.New(" [Enter]", " [Enter]")).Then(enter).
		Then(phrase.New(" [Space] 전체 공개  [Esc] 끝내기", " [Space] reveal all  [Esc] finish"))
}
