// Record is the second step of make docs. It runs the scenarios of each folder in features, and
// writes results.json. What fails is recorded; its own status says only whether it could record.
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
	"dari/internal/tool/docs/notice"
	"dari/internal/tool/docs/results"
)

func main() {
	only := flag.String("only", "", "run only the scenarios with these tags")
	out := flag.String("out", "site", "the site's folder")
	flag.Parse()
	if err := record(*only, *out); err != nil {
		fmt.Fprintln(os.Stderr, "[ERROR]", err)
		os.Exit(1)
	}
}

func record(only, out string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	stamp := results.Stamp{
		Commit:  askGit("rev-parse", "--short", "HEAD"),
		IsDirty: askGit("status", "--porcelain") != "",
		Time:    time.Now().UTC().Truncate(time.Second),
		Only:    only,
	}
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
	for i, chapter := range features.Chapters {
		report := filepath.Join(reports, fmt.Sprint(i, ".json"))
		outcomes = append(outcomes, runFolder(ctx, features, "features/"+chapter.Folder, only, report)...)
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
	return notice.SaveResults(out, text)
}

func askGit(args ...string) string {
	answer, _ := exec.Command("git", args...).Output() // outside a checkout, the site shows no commit
	return string(bytes.TrimSpace(answer))
}

func runFolder(ctx context.Context, features book.Book, folder, only, reportFile string) []results.Outcome {
	// The report has no colours anyway, and godog strips them at one system call for each character.
	log, testErr := runGo(ctx, "test", "./"+folder, "-count=1", "-godog.tags="+only,
		"-godog.format=brief,cucumber:"+reportFile, "-godog.no-colors=false")
	report, err := os.ReadFile(reportFile)
	if err != nil && testErr == nil && only != "" {
		return nil // none of its scenarios was chosen
	}
	outcomes, err := results.Parse(report, features)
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
