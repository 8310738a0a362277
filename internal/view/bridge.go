package view

import (
	"errors"
	"strings"

	"dari/internal/bridge"
	"dari/internal/game"
	"dari/internal/port"
)

// Bridge is the wording of the bridge crossing game.
var Bridge = Wording{
	Summary: "Cross a glass bridge, one guess at a time",
	Help: `Each step of the bridge has an upper and a lower tile, and only one of them holds.
Answer U or D to move. After a fall, R retries the same bridge and Q quits.`,
	Questions: map[port.Question]Question{
		game.AskLength: {
			Prompt: Phrase{"다리의 길이를 입력해주세요.", "Enter the length of the bridge."},
			Allowed: Phrase{"길이는 %d부터 %d까지의 숫자여야 합니다.", "The length is a number from %d to %d."}.
				With(bridge.MinLength, bridge.MaxLength),
			Apart: true,
		},
		game.AskMove: {
			Prompt:  Phrase{"이동할 칸을 선택해주세요. (위: U, 아래: D)", "Choose a tile. (upper: U, lower: D)"},
			Allowed: Phrase{"위 칸은 U, 아래 칸은 D입니다.", "U is the upper tile and D the lower."},
		},
		game.AskRetry: {
			Prompt:  Phrase{"게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", "Try again? (retry: R, quit: Q)"},
			Allowed: Phrase{"다시 하려면 R, 그만두려면 Q입니다.", "R retries and Q quits."},
		},
	},
	Cause: func(err error) Phrase {
		if errors.Is(err, bridge.ErrLength) {
			return outOfRange
		}
		return Phrase{}
	},
	Show: showBridge,
}

var outOfRange = Phrase{"범위를 벗어났습니다.", "That is out of range."}

func showBridge(p *Printer, message port.Message) {
	switch m := message.(type) {
	case game.BridgeOpened:
		p.say(Phrase{"다리 건너기 게임을 시작합니다.", "Welcome to the bridge crossing game."})
	case game.BridgeBuilt:
		p.line("")
		if p.Decor.isOn() {
			p.bridgeScene(m.Crossing)
		}
	case game.Moved:
		if p.Decor.isOn() {
			p.bridgeScene(m.Crossing)
		} else {
			p.bridgeMap(m.Crossing, 0)
			p.line("")
		}
	case game.BridgeEnded:
		p.bridgeEnding(m.Crossing)
	}
}

// bridgeMap draws the steps made, and as many unknown ones after them as asked for.
func (p *Printer) bridgeMap(crossing bridge.Crossing, unknown int) {
	for _, row := range []bridge.Tile{bridge.Upper, bridge.Lower} {
		var tiles []string
		for _, move := range crossing.Moves() {
			switch {
			case move.Tile != row:
				tiles = append(tiles, " ")
			case move.Held:
				tiles = append(tiles, p.Decor.paint(Good, "O"))
			default:
				tiles = append(tiles, p.Decor.paint(Bad, "X"))
			}
		}
		for range unknown {
			tiles = append(tiles, p.Decor.paint(Faint, "?"))
		}
		p.line("[ " + strings.Join(tiles, " | ") + " ]")
	}
}

// bridgeScene is the map as a terminal gets it: with the way still to go, and how things stand.
func (p *Printer) bridgeScene(crossing bridge.Crossing) {
	const cellsPerStep = 4
	made := len(crossing.Moves())
	left := crossing.Length() - made
	width, _ := p.Decor.Window()
	p.bridgeMap(crossing, min(left, max(1, (width-1)/cellsPerStep-made)))

	tone, news := Faint, Phrase{"%d번째 시도, 건너편까지 %d칸", "Attempt %d, %d to go"}.With(crossing.Attempts(), left)
	if crossing.HasFallen() {
		tone, news = Bad, Phrase{"와장창! %d번째 칸이 깨졌습니다.", "Crash! Step %d gave way."}.With(made)
	} else if crossing.HasCrossed() {
		tone, news = Good, Phrase{"무사히 건넜습니다!", "Safely across!"}
	}
	p.line(p.Decor.paint(tone, news.In(p.lang)))
	p.line("")
}

func (p *Printer) bridgeEnding(crossing bridge.Crossing) {
	p.say(Phrase{"최종 게임 결과", "Final result"})
	p.bridgeMap(crossing, 0)
	p.line("")
	if crossing.HasCrossed() {
		p.say(Phrase{"게임 성공 여부: 성공", "Outcome: success"})
	} else {
		p.say(Phrase{"게임 성공 여부: 실패", "Outcome: failure"})
	}
	p.say(Phrase{"총 시도한 횟수: %d", "Attempts: %d"}.With(crossing.Attempts()))
}
