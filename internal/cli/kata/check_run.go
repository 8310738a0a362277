package kata

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/term"

	"dari/internal/text/label"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/watch"
)

// run checks the program in the current folder once, and writes the report.
func (o checkOptions) run(ctx context.Context, built func()) error {
	report, err := o.judge(ctx, built)
	if err != nil {
		return err
	}
	if err := o.write(report); err != nil {
		return err
	}
	if report.Count(check.Fail) > 0 {
		return errRed
	}
	if err := report.Untried(); err != nil {
		return untriedError{err}
	}
	return nil
}

// untriedError is about the program that was judged, so no flag would help.
type untriedError struct{ error }

// judge calls built once the program is. An error means that there is no verdict.
func (o checkOptions) judge(ctx context.Context, built func()) (check.Report, error) {
	status, building := statusLine(o.Stderr), o.Lang.Say("빌드하는 중", "building")
	defer status("")
	status(building)
	solution, err := o.Build("", func(project string) {
		status("")
		fmt.Fprintln(o.Stderr, o.Lang.Say("프로젝트를 찾았습니다: %s", "Found the project: %s", label.Printable(project)))
		status(building)
	})
	built()
	if err != nil {
		return check.Report{}, err
	}
	defer solution.Close()
	return solution.Judge(ctx, status)
}

// runOnEverySave keeps watching after a failed build or a broken feature, since the next save may fix it.
func (o checkOptions) runOnEverySave(ctx context.Context) error {
	// A checkout or an unzip may replace a folder, the current one too, so both are known by their paths.
	here, err := os.Getwd()
	watched, unknown := filepath.Abs(o.watch)
	if err := errors.Join(err, unknown); err != nil {
		return err
	}
	return watch.Run(ctx, os.DirFS(watched), func(built func()) error {
		err := os.Chdir(here)
		if err == nil {
			err = o.load()
		}
		if err == nil {
			err = o.run(ctx, built)
		}
		if buffer, ok := o.Stdout.(interface{ Flush() error }); ok {
			if err := buffer.Flush(); err != nil {
				return err
			}
		}
		if err != nil && !errors.Is(err, errRed) {
			fmt.Fprintf(o.Stderr, "[ERROR] %s\n", label.PrintableLines(err.Error()))
		}
		waiting := o.Lang.Say("%s 안의 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.",
			"Waiting for a save in %s; Ctrl-C ends.", label.Printable(o.watch))
		fmt.Fprintf(o.Stderr, "\n---- %s  %s ----\n\n", time.Now().Format(time.TimeOnly), waiting)
		return nil
	})
}

func (o checkOptions) write(report check.Report) error {
	text := report.Text()
	if o.Next {
		text, report = report.NextText(), report.Next()
	}
	switch o.format {
	case "json":
		return report.WriteJSON(o.Stdout)
	case "junit":
		return report.WriteJUnit(o.Stdout)
	}
	_, err := io.WriteString(o.Stdout, text)
	return err
}

// statusLine returns a function that rewrites one line of a terminal, and writes nothing to a file or a pipe.
func statusLine(stream io.Writer) func(text string) {
	return func(text string) {
		// A line that reached the last column would wrap, and could not be rewritten.
		if room := columns(stream) - 1; room > 2 {
			text = label.Shorten(text, room)
			fmt.Fprintf(stream, "\r%s%s\r", text, strings.Repeat(" ", room-label.Width(text)))
		}
	}
}

// columns is the width of a terminal, and 0 for a file or a pipe.
func columns(stream io.Writer) int {
	file, ok := stream.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	width, _, _ := term.GetSize(int(file.Fd()))
	return cmp.Or(max(width, 0), 80) // a terminal need not know its size
}
