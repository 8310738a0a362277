// The program plays the game on the real console, with real chance.
package main

import (
	"fmt"
	"math/rand/v2"
	"os"

	"dari/internal/harness/terminal"
	"dari/internal/tool/starter/layers/ladders/game"
)

func main() {
	console := terminal.New()
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if err := game.Play(console, console, chance{random}); err != nil {
		fmt.Println("[ERROR]", err)
		os.Exit(1)
	}
}

// chance is the Chance port of a real game.
type chance struct{ random game.Random }

func (c chance) Rungs(poles, rows int) [][]bool { return game.RandomRungs(c.random, poles, rows) }
