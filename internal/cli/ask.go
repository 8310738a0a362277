package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"dari/internal/cli/terminal"
	"dari/internal/draw/roster"
	"dari/internal/game/console"
)

// typist is the input from a person, who may paste many lines at once.
type typist interface {
	console.Input
	IsPasting() bool
}

// askForNames takes one line of names, or a name per line up to an empty one. Neither stops in the middle of a
// paste, whose other lines would be lost, or run by the shell.
func (a *app) askForNames(reading roster.Options) (*roster.List, error) {
	prompts := a.Stderr // standard output may be redirected to a file
	input := typist(terminal.NewLines(a.Stdin, func() error { return nil }))
	if screen, isThere := a.terminal(); isThere {
		editor, err := screen.OpenEditor(func() error { return nil })
		if err != nil {
			return nil, err
		}
		defer editor.Close()
		input, prompts = editor, screen.Cooked(a.out)
	}
	fmt.Fprintln(prompts, a.lang.Say("참여할 사람 이름을 입력하세요. (쉼표(,)로 구분하거나, 한 줄에 한 명씩 적고 빈 줄로 끝내세요)",
		"Enter the names. (separate them with commas, or give one per line and end with an empty line)"))
	var typed strings.Builder
	for lines := 0; typed.Len() <= roster.MaxBytes; lines++ {
		line, err := input.ReadLine()
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		typed.WriteString(line + "\n")
		isLast := strings.TrimSpace(line) == "" || lines == 0 && roster.HasSeparator(line)
		if err != nil || isLast && !input.IsPasting() {
			break
		}
	}
	return roster.Read(strings.NewReader(typed.String()), reading)
}
