package vocabulary

import (
	"regexp"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

func verbatim(text string) phrase.Phrase { return phrase.New(text, text) }

func (s *Steps) itShows(text string) error {
	return s.expect(expectation{
		wants:   verbatim(text),
		isMetBy: func(o Output) bool { return containsWhole(o.Visible(), text) },
		mark:    func(o Output) error { return screen.NotFound(text, strings.Split(o.Visible(), "\n")) },
	})
}

func (s *Steps) itDoesNotShow(text string) error {
	return s.expectAbsence(phrase.New(`"%s"이(가) 없는 화면`, `a screen without "%s"`).With(text),
		func(o Output) bool { return containsWhole(o.Visible(), text) })
}

// Nobody sees the spaces at the end of a line, so a pattern may have them or leave them out.
func (s *Steps) itShowsTextMatching(written string) error {
	if _, err := regexp.Compile(written); err != nil {
		return phrase.Errorf("정규식이 잘못되었습니다 (%v)", "%v", err)
	}
	pattern := regexp.MustCompile("(?m)" + written)
	return s.expect(expectation{
		wants: phrase.New("이 패턴에 맞는 글: %s", "text matching %s").With(written),
		isMetBy: func(o Output) bool {
			return pattern.MatchString(o.Visible()) || pattern.MatchString(trimLineEnds(o.Visible()))
		},
	})
}

func (s *Steps) itShowsTheLine(line string) error {
	return s.itShowsTheseLines(&DocString{Content: line})
}

func (s *Steps) itShowsTheseLines(lines *DocString) error {
	if len(wholeLines(lines.Content)) == 0 {
		return errNoLines
	}
	return s.expectLines(wholeLines(lines.Content))
}

var errNoLines = phrase.Errorf("빈 줄은 세지 않으므로 찾을 줄이 없습니다", "there is no line to look for, as blank lines do not count")

func (s *Steps) expectLines(lines []string) error {
	// find returns the wanted lines that are missing, and the printed ones that no wanted line has matched.
	find := func(o Output) (missing, others []string) {
		missing = lines
		for _, line := range wholeLines(screen.Plain(o.Out)) {
			if len(missing) > 0 && line == missing[0] {
				missing = missing[1:]
			} else {
				others = append(others, line)
			}
		}
		return missing, others
	}
	return s.expect(expectation{
		wants:   verbatim(strings.Join(lines, "\n")),
		isMetBy: func(o Output) bool { missing, _ := find(o); return len(missing) == 0 },
		mark: func(o Output) error {
			if missing, others := find(o); len(missing) > 0 {
				return screen.NotFound(missing[0], others)
			}
			return nil
		},
	})
}

// The screen must come to be that, and then stay so.
func (s *Steps) itShowsExactly(text *DocString) error {
	wanted := trimLineEnds(text.Content)
	exactly := expectation{
		wants:   verbatim(wanted),
		isMetBy: func(o Output) bool { return o.exact() == wanted },
		mark:    func(o Output) error { return screen.Compare(wanted, o.exact()) },
	}
	if err := s.expect(exactly); err != nil {
		return err
	}
	exactly.needsWhole = true
	return s.expect(exactly)
}
