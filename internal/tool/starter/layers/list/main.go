// The program plays the game on the real console. Its chance is real too, unless KATA_DRAWS scripts it.
package main

import (
	"fmt"
	"os"

	"dari/internal/harness/scripted"
	"dari/internal/harness/terminal"
	"dari/internal/tool/starter/layers/list/game"
)

func main() {
	if err := play(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// play treats a panic as an error, as the scenarios do. They also say where it happened.
func play() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	console := terminal.New()
	return game.Play(console, console, scripted.FromEnvironment())
}
