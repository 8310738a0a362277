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
	"dari/internal/tool/checker/process"
	"dari/internal/tool/checker/standin"
	"dari/internal/tool/checker/watch"
)

// prepare writes the temporary files that all the checks of this run share, the stand-in among them.
func (o *checkOptions) prepare() (cleanUp func(), err error) {
	scratch, cleanUp, err := process.NewScratch(o.Guard)
	switch {
	case err != nil && o.standIn.Language == "":
		return func() {}, nil // most programs can be checked with nowhere to write
	case err != nil:
		return nil, fmt.Errorf("--stand-in: %w", err)
	}
	if o.scratch = scratch; o.standIn.Language == "" {
		return cleanUp, nil
	}
	// A signal must not remove the folder while it is being filled.
	err = o.Guard.Shield(func() (err error) {
		if o.standIn, err = standin.Write(o.standIn.Language, filepath.Join(scratch, "stand-in")); err != nil {
			return err
		}
		return o.standIn.Compile()
	})
	if err != nil {
		cleanUp()
		return nil, fmt.Errorf("--stand-in: %w", err)
	}
	return cleanUp, nil
}

// run checks the program in the current folder once, and writes the report.
func (o checkOptions) run(ctx context.Context, built func()) error {
	report, err := o.checkIn(ctx, "", statusLine(o.Stderr), built)
	if err != nil {
		return err
	}
	if err := o.write(report); err != nil {
		return err
	}
	if report.Count(check.Fail) > 0 {
		return errRed
	}
	return report.Untried()
}

// checkIn builds the program in a folder, calls built, and checks the program there. It shows its
// progress through status, and writes nothing else. An error means that there is no verdict.
func (o checkOptions) checkIn(ctx context.Context, dir string, status func(text string), built func()) (check.Report, error) {
	defer status("")
	processes := &process.Driver{Command: o.program, Dir: dir, StandIn: o.standIn, Scratch: o.scratch, Timeout: o.timeout, Guard: o.Guard, Lang: o.Lang}
	processes.BuildTimeout = o.buildTimeout
	defer processes.Close()
	o.Driver, o.Progress = processes, func(done, total int, rule string) {
		status(fmt.Sprintf("[%-20s] %d/%d  %s", strings.Repeat("#", 20*done/total), done, total, rule))
	}
	if o.build != "" {
		status(o.Lang.Say("building"))
		err := processes.Build(o.build)
		if built(); err != nil {
			return check.Report{}, err
		}
	}
	status(o.Lang.Say("starting the program"))
	report, err := o.Run(ctx)
	if processes.LeftChildren() {
		report.Notes = append(report.Notes, o.Lang.Say("The program left child processes running when it ended; they were stopped."))
	}
	return report, err
}

// runOnEverySave keeps watching after a failed build or a broken feature, since the next save may fix it.
func (o checkOptions) runOnEverySave(ctx context.Context) error {
	return watch.Run(ctx, os.DirFS(o.watch), func(built func()) error {
		err := o.load()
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
		waiting := o.Lang.Say("Waiting for a save in %s; Ctrl-C ends.", label.Printable(o.watch))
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
