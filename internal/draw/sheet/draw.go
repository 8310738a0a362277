// Package sheet turns a draw into text and pages.
package sheet

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"dari/internal/draw"
	"dari/internal/draw/page"
	"dari/internal/game/console"
	"dari/internal/game/ladder"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
	"dari/internal/text/spreadsheet"
)

// These are the results whose text dari supplies. They are stored as shown.
var (
	NoPrize  = phrase.New("꽝", "No prize")
	TeamName = phrase.New("%d팀", "Team %d")
)

// Sheet is a draw as it is to be shown.
type Sheet struct {
	draw.Draw
	Lang phrase.Lang
	// Width, unless it is 0, is the most cells that a ladder may take.
	Width int
	// HasRest is whether the last share is for those without a prize.
	HasRest bool
}

// Format is a way to write a sheet.
type Format struct {
	Name, Extension string
	TellsSeed       bool // the format shows the seed, so standard error does not have to
	write           func(Sheet, *bufio.Writer) error
}

// Formats lists them all, the default first.
var Formats = []Format{
	{"text", ".txt", true, Sheet.writeText},
	{"list", "", false, Sheet.writeList},
	{"groups", "", false, Sheet.writeGroups},
	{"csv", ".csv", false, Sheet.writeCSV},
	{"json", ".json", false, func(s Sheet, out *bufio.Writer) error { s.WriteRecord(out); return nil }},
	{"html", ".html", true, func(s Sheet, out *bufio.Writer) error { return page.Write(out, s.Draw, s.Lang) }},
}

// Write writes the sheet in a format.
func (s Sheet) Write(to io.Writer, format Format) error {
	out := bufio.NewWriterSize(to, console.BufferBytes)
	if err := format.write(s, out); err != nil {
		return err
	}
	return out.Flush()
}

// Drawing lays out the draw's ladder, if it has one.
func (s Sheet) Drawing() (ladder.Drawing, bool) {
	routed, hasLadder := s.Ladder()
	if !hasLadder {
		return ladder.Drawing{}, false
	}
	return ladder.NewDrawing(routed, s.Names, s.Results()), true
}

// Headcount lets a reader see at a glance that the right list was read.
func (s Sheet) Headcount() string {
	summary := phrase.New("참가자 %s명 (처음: %s, 마지막: %s)", "%s names (first: %s, last: %s)").
		With(label.Grouped(len(s.Names)), s.Names[0], s.Names[len(s.Names)-1])
	if s.LeftOut > 0 {
		summary = summary.Then(phrase.New("- 명단 %s명 중 %s명 제외", "- of %s read, %s left out").
			With(label.Grouped(len(s.Names)+s.LeftOut), label.Grouped(s.LeftOut)))
	}
	return summary.In(s.Lang)
}

// Receipt is the summary that every draw reports, in its output or on standard error.
func (s Sheet) Receipt() string {
	return s.Headcount() + "\n" + s.Lang.Say("시드: %s\n", "Seed: %s\n", s.Seed)
}

// FingerprintLine shows the list's fingerprint.
func (s Sheet) FingerprintLine() string {
	return s.Lang.Say("명단 지문: %s", "List fingerprint: %s", draw.Fingerprint(s.Names))
}

// WritePreview writes the names as they were read, and nothing of the outcome.
func (s Sheet) WritePreview(to io.Writer) error {
	_, err := fmt.Fprintf(to, "%s\n\n%s\n%s\n", strings.Join(s.Names, "\n"), s.Headcount(), s.FingerprintLine())
	return err
}

func (s Sheet) writeText(out *bufio.Writer) error {
	if s.Title != "" {
		out.WriteString(s.Title + "\n\n")
	}
	if drawing, hasLadder := s.Drawing(); hasLadder && (s.Width == 0 || drawing.Width() <= s.Width) {
		out.WriteString(s.Lang.Say("사다리 결과", "The ladder") + "\n\n")
		drawing.Draw(func(line []byte) {
			out.Write(line)
			out.WriteByte('\n')
		})
		out.WriteString("\n")
	}
	out.WriteString(s.Lang.Say("실행 결과", "Result") + "\n")
	err := s.writeList(out)
	out.WriteString("\n" + s.Receipt())
	return err
}

func (s Sheet) writeList(out *bufio.Writer) error {
	for assignment := range s.Assignments() {
		writeListLine(out, assignment.Name, assignment.Result)
	}
	return nil
}

func writeListLine(out *bufio.Writer, name, result string) {
	line := append(append(out.AvailableBuffer(), name...), " :"...)
	if result != "" {
		line = append(append(line, ' '), result...)
	}
	out.Write(append(line, '\n'))
}

func (s Sheet) writeCSV(out *bufio.Writer) error {
	header := strings.Split(s.Lang.Say("이름,결과", "name,result"), ",")
	return spreadsheet.Write(out, header, func(write func([]string) bool) {
		row := make([]string, 2)
		for assignment := range s.Assignments() {
			row[0], row[1] = assignment.Name, assignment.Result
			if !write(row) {
				return
			}
		}
	})
}
