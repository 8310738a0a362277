package vocabulary_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
	"dari/internal/testkit"
	"dari/internal/text/label"
)

func isMet(step, screen string) bool {
	steps := vocabulary.Steps{Program: &recital{screens: []output{{Out: screen}}}}
	return steps.Perform(feature.Step{Text: step}) == nil
}

func TestATextIsSaidByItsWordsAndNumbers(t *testing.T) {
	for text, screens := range map[string]struct{ yes, no []string }{
		"구입금액을 입력해 주세요.": {
			[]string{"구입 금액을 입력해주세요", "> 구입금액을\t입력해\u3000주세요!"},
			[]string{"금액을 입력해 주세요.", "구입금액을\n입력해 주세요."},
		},
		"수익률은 2,750.0%": {
			[]string{"총 수익률은 2750%입니다", "수익률은 2,750.00 %"},
			[]string{"수익률은 12,750.0%", "수익률은 2,750.01%", "수익률은 -2750%", "수익률은 2.75E3%", "수익률은 2750"},
		},
		"1개":            {[]string{"(5,000원) - 1개", "일치-1개"}, []string{"11개", "0.1개", "2,001개", "합 -1개"}},
		"원) - 0개":       {[]string{"원)-0개", "원) : 0 개"}, []string{"원) - 10개"}},
		"행사할인 -2,000":   {[]string{"행사할인\t-2000", "행사할인 - 2,000", "행사할인-2,000"}, []string{"행사할인 2,000"}},
		"행사할인 -0":       {[]string{"행사할인 0"}, nil},
		"bolt : -":      {[]string{"bolt:-", "bolt - "}, []string{"bolt : --", "bolt :", "bolts : -", "thunderbolt : -"}},
		"[4, 9, 17]":    {[]string{"4,9,17", "04 09 17"}, []string{"[4, 9, 170]", "[4.9, 17]", "[49, 17]", "[4, 17, 9]"}},
		"2024-12-03":    {[]string{"2024/12/3"}, []string{"2024-12-30"}},
		"현재 콜라… 1개를":    {[]string{"현재 콜라은(는) 1개를", "현재 콜라 1개를"}, []string{"현재 콜라는 21개를", "현재 콜라\n1개를"}},
		"Winner... bob": {[]string{"Winner: ann, bob"}, []string{"Winner: ann, bobby"}},
	} {
		for _, screen := range screens.yes {
			assert.True(t, isMet(`it says "`+text+`"`, screen), "%q in %q", text, screen)
			assert.False(t, isMet(`it does not say "`+text+`"`, screen), "%q in %q", text, screen)
		}
		for _, screen := range screens.no {
			assert.False(t, isMet(`"`+text+`"라고 알려 준다`, screen), "%q in %q", text, screen)
			assert.True(t, isMet(`"`+text+`"라고 알려 주지 않는다`, screen), "%q in %q", text, screen)
		}
	}
}

func TestATextIsNotShownAsAPartOfALongerNumber(t *testing.T) {
	for screen, isShown := range map[string]bool{
		"164": false, "46": false, "4.5": false, "0.4": false, "4,000": false, "-4": false, "sum: -4": false,
		"4": true, "164 4": true, "3,4,5": true, "2-4": true, "a4b": true, "It is 4.": true,
	} {
		assert.Equal(t, isShown, isMet(`it shows "4"`, screen), screen)
		assert.Equal(t, !isShown, isMet(`it does not show "4"`, screen), screen)
	}
}

func TestANumberMatchesOnlyItself(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		wanted := rapid.IntRange(-2_000_000, 2_000_000).Draw(t, "wanted")
		printed := rapid.SampledFrom([]int{wanted, -wanted, wanted * 10, wanted / 10, wanted % 1000, wanted*1000 + 5}).Draw(t, "printed")
		assert.Equal(t, wanted == printed, isMet(fmt.Sprintf(`it shows "%d"`, wanted), "is "+strconv.Itoa(printed)))
		grouped := label.Grouped(max(printed, -printed))
		if printed < 0 {
			grouped = "-" + grouped
		}
		assert.Equal(t, wanted == printed, isMet(fmt.Sprintf(`it says "%d"`, wanted), "is "+grouped))
	})
}

func TestACrashIsNotShownAsANearMiss(t *testing.T) {
	crashed := output{Out: "Sum: 0\n", Err: "[ERROR] boom\n", Ended: true, Status: 1}
	_, err := play(t, `it says "Sum: 3"`, crashed)
	assert.EqualError(t, err, "Expected: Sum: 3\nActual: nothing like it was printed (the program ended with status 1)")
	_, err = play(t, `it says "[ERROR] bang"`, crashed)
	assert.ErrorContains(t, err, "- [ERROR] bang\n+ [ERROR] boom")
}

func TestTextsAreCountedAndFoundInOrder(t *testing.T) {
	race := output{Out: "ann : -\nbob :\n\nann : --\nbob : -\n"}
	for steps, want := range map[string]string{
		`it says "bob" 2 times`:                                       "",
		`it says "ann : -" 1 time`:                                    "",
		`"bob"이라고 1번 알려 준다`:                                           `Expected: "bob" just 1 times`,
		"it says in this order:" + below("ann:-\n=====\nbob\nann:--"): "",
		"it says in this order:" + below("ann : --\nann : -"):         "printed, but out of order",
		"it says in this order:" + below("ann : -\nann : ---"):        "- ann : ---\n+ ann : --",
		`it says "Winner: ann"`:                                       "Expected: Winner: ann\nActual: nothing like it was printed (the program is waiting",
		`chance draws 4, 3;today is 2024-12-13;it says "Winner"`:      "The scripted draws: 4, 3\nToday is 2024-12-13 00:00",
	} {
		if _, err := play(t, steps, race); want == "" {
			assert.NoError(t, err, steps)
		} else {
			assert.ErrorContains(t, err, want, steps)
		}
	}
}
