// The program plays the game on the real console, with real chance.
package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"

	"dari/internal/tool/starter/steps/game"
)

type console struct{ lines *bufio.Scanner }

func (console) WriteLine(text string) { fmt.Println(text) }

func (c console) ReadLine() (string, error) {
	if !c.lines.Scan() {
		return "", cmp.Or(c.lines.Err(), io.EOF)
	}
	return c.lines.Text(), nil
}

func main() {
	c := console{bufio.NewScanner(os.Stdin)}
	if err := game.Play(c, c, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))); err != nil {
		log.Fatal(err)
	}
}
