// Dari plays the bridge and ladder games, and makes fair draws.
package main

import (
	"os"

	"dari/internal/cli"
	"dari/internal/cli/interrupt"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], cli.System{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Getenv: os.Getenv, Guard: interrupt.Watch(),
	}))
}
