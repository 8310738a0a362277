package probes_test

import (
	"context"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/driver"
)

// recital is a program that prints its screens in turn, whatever is typed, and then ends.
type recital []string

func (r recital) Start(context.Context, vocabulary.Scene) (driver.Session, error) { return &r, nil }

func (*recital) Send(string)             {}
func (*recital) EndInput()               {}
func (*recital) Close()                  {}
func (*recital) StandIn() driver.StandIn { return driver.StandIn{} }

func (r *recital) Await(ready func(driver.Screen) driver.Readiness) (screen driver.Screen, err error) {
	if len(*r) > 0 {
		screen.Out, screen.Err, _ = strings.Cut((*r)[0], "\v")
		*r = (*r)[1:]
	}
	screen.Ended = len(*r) == 0
	if !screen.Ended && ready(screen) == driver.Busy {
		err = &driver.StoppedError{Reason: "a hang", IsHang: true}
	}
	return screen, err
}

// A form feed parts the screens, and a vertical tab a screen's two streams.
func FuzzAnyScreensGetAPrintableVerdict(f *testing.F) {
	const (
		move   = "이동할 칸?\n\f"
		ladder = "사다리 결과\nann bob cat\n|-| |\n| |-|\n100 200 300\n"
	)
	f.Add(uint8(0), uint8(8), "다리 건너기 게임을 시작합니다.\n길이?\f"+
		move+"[ O ]\n[ ]\n"+
		move+"[ O |   ]\n[   | X ]\n재시도 R?\f"+
		move+"총 시도한 횟수: 2")
	f.Add(uint8(1), uint8(9), "인원?\f높이?\f"+strings.Repeat("|-| | |\n", 12)+"출발?\f*-| | |\n도착한 사다리: 1\v\x1b[2J")
	f.Add(uint8(2), uint8(14), "이름?\f결과?\f높이?\f"+ladder+"누구?\f실행 결과\n100\n누구?\f실행 결과\nann : 100\v[ERROR] \xff")
	f.Fuzz(func(t *testing.T, game, rule uint8, screens string) {
		c := sampleCheck([]string{"bridge", "numbered", "ladder"}[game%3])
		at := int(rule) % len(c.Rules)
		c.Rules, c.Driver, c.Strict = c.Rules[at:at+1], recital(strings.Split(screens, "\f")), true
		text := run(t, c).Text()
		require.True(t, utf8.ValidString(text), text)
		isControl := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
		require.False(t, strings.ContainsFunc(text, isControl), text)
	})
}
