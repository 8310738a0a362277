package reveal

import "dari/internal/game/console"

// title is the first line of the screen.
func title(told, players int) console.Phrase {
	return console.NewPhrase("사다리 타기 (%d/%d 공개)", "Ladder draw (%d of %d revealed)").With(told, players)
}

// keyHints lists what the keys do now. None is a letter, so all of them work with a Korean input method.
func keyHints(isRiding, hasRidden, canScroll bool) console.Phrase {
	arrows, enter := console.NewPhrase("[좌우] 선택", "[Left/Right] choose"), console.NewPhrase("타기", "ride")
	if canScroll {
		arrows = console.NewPhrase("[방향키] 선택/스크롤", "[Arrows] choose, scroll")
	}
	if isRiding {
		enter = console.NewPhrase("건너뛰기", "skip")
	} else if hasRidden {
		enter = console.NewPhrase("다음 사람", "next")
	}
	return arrows.Then(console.NewPhrase(" [Enter]", " [Enter]")).Then(enter).
		Then(console.NewPhrase(" [Space] 전체 공개  [Esc] 끝내기", " [Space] reveal all  [Esc] finish"))
}
