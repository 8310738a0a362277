// The program plays the game on the real console, with real chance.
package main

import (
	"fmt"
	"math/rand/v2"
	"os"

	"dari/internal/harness/terminal"
	"dari/internal/tool/starter/layers/bridge/game"
)

func main() {
	console := terminal.New()
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if err := game.Play(console, console, random); err != nil {
		fmt.Println("[ERROR]", err)
		os.Exit(1)
	}
}
