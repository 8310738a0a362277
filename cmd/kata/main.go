// Kata starts a kata, judges anyone's solution by the features, and renders them as living documentation.
package main

import (
	"os"

	"dari/features"
	"dari/internal/cli/interrupt"
	"dari/internal/cli/kata"
)

func main() {
	os.Exit(kata.Run(os.Args[1:], kata.System{
		Features: features.Files, Stdout: os.Stdout, Stderr: os.Stderr, Guard: interrupt.Watch(),
	}))
}
