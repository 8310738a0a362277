// Withdraw is the first step of make docs. It turns the site in a folder red, so that no way of
// stopping the run leaves an old green one, and sees that the programs of the next steps build.
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"

	"dari/internal/text/phrase"
	"dari/internal/tool/docs/notice"
)

var (
	unfinished = phrase.New("make docs가 중단되었거나 아직 실행 중입니다",
		"make docs was interrupted, or is still running")
	unbuilt = phrase.New("빌드에 실패했습니다", "The programs do not build")
)

func main() {
	if err := withdraw(os.Args[len(os.Args)-1]); err != nil {
		fmt.Fprintln(os.Stderr, "[ERROR]", err)
		os.Exit(1)
	}
}

func withdraw(out string) error {
	if err := (notice.Notice{Title: unfinished}).Publish(out); err != nil {
		return err
	}
	if err := notice.SaveResults(out, []byte(notice.Unfinished)); err != nil {
		return err
	}
	// Most scenarios run in process, and would pass without a program to ship.
	build := exec.Command("go", "build", "-o", os.DevNull, "./cmd/...", "./internal/tool/docs/record")
	log, err := build.CombinedOutput()
	if err == nil {
		return nil
	}
	if err := (notice.Notice{Title: unbuilt, Detail: string(log)}).Publish(out); err != nil {
		return err
	}
	return fmt.Errorf("%s:\n%s", unbuilt.En, bytes.TrimSpace(log))
}
