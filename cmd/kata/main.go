// Kata judges anyone's solution by the features, and renders them as living documentation.
package main

import (
	"os"

	"dari/features"
	"dari/internal/interrupt"
	"dari/internal/kata/command"
)

func main() {
	os.Exit(command.Run(os.Args[1:], command.System{
		Features: features.Files, Stdout: os.Stdout, Stderr: os.Stderr, Guard: interrupt.Watch(),
	}))
}
