package vocabulary

import (
	"regexp"
	"slices"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

var errNoContent = phrase.Errorf("찾을 낱말이나 수가 없습니다", "there is no word or number to look for")

func (s *Steps) itSays(text string) error { return s.itSaysInOrder(&DocString{Content: text}) }

func (s *Steps) itAsks(question string) error {
	if err := s.itSays(question); err != nil {
		return err
	}
	return s.itWaitsForInput()
}

func (s *Steps) unlessItRefusesItSays(text string) error {
	pattern := patternOf(text)
	if pattern == nil {
		return errNoContent
	}
	return s.expect(expectation{
		wants:   phrase.New(`[ERROR], 또는 "%s"`, `an [ERROR], or else "%s"`).With(text),
		isMetBy: func(o Output) bool { return o.hasErrorMark() || pattern.MatchString(o.content()) },
	})
}

func (s *Steps) itSaysInOrder(texts *DocString) error {
	if patternOf(texts.Content) == nil {
		return errNoContent
	}
	return s.expectContent(wholeLines(texts.Content))
}

func (s *Steps) theGameGoesLikeThis(game *DocString) error { return s.converse(game, s.expectContent) }

// expectContent passes over a text that has no content, such as a line of = signs.
func (s *Steps) expectContent(texts []string) error {
	patterns := make([]*regexp.Regexp, len(texts))
	for i, text := range texts {
		patterns[i] = patternOf(text)
	}
	// find returns the place of the first text that is missing, and how many lines lie above the rest of the screen.
	find := func(o Output) (missing, above int) {
		content, from := o.content(), 0
		for i, pattern := range patterns {
			if pattern == nil {
				continue
			}
			span := pattern.FindStringIndex(content[from:])
			if span == nil {
				return i, strings.Count(content[:from], "\n")
			}
			from += span[1]
		}
		return -1, 0
	}
	return s.expect(expectation{
		wants:   verbatim(strings.Join(texts, "\n")),
		isMetBy: func(o Output) bool { missing, _ := find(o); return missing < 0 },
		mark: func(o Output) error {
			missing, above := find(o)
			switch {
			case missing < 0:
				return nil
			case above > 0 && patterns[missing].MatchString(o.content()) && !slices.Contains(texts[:missing], texts[missing]):
				return &screen.Missing{Wanted: texts[missing], Nearest: texts[missing]}
			}
			notFound := screen.NotFound(texts[missing], strings.Split(o.Visible(), "\n")[above:])
			notFound.IsLenient = true
			return notFound
		},
	})
}

func (s *Steps) itDoesNotSay(text string) error {
	pattern := patternOf(text)
	if pattern == nil {
		return errNoContent
	}
	return s.expectAbsence(phrase.New(`"%s" 같은 줄이 없는 화면`, `no line like "%s"`).With(text),
		func(o Output) bool { return pattern.MatchString(o.content()) })
}

func (s *Steps) itSaysSoManyTimes(text string, times int) error {
	pattern := patternOf(text)
	if pattern == nil {
		return errNoContent
	}
	return s.expect(expectation{
		wants:      phrase.New(`"%s" 같은 내용이 꼭 %d번`, `"%s" just %d times`).With(text, times),
		isMetBy:    func(o Output) bool { return len(pattern.FindAllStringIndex(o.content(), times+1)) == times },
		needsWhole: true,
	})
}
