package kata

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dari/examples"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

var ownKatas = []examples.Kata{
	{Name: "bridge", Title: "다리 건너기", Stage: examples.Week4, Teaches: phrase.New(
		"재시도가 있는 게임을 바깥에서 안으로 만든다(튜토리얼)", "a game with retries, grown from the outside in (the tutorial)")},
	{Name: "numbered", Title: "번호 사다리", Stage: examples.MainCourse, Teaches: phrase.New(
		"무작위 구조의 불변식을 지킨다", "an invariant of a random structure")},
	{Name: "ladder", Title: "사다리 타기", Stage: examples.MainCourse, Teaches: phrase.New(
		"일급 컬렉션을 쓰고, 출력을 도메인과 나눈다", "first-class collections, and a view apart from the domain")},
}

var stages = map[examples.Stage]phrase.Phrase{
	examples.Week1:      phrase.New("1주 차", "week 1"),
	examples.Week2:      phrase.New("2주 차", "week 2"),
	examples.Week3:      phrase.New("3주 차", "week 3"),
	examples.Week4:      phrase.New("4주 차", "week 4"),
	examples.FinalTest:  phrase.New("최종 테스트", "final test"),
	examples.MainCourse: phrase.New("본 과정", "main course"),
}

func listCommand(system System) *cobra.Command {
	var code string
	command := &cobra.Command{
		Use:   "list",
		Short: "List the katas that init starts and check judges",
		Long: "Lists the katas in the order of the Woowacourse precourse, with what each teaches. They are unofficial.\n" +
			"'kata init NAME' starts one in Go, and 'kata check NAME' judges a solution in any language.",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			lang, err := readLang(code)
			if err != nil {
				return err
			}
			katas := slices.Concat(ownKatas, examples.Katas)
			slices.SortStableFunc(katas, func(a, b examples.Kata) int { return cmp.Compare(a.Stage, b.Stage) })
			for _, kata := range katas {
				stage := stages[kata.Stage].In(lang)
				stage += strings.Repeat(" ", 11-label.Width(stage))
				fmt.Fprintf(system.Stdout, "%-10s  %s  %s: %s\n", kata.Name, stage, kata.Title, kata.Teaches.In(lang))
			}
			return nil
		},
	}
	command.Flags().StringVar(&code, "lang", "en", "the language of the list: en or ko")
	return command
}
