//go:build slow || breaks

package breaks_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dari/internal/testkit/katatest"

	"github.com/cucumber/godog"
	messages "github.com/cucumber/messages/go/v34"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// then is a step, with the screen to which the player answers and the screen that makes the step true.
// A screen is a script for testdata/puppet_test.go: it ends in its prompt and ">", unless the game ends there.
type then struct {
	step, before, right string
	// refusal is the refusal that must fail the step, if not an error above the prompt of the screen before.
	refusal string
	// isOursOnly marks a step of a house rule, which a starter does not have.
	isOursOnly bool
}

const (
	refused    = "[ERROR] 틀렸습니다.\n" // which has an O, as a tile that holds does
	refusedAnX = "[ERROR] X는 답이 아닙니다.\n"
	notANumber = "[ERROR] 숫자가 아닙니다.\n"

	askLength = "다리의 길이를 입력해주세요.\n>\n"
	askMove   = "이동할 칸을 선택해주세요. (위: U, 아래: D)\n>\n"
	askRetry  = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)\n>\n"
	oneStep   = "[ O ]\n[   ]\n"
	twoSteps  = "[ O |   ]\n[   | O ]\n"
	fallen    = "[ O |   ]\n[   | X ]\n"

	askPlayers = "참여자 수를 입력해주세요.\n>\n"
	askHeight  = "사다리 높이를 입력해주세요.\n>\n"
	askStart   = "몇 번째 사다리를 탈지 입력해주세요. (종료: Q)\n>\n"
	drawing    = "    1     2\n    |-----|\n    1     2\n"

	askNames   = "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)\n>\n"
	askResults = "실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)\n>\n"
	askRows    = "최대 사다리 높이는 몇 개인가요?\n>\n"
	askWhom    = "결과를 보고 싶은 사람은?\n>\n"
	built      = "사다리 결과\n" + drawing
)

func docString(text string) string { return "\n\"\"\"\n" + text + "\"\"\"" }

// prompting has the steps about questions, which every kata has. It takes two questions, each with its prompt.
func prompting(first, one, second, two string) []then {
	return []then{
		{step: "the game asks for " + second, before: one, right: two, refusal: refused + two},
		{step: "the game only asks for " + second, before: one, right: two, refusal: refused + two},
		{step: "the game asks again for " + first, before: two, right: refused + one},
		{step: "the game refuses because the answer is not a number", before: one, right: notANumber + one},
	}
}

var katas = []struct {
	name, folder string
	thens        []then
}{
	{"bridge", "features/1-bridge", append(prompting("the length", askLength, "a move", askMove),
		then{step: "the tile holds", before: oneStep + askMove, right: twoSteps + askMove},
		then{step: "the tile gives way", before: oneStep + askMove, right: fallen + askRetry,
			refusal: refusedAnX + askMove},
		then{step: "the map is:" + docString(twoSteps), before: oneStep + askMove, right: twoSteps + askMove},
		then{step: "the game shows:" + docString(fallen), before: oneStep + askMove, right: fallen + askRetry},
		then{step: `the game says "총 시도한 횟수: 1"`, before: fallen + askRetry, right: fallen + "총 시도한 횟수: 1\n"},
		then{step: "the game ends", before: fallen + askRetry, right: fallen},
	)},
	{"numbered", "features/2-numbered", append(prompting("the number of players", askPlayers, "the height", askHeight),
		then{step: "the game shows:" + docString(drawing), before: askHeight, right: drawing + askStart},
		then{step: "the ladder has 2 poles and 1 row", before: askHeight, right: drawing + askStart},
		then{step: `the game says "도착한 사다리: 2"`, before: drawing + askStart, right: "도착한 사다리: 2\n" + askStart},
		then{step: "the game ends", before: drawing + askStart, right: drawing, isOursOnly: true},
		then{step: "the game ends without a word", before: drawing + askStart, right: "", isOursOnly: true},
	)},
	{"ladder", "features/3-ladder", append(prompting("the names", askNames, "the results", askResults),
		then{step: "the game shows:" + docString(built), before: askRows, right: built + askWhom},
		then{step: `a ladder appears under "사다리 결과"`, before: askRows, right: built + askWhom},
		then{step: "the ladder has 2 poles and 1 row", before: askRows, right: built + askWhom},
		then{step: "the game ends", before: built + askWhom, right: "실행 결과\n"},
		then{step: "a ladder appears without a warning", before: askRows, right: built + askWhom, isOursOnly: true},
		then{step: `standard error says "참고"`, before: askRows, right: built + "!참고\n" + askWhom, isOursOnly: true},
	)},
}

// play is a step after one screen.
type play struct {
	then
	screen, what, want string
}

func playsOf(thens []then, isStarter bool) (plays []play) {
	for _, t := range thens {
		if t.isOursOnly && isStarter {
			continue
		}
		lines := strings.SplitAfter(t.before, "\n")
		samePrompt := strings.Join(lines[len(lines)-3:], "")
		plays = append(plays,
			play{t, t.right, "the right screen", "passed"},
			play{t, ">\n", "nothing at all", "failed"},
			play{t, samePrompt, "an empty screen", "failed"},
			play{t, t.before, "the screen before", "failed"},
		)
		if takesAnyReason := isStarter && strings.Contains(t.step, "refuses"); !takesAnyReason {
			plays = append(plays,
				play{t, cmp.Or(t.refusal, refused+samePrompt), "a refusal", "failed"},
				play{t, refused, "a refusal that ends the game", "failed"},
			)
		}
	}
	return plays
}

func TestEveryThenFailsOnARefusalAnEmptyScreenAndTheScreenBefore(t *testing.T) {
	for _, kata := range katas {
		t.Run(kata.name, func(t *testing.T) {
			t.Parallel()
			assertPlays(t, kata.folder, playsOf(kata.thens, false))
		})
		t.Run(kata.name+" starter", func(t *testing.T) {
			t.Parallel()
			assertPlays(t, "internal/tool/starter/layers/"+kata.name+"/features", playsOf(kata.thens, true))
		})
	}
}

// A puppet uses no mock, so the last step takes the blame for the calls that are missing.
const scenario = `Scenario: One screen
Given the game has started
And a puppet prints:%s
When the player answers "x"
Then %s
And the puppet leaves
`

// assertPlays runs the real step file of a folder, with the puppet beside it.
func assertPlays(t *testing.T, folder string, plays []play) {
	feature := "Feature: Puppet\n"
	for _, p := range plays {
		feature += fmt.Sprintf(scenario, docString(p.before+p.screen), p.step)
	}
	steps, packageClause := read(t, filepath.Join(root, folder, "steps_test.go")), regexp.MustCompile(`(?m)^package \w+`)
	puppet := buildSuite(t, folder, map[string]string{
		folder + "/steps_test.go":  strings.Replace(steps, "player.NewGame(sc)", "newPuppet(sc)", 1),
		folder + "/puppet_test.go": packageClause.ReplaceAllString(read(t, "testdata/puppet_test.go"), packageClause.FindString(steps)),
	})
	puppet.folder = filepath.Join(katatest.Folder(t, map[string]string{"features/puppet.feature": feature}), "features")
	report := filepath.Join(t.TempDir(), "report.json")

	output, _ := puppet.run("-godog.format=cucumber:" + report)

	require.FileExists(t, report, output)
	type step struct{ Result struct{ Status string } }
	var results []struct{ Elements []struct{ Steps []step } }
	require.NoError(t, json.Unmarshal([]byte(read(t, report)), &results))
	require.Len(t, results[0].Elements, len(plays))
	for i, p := range plays {
		steps := results[0].Elements[i].Steps
		assert.Equal(t, p.want, steps[len(steps)-2].Result.Status, "%q after %s", p.step, p.what)
	}
}

var (
	// A step's first words say which step it is.
	stepArguments = regexp.MustCompile(`(?s)(:|"|\d| for | because ).*`)
	// These steps begin the scenarios in which no player answers, so that there is no screen to be wrong.
	withoutAPlayer = regexp.MustCompile(`^the (game builds|help says)`)
)

func TestTheTableHasEveryThenThatFollowsAnAnswer(t *testing.T) {
	for _, kata := range katas {
		var tried []string
		for _, row := range kata.thens {
			tried = append(tried, stepArguments.ReplaceAllString(row.step, ""))
		}
		options := &godog.Options{Paths: []string{filepath.Join(root, kata.folder)}, Tags: "~@domain"}
		features, err := godog.TestSuite{Options: options}.RetrieveFeatures()
		require.NoError(t, err)
		require.NotEmpty(t, features)
		for _, feature := range features {
			for _, scenario := range slices.DeleteFunc(feature.Pickles, hasNoPlayer) {
				for _, step := range scenario.Steps {
					if step.Type == messages.PickleStepType_OUTCOME {
						assert.Contains(t, tried, stepArguments.ReplaceAllString(step.Text, ""), kata.name)
					}
				}
			}
		}
	}
}

func hasNoPlayer(scenario *godog.Scenario) bool {
	return withoutAPlayer.MatchString(scenario.Steps[0].Text)
}
