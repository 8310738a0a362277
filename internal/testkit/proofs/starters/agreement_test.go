//go:build slow

package starters_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/examples"
	"dari/internal/harness/feature"
)

// Scenarios for testdata/puppet.go, with a ; between their steps.
var (
	holding = []string{
		`it shows "Ready";it waits for input`,
		`the user types "7";it shows "7";it does not show "Ready"`,
		`the user types "a";it shows text matching "^a $";it shows text matching "^a\nbold$"`,
		"the user types \"\";it shows exactly:\n\"\"\"\n\nbold\n\"\"\"",
		`the user types "quit";it ends;it ends with status 0`,
		`the user types "fail";it shows "[ERROR] no";it ends with status 1;it ends in failure`,
		`the user types "panic";it shows text matching "^out of order$";it ends with status 1`,
		`the input ends;it shows "EOF";it ends in failure`,
		`chance draws 1, 6, 3;the user types "roll";it shows "rolled 1";the user types "roll";it shows "rolled 6"`,
		`chance draws 2;the user types "roll";the program starts;it shows "Ready";` +
			`the user types "roll";it shows "rolled 2"`,
		`the user types "roll";it shows text matching "^rolled [1-6]$"`,
		`the user types "7";it shows the line "7"`,
		"the dialogue goes:\n\"\"\"\nReady\n> a\na\nbold\n> quit\n\"\"\";it ends",
		`later draws are random;chance draws 2;the user types "roll";the user types "roll";it shows "rolled 6"`,
		`난수가 5 순서로 나온다;사용자가 "roll"을 입력한다;"rolled 5"가 나온다;프로그램이 입력을 기다린다`,
		`the user types "sum:1500.0";it says "sum : 1,500";it does not say "sum 150";it says "bold" 1 time`,
		`the user types "a", "b" in turn;it says "b";it accepts the answer`,
		`the user types "fail";if asked, the user types "a";it refuses the answer;it ends with the error "[ERROR]"`,
		`the user types "quit";it ends normally`,
		`chance draws 2;the user types "roll";it draws from 1 to 6`,
	}
	failing = []string{
		`the user types "a";it shows "Ready"`,
		`the user types "a";it does not show "bold"`,
		"the user types \"a\";it shows exactly:\n\"\"\"\na\n\"\"\"",
		`it ends`,
		`the user types "164";it shows "4"`,
		`the user types "sum -4";it says "sum 4"`,
		`the user types "a";it refuses the answer`,
		`the user types "fail";it accepts the answer`,
		`chance draws 2;the user types "roll";it draws from 0 to 6`,
		`the user types "17";it shows the line "7"`,
		"the user types \"a\";it shows these lines:\n\"\"\"\nbold\na\n\"\"\"",
		`the user types "quit";it waits for input`,
		`the user types "quit";it ends in failure`,
		`the user types "quit";the user types "a";it ends`,
		`the user types "quit";the input ends;it ends`,
		`the user types "panic";it ends with status 2`,
		`chance draws 7;the user types "roll";it ends in failure`,
		`chance draws x;the user types "roll";it does not show "rolled"`,
		`chance draws 1;the user types "hide";the user types "hide";it does not show "rolled"`,
	}
)

func TestGoTestAndKataCheckGiveTheSameVerdicts(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, "--blank")
	w.assertRedAsWritten("R-01", "features/01-greeting.feature:8")
	w.write("game/game.go", read(t, solutions, "puppet.go"))
	text, want := "Feature: Agreement\n", []string{"F-99"}
	for prefix, scenarios := range map[string][]string{"H": holding, "F": failing} {
		for i, steps := range scenarios {
			id := fmt.Sprintf("%s-%02d", prefix, i)
			text += fmt.Sprintf("@%s\nRule: r\nScenario: s\n* %s\n", id, strings.ReplaceAll(steps, ";", "\n* "))
			if prefix == "F" {
				want = append(want, id)
			}
		}
	}
	// One roll in six is a 6, so 200 games all miss it once in 10¹⁵ runs.
	text += "@F-99 @games-200\nRule: r\nScenario: s\n* the user types \"roll\"\n* it does not show \"6\"\n"
	text += "Rule: own\n@domain\nScenario: s\n* the user types \"a\"\n* the screen has 2 lines\n"
	w.write("features/01-greeting.feature", text)

	w.allRules = "1"
	output, _ := w.run("go", "test", "./features")
	var red []string
	for _, found := range regexp.MustCompile(`\.go:\d+: ([A-Z]-\d\d)  `).FindAllStringSubmatch(output, -1) {
		red = append(red, found[1])
	}
	assert.ElementsMatch(t, want, red, output)
	assert.Contains(t, output, fmt.Sprintf("%d of %d rules are green.", len(holding)+1, len(holding)+len(want)+1))

	w.mustRun("go", "build", "-o", "bin/", ".")
	verdicts := w.verdicts("features", "bin/mission")
	// Where two rules meet the same error or the same sudden end, the second is skipped.
	assert.ElementsMatch(t, append(want, "R-41"), append(verdicts["fail"], verdicts["skip"]...))
	assert.Len(t, verdicts["pass"], len(holding))

	w.write("features/01-greeting.feature", strings.Replace(text, "@domain", "@domain @games-5", 1))
	output, _ = w.run("go", "test", "./features")
	assert.Contains(t, output, "@games-5 cannot repeat a step of your own")
}

// verdicts lists the rules' ids by what kata check says of them.
func (w workspace) verdicts(features, program string) map[string][]string {
	output, _ := w.run(w.kata, "check", "--features", features, "--format", "json", "--", program)
	var report struct{ Rules []struct{ ID, Status string } }
	printed := strings.NewReader(output[max(0, strings.Index(output, "{")):])
	require.NoError(w, json.NewDecoder(printed).Decode(&report), output)
	verdicts := map[string][]string{}
	for _, rule := range report.Rules {
		verdicts[rule.Status] = append(verdicts[rule.Status], rule.ID)
	}
	return verdicts
}

func TestAKataOfTheCatalogueGoesGreenBothWays(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, "racing")
	w.write("game/game.go", read(t, solutions, "racing.go"))
	assert.Contains(t, w.mustRun("go", "test", "-v", "./features"), "규칙 15개 중 15개")
	assert.Contains(t, w.mustRun("make", "check", "FLAGS=--strict"), "통과 15, 실패 0")
}

const sceneFeature = `Feature: Scene
  Rule: The date
    Scenario: S
      Given today is 2024-12-13 08:05
      Then it shows "Friday 08:05"
  Rule: A file
    Scenario: S
      Given the file "a.txt" holds:
        """
        of the scenario
        """
      Then it shows the line "of the scenario"
    Scenario: T
      Then it shows the line "of the module"
  Rule: A shuffle
    Scenario: S
      Given a shuffle puts c first
      Then it shows "[c a b]"
  Rule: A pick
    Scenario: S
      Given chance draws 50
      And a shuffle puts c first
      Then it shows "coin 50"
`

func TestTheSceneComesThroughPortsThatAreAddedOnRequest(t *testing.T) {
	t.Parallel()
	without := newWorkspace(t, "--blank")
	without.write("features/01-greeting.feature", sceneFeature)
	output, _ := without.run("go", "test", "./features")
	assert.Contains(t, output, "features/steps_test.go: pass steps.Clock() to game.Play")

	w := newWorkspace(t, "--blank", "--ports=clock,files,shuffler,picker")
	w.write("features/01-greeting.feature", sceneFeature)
	w.write("a.txt", "of the module")
	w.write("game/game.go", `package game
		import "fmt"
		func Play(in Input, out Output, chance Chance, clock Clock, files Files, shuffler Shuffler, picker Picker) error {
			text, err := files.ReadFile("a.txt")
			shuffled := shuffler.Shuffle([]string{"a", "b", "c"})
			out.WriteLine(fmt.Sprint(text, "\n", clock.Now().Format("Monday 15:04"), shuffled, " coin ", picker.Pick([]int{10, 50, 100})))
			return err
		}`)
	w.mustRun("go", "test", "./features")
	w.mustRun(w.kata, "check", "--features", "features", "--timeout=2m")
}

func TestEachKataOfTheCatalogueStartsInKoreanAndRedAtItsFirstRule(t *testing.T) {
	for _, kata := range examples.Katas {
		t.Run(kata.Name, func(t *testing.T) {
			t.Parallel()
			features, _ := feature.Load(kata.Features(), kata.Name)
			w := newWorkspace(t, kata.Name)
			output, err := w.run("go", "test", "./...")
			assert.Error(t, err)
			assert.Contains(t, output, features[1].Rules[0].ID+"  "+features[1].Rules[0].Title, "the sample comes last")
			assert.Contains(t, output, "--- FAIL: TestFeatures/")
			output, _ = w.run("env", "ALL_RULES=1", "go", "test", "./features")
			assert.NotContains(t, output, "포트가 필요한데")
		})
	}
}
