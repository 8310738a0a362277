package probes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/probes/bridge"
	"dari/internal/tool/checker/probes/ladder"
	"dari/internal/tool/checker/probes/named"
	"dari/internal/tool/checker/reading"
)

func TestAScreenThatIsStillComingIsNeverTakenForAQuestion(t *testing.T) {
	const listing = "실행 결과\nann : 100\nbob : 200\n"
	for end := range len(listing) {
		_, readiness := named.Kata.Protocol.Read(driver.Screen{Out: listing[:end]}, named.Whom)
		assert.NotEqual(t, driver.Asking, readiness, "%q", listing[:end])
	}
}

func TestALaddersPromptsAreKnownByOrderAndKeyword(t *testing.T) {
	for _, c := range []struct {
		answered *reading.Question
		shown    string
		asks     *reading.Question
	}{
		{nil, "\x1b[1m참가자를 입력해 주세요\x1b[0m\n", named.Names},
		{named.Names, "사람마다 받을 결과는?\n", named.Results},
		{named.Results, "Height: ", named.Height},
		{named.Height, "사다리결과\n a b\n |-|\n 1 2\n누구의 결과를 볼까요?\n", named.Whom},
	} {
		asked, readiness := named.Kata.Protocol.Read(driver.Screen{Out: c.shown}, c.answered)
		assert.Equal(t, c.asks, asked)
		assert.Equal(t, driver.Asking, readiness)
	}
}

func TestAPromptForTheResultsMaySpeakOfNamesThoughItIsNotDue(t *testing.T) {
	for _, answered := range []*reading.Question{named.Results, named.Height} {
		asked, _ := named.Kata.Protocol.Read(driver.Screen{Out: "상품을 입력하세요. (이름은 쉼표로 구분)\n"}, answered)
		assert.Equal(t, named.Results, asked)
	}
}

func TestTheUsualPromptNeedsNoPauseThoughNothingElseIsShown(t *testing.T) {
	_, readiness := bridge.Kata.Protocol.Read(driver.Screen{Out: "이동할 칸을 선택해주세요. (위: U, 아래: D)\n"}, bridge.Move)
	assert.Equal(t, driver.Asking, readiness)
}

func TestAnErrorMessageStartsWithItsTagOrWithAnExceptionsType(t *testing.T) {
	for line, want := range map[string]bool{
		"[ERROR]틀림": true, "Error: [ERROR] 틀림": true, "틀림 [ERROR]": false, "ERROR 틀림": false,
	} {
		_, found := reading.ErrorMessage(line)
		assert.Equal(t, want, found, line)
	}
}

func TestAPrintedLadderIsTraced(t *testing.T) {
	drawn, found := ladder.FindLadder("*****\n a  b  c\n |--|  | \r\n\n |  *--|\n 1  2  3\n")
	require.True(t, found)
	assert.Equal(t, []int{1, 2}, drawn.Trace(0))
	assert.Equal(t, []string{" a  b  c", " 1  2  3"}, []string{drawn.Above, drawn.Below})
	assert.Equal(t, []int{1}, drawn.Rows[1].Marked)
}
