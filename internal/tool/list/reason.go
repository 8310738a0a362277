package list

import (
	"regexp"
	"slices"
	"strings"

	"dari/internal/text/phrase"
)

// LeftOut is a line, or a block of them, that is in no feature or only in part.
type LeftOut struct {
	Line, Lines int
	Text        string // of its first line with words
	Reason      phrase.Phrase
}

// reason is why a line is left out.
type reason int

const (
	isKept reason = iota
	isMarkup
	isFrontMatter
	isComment
	isCode
	isQuotation
	isProse
	isStruckOut
	isImage
	isLink
	isTableHead
	hasRecordColumns
	hasNoRequirement
)

var reasons = map[reason]phrase.Phrase{
	isMarkup:         phrase.New("마크업", "markup"),
	isFrontMatter:    phrase.New("프런트 매터", "front matter"),
	isComment:        phrase.New("주석", "comment"),
	isCode:           phrase.New("코드", "code"),
	isQuotation:      phrase.New("인용문", "quotation"),
	isProse:          phrase.New("설명 문장", "prose"),
	isStruckOut:      phrase.New("취소선", "struck out"),
	isImage:          phrase.New("이미지", "image"),
	isLink:           phrase.New("링크", "link"),
	isTableHead:      phrase.New("표의 머리글", "table header"),
	hasRecordColumns: phrase.New("표의 머리글과 작성 정보 열", "table header, and its columns about the writing"),
	hasNoRequirement: phrase.New("아래에 요구 사항이 없음", "no requirement under it"),
}

var layoutTags = regexp.MustCompile(`(?i)</?(?:br|hr|p|div|details|center|table|tbody|thead|tr)\b[^>]*>`)

// leftOutOf names neighbouring lines once, and passes over those that hold nothing to miss.
func leftOutOf(lines []line, typed []string) (all []LeftOut) {
	open, end := isKept, 0 // the reason of the latest part, if more lines may join it, and the line after that part
	for i, l := range lines {
		part := typed[i : i+1+l.more]
		if l.leftOut == isKept || !hasWords(layoutTags.ReplaceAllString(strings.Join(part, "\n"), "")) {
			continue
		}
		switch {
		case l.isPartly():
			why := phrase.New("일부: %s", "in part: %s").With(reasons[l.leftOut])
			all, open = append(all, LeftOut{i + 1, len(part), firstWords(part), why}), isKept
		case l.leftOut == open && l.kind != heading && l.kind != block && isBlank(typed[end:i]):
			all[len(all)-1].Lines += i + len(part) - end
		default:
			all, open = append(all, LeftOut{i + 1, len(part), firstWords(part), reasons[l.leftOut]}), l.leftOut
		}
		end = i + len(part)
	}
	return all
}

func firstWords(lines []string) string {
	return strings.Join(strings.Fields(lines[slices.IndexFunc(lines, hasWords)]), " ")
}

func isBlank(lines []string) bool { return !hasWords(strings.Join(lines, "")) }

func (l *line) isPartly() bool { return l.words != "" && l.isCut }

func (l *line) isStruck() bool { return l.leftOut == isStruckOut && !l.isPartly() }

// drop leaves the whole line out.
func (l *line) drop(why reason) { l.leftOut, l.isCut = why, false }
