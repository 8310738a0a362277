package kata

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
)

var stepsIntroduction = phrase.New(`스텝마다 한국어와 영어 표현이 있고, 어느 파일에서든 둘 다 쓸 수 있습니다. 조사(을/를, 이/가)는 어느 쪽을 써도 됩니다.
스텝 앞에는 먼저, 만약, 그러면, 그리고 중 하나를 붙입니다.
화면은 사용자가 마지막으로 입력한 뒤에 프로그램이 출력한 내용입니다.
난수, 날짜, 파일을 정하는 스텝은 프로그램을 시작하기 전에 쓰며, 순서는 상관없습니다.
`, `Each step has an English and a Korean form, and any file may use either.
Begin its line with a keyword: Given, When, Then or And.
A screen is what the program has printed since the user last typed.
The steps that set chance, the date and files come in any order, before the program starts.
`)

func stepsCommand(system System) *cobra.Command {
	var code string
	command := &cobra.Command{
		Use:   "steps",
		Short: "List the steps that you can use in your own feature files, for check --features",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			lang, err := readLang(code)
			if err != nil {
				return err
			}
			var text strings.Builder
			text.WriteString(stepsIntroduction.In(lang))
			for _, entry := range vocabulary.Manual {
				first, second := entry.Example.En, entry.Example.Ko
				if lang == phrase.Korean {
					first, second = second, first
				}
				fmt.Fprintf(&text, "\n%s\n%s\n    %s\n", first, second, entry.Meaning.In(lang))
			}
			_, err = io.WriteString(system.Stdout, text.String())
			return err
		},
	}
	command.Flags().StringVar(&code, "lang", "en", "the language of the explanations: en or ko")
	return command
}
