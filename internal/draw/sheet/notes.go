package sheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"dari/internal/draw/roster"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// ReadingNotes reports what was guessed or skipped in a list.
func ReadingNotes(list *roster.List) (notes []phrase.Phrase) {
	if list.GuessedEncoding != "" {
		notes = append(notes, phrase.New(
			"참고: 명단을 %s 인코딩으로 읽었습니다. 글자가 깨졌다면 --encoding으로 지정해주세요.",
			"Note: the list was read as %s. If it looks garbled, give --encoding.",
		).With(list.GuessedEncoding))
	}
	if skipped := list.Skipped; len(skipped) > 0 {
		lines := func(form string) string {
			return someOf(skipped, func(_ int, s roster.Skipped) string { return fmt.Sprintf(form, s.Line, label.Quote(s.Text)) })
		}
		notes = append(notes, phrase.New(
			"참고: 제목 줄, 합계 줄, 이름이 없는 줄은 건너뛰었습니다: "+lines("%d번째 줄 %s"),
			"Note: lines with a title, a total or no name were passed over: "+lines("line %d %s"),
		))
	}
	return notes
}

// InWithoutFile marks a message as being about a list of names to leave out.
func InWithoutFile(path string, about phrase.Phrase) phrase.Phrase {
	return phrase.New("(--without-file %s)", "(--without-file %s)").With(fileName(path)).Then(about)
}

var doubt = phrase.New("확인 필요:", "Doubt:")

// Doubts returns up to a screenful of warnings about a list. A name that is left out gets none.
func Doubts(list *roster.List, leftOut []string) (doubts []phrase.Phrase) {
	isOut := map[string]bool{}
	for _, name := range leftOut {
		isOut[name] = true
	}
	for _, d := range list.Doubts {
		if !isOut[d.Name] {
			doubts = append(doubts, doubt.Then(wordDoubt(d)))
		}
	}
	for _, group := range list.FindLookAlikes() {
		group = slices.DeleteFunc(group, func(s roster.Standing) bool { return isOut[s.Name] })
		if slices.ContainsFunc(group, func(s roster.Standing) bool { return s.Name != group[0].Name }) {
			doubts = append(doubts, doubt.Then(wordLookAlikes(group)))
		}
	}
	if len(doubts) > screenful {
		return append(doubts[:screenful], doubt.Then(phrase.New("이 밖에도 더 있습니다.", "There are more.")))
	}
	return doubts
}

func wordDoubt(d roster.Doubt) phrase.Phrase {
	switch d.Kind {
	case roster.OpenQuote:
		return phrase.New(
			"%d~%d번째 줄이 큰따옴표로 묶여 한 칸으로 읽혔습니다. 그 안에 다른 사람의 줄이 있다면 따옴표를 지워주세요.",
			"Lines %d to %d are one cell, between double quotes. If other people's rows are in it, delete the quotes.",
		).With(d.Line, d.LastLine)
	case roster.SeveralNames:
		return phrase.New(
			"%d번째 줄 %s: 한 사람으로 읽었습니다. 여러 사람이라면 한 줄에 한 명씩 적어주세요.",
			"Line %d %s was read as one name. If it is several, give each a line.",
		).With(d.Line, label.Quote(d.Name))
	case roster.MayBeHeading:
		return phrase.New(
			"%d번째 줄 %s도 이름으로 읽었습니다. 머리글이라면 번호 대신 --column %s처럼 적어주세요.",
			"Line %d %s was read as a name. If it is a heading, give --column %s instead of the number.",
		).With(d.Line, label.Quote(d.Name), shellWord(d.Name))
	}
	return phrase.New(
		"%d번째 줄 %s: 다른 줄과 모양이 다릅니다. 한 사람의 이름이 아니라면 그 줄을 고치거나 --without으로 빼주세요.",
		"Line %d %s is unlike the others. If it is not one person, mend the line, or leave it out with --without.",
	).With(d.Line, label.Quote(d.Name))
}

// shellWord quotes a text that is offered for pasting into a command.
func shellWord(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

func wordLookAlikes(group []roster.Standing) phrase.Phrase {
	return both(func(lang phrase.Lang) string {
		return someOf(group, func(_ int, s roster.Standing) string {
			if s.Line > 0 {
				s.Number = 0
			}
			return place(s.Place).In(lang) + " " + label.Quote(s.Name)
		}) + ":"
	}).Then(phrase.New(
		"대소문자나 띄어쓰기만 다릅니다. 같은 사람이라면 하나를 지우거나 --without으로 빼주세요.",
		"these differ only in case or spacing. If they are one person, delete one, or leave it out with --without.",
	))
}

// StrayName is the warning about a name that is separated from the others, after a flag's value.
func StrayName(name, flag string) phrase.Phrase {
	wayOut := phrase.New("--%s의 값이라면 앞말과 함께 따옴표로 묶어주세요.", "If it is part of the value of --%s, put the whole in quotes.")
	if flag == "prize" || flag == "without" {
		wayOut = phrase.New("아니라면 그 앞에도 --%s 옵션을 붙이거나, 앞말과 함께 따옴표로 묶어주세요.", "If it is not one, give it its own --%s, or put the whole value in quotes.")
	}
	return doubt.Then(phrase.New("--%s 뒤의 %s도 참가자 이름으로 읽었습니다.", "After --%s, %s was read as a name.").With(flag, label.Quote(name))).
		Then(wayOut.With(flag))
}
