package site

import (
	"slices"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

// comparison is two screens side by side, line for line. Long stretches that are the same are left
// out, so that the first difference is always in view.
type comparison struct {
	Expected, Actual []shownLine
	First            screen.Difference
	lang             phrase.Lang
}

// shownLine has the class "differs", "remark", "filler" (opposite a line that it lacks), or none.
type shownLine struct{ Class, Text string }

func compare(whole *screen.Mismatch, lang phrase.Lang) *comparison {
	const mostLines = 80
	screens := *whole
	if strings.HasSuffix(screens.Expected, "\n") && strings.HasSuffix(screens.Actual, "\n") {
		screens.Expected = strings.TrimSuffix(whole.Expected, "\n")
		screens.Actual = strings.TrimSuffix(whole.Actual, "\n")
	}
	c := &comparison{First: screens.FirstDifference(), lang: lang}
	for rest := screens.Lines(); len(rest) > 0; {
		if len(c.Expected) >= mostLines {
			c.addToBoth(shownLine{"remark", lang.Say("%d줄 더 있음", "%d more lines", len(rest))})
			break
		}
		isSame := rest[0].Mark == screen.Both
		length := slices.IndexFunc(rest, func(line screen.Line) bool { return (line.Mark == screen.Both) != isSame })
		if length < 0 {
			length = len(rest)
		}
		if isSame {
			c.addSame(rest[:length], length == len(rest))
		} else {
			c.addDifferent(rest[:length])
		}
		rest = rest[length:]
	}
	if screens.Expected == "" {
		c.Expected[0] = shownLine{"remark", lang.Say("없음", "nothing")}
	}
	if screens.Actual == "" {
		c.Actual[0] = shownLine{"remark", lang.Say("없음", "nothing")}
	}
	return c
}

func (c *comparison) addToBoth(line shownLine) {
	c.Expected, c.Actual = append(c.Expected, line), append(c.Actual, line)
}

// addSame keeps the lines that are next to a difference.
func (c *comparison) addSame(lines []screen.Line, isLast bool) {
	const around, fewestLeftOut = 4, 4
	from, to := around, len(lines)-around
	if len(c.Expected) == 0 {
		from = 0
	}
	if isLast {
		to = len(lines)
	}
	for i, line := range lines {
		if to-from < fewestLeftOut || i < from || i >= to {
			c.addToBoth(shownLine{Text: screen.Show(line.Text, 0)})
		} else if i == from {
			c.addToBoth(shownLine{"remark", c.lang.Say("같은 %d줄 생략", "%d lines are the same", to-from)})
		}
	}
}

func (c *comparison) addDifferent(lines []screen.Line) {
	const mostInARow = 30
	sides := map[screen.Mark][]string{}
	for _, line := range lines {
		sides[line.Mark] = append(sides[line.Mark], line.Text)
	}
	expected, actual := sides[screen.OnlyExpected], sides[screen.OnlyActual]
	show := func(side, opposite []string, i int) shownLine {
		switch {
		case i >= len(side):
			return shownLine{Class: "filler"}
		case i == mostInARow:
			return shownLine{"remark", c.lang.Say("다른 줄이 %d줄 더 있음", "%d more lines differ", len(side)-i)}
		case i >= len(opposite):
			return shownLine{"differs", screen.Show(side[i], 0)}
		}
		pair := screen.Mismatch{Expected: side[i], Actual: opposite[i]}
		return shownLine{"differs", screen.Show(side[i], pair.FirstDifference().Column)}
	}
	for i := range min(max(len(expected), len(actual)), mostInARow+1) {
		c.Expected = append(c.Expected, show(expected, actual, i))
		c.Actual = append(c.Actual, show(actual, expected, i))
	}
}
