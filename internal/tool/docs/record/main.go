// Record runs the scenarios of each folder in features, and writes results.json. .ci/docs starts it
// at the repository's root. What fails is recorded; its own status says only whether it could record.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"time"

	"dari/internal/tool/docs/book"
	"dari/internal/tool/docs/results"
)

func main() {
	stamp := results.Stamp{Time: time.Now().UTC().Truncate(time.Second)}
	flag.StringVar(&stamp.Commit, "commit", "", "the commit that is checked out")
	flag.BoolVar(&stamp.IsDirty, "dirty", false, "the tree differs from that commit")
	flag.StringVar(&stamp.Only, "only", "", "run only the scenarios with these tags")
	out := flag.String("out", "results.json", "the file to write")
	flag.Parse()
	if err := record(stamp, *out); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func record(stamp results.Stamp, out string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	// kata docs reports the book's problems, so they are not recorded here.
	features, err := book.NewDari(os.DirFS("features"), "", os.DirFS("."))
	if err != nil {
		return err
	}
	reports, err := os.MkdirTemp("", "dari-reports")
	if err != nil {
		return err
	}
	defer os.RemoveAll(reports)

	var outcomes []results.Outcome
	// Most scenarios run in process, and would pass without a program to ship.
	if log, err := runGo(ctx, "build", "-o", os.DevNull, "./cmd/dari"); err != nil {
		outcomes = append(outcomes, results.Problem("cmd/dari does not build", log))
	} else {
		for i, chapter := range features.Chapters {
			outcomes = append(outcomes, runFolder(ctx, features, "features/"+chapter.Folder, stamp.Only, filepath.Join(reports, fmt.Sprint(i, ".json")))...)
		}
	}
	if ctx.Err() != nil {
		return errors.New("the run was interrupted")
	}
	for i := range outcomes {
		outcomes[i].Stamp = stamp
	}
	text, err := json.Marshal(outcomes)
	if err != nil {
		return err
	}
	return os.WriteFile(out, text, 0o666)
}

func runFolder(ctx context.Context, features book.Book, folder, only, reportFile string) []results.Outcome {
	// The report has no colours anyway, and godog strips them at one system call for each character.
	log, testErr := runGo(ctx, "test", "-tags=slow", "./"+folder, "-count=1", "-godog.tags="+only,
		"-godog.format=brief,cucumber:"+reportFile, "-godog.no-colors=false")
	report, err := os.ReadFile(reportFile)
	if err != nil && testErr == nil && only != "" {
		return nil // none of its scenarios was chosen
	}
	outcomes, err := results.Parse(bytes.NewReader(report), features)
	hasFailed := func(outcome results.Outcome) bool { return outcome.Failure != nil }
	switch {
	case err != nil:
		return []results.Outcome{results.Problem("The scenarios of "+folder+" did not run to the end", log)}
	case testErr != nil && !slices.ContainsFunc(outcomes, hasFailed):
		return append(outcomes, results.Problem("The tests of "+folder+" failed outside any scenario", log))
	}
	return outcomes
}

// runGo shows the command's output as it comes, and returns it too.
func runGo(ctx context.Context, args ...string) (string, error) {
	var log bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Stdout = io.MultiWriter(os.Stdout, &log)
	command.Stderr = command.Stdout
	// Interrupted rather than killed, go removes its temporary files.
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	err := command.Run()
	return log.String(), err
}
