package book

import (
	"io/fs"
	"regexp"
	"strings"

	"dari/internal/harness/feature"
)

// Kind tells a rule of dari's that comes from a requirement list from one that is dari's own.
type Kind string

// The kinds, as they stand in tags.
const (
	Kata  Kind = "kata"
	House Kind = "house"
)

// KindOf is empty for a rule with neither tag.
func KindOf(rule feature.Rule) Kind {
	for _, kind := range []Kind{Kata, House} {
		if rule.HasTag("@" + string(kind)) {
			return kind
		}
	}
	return ""
}

// The folders' own titles are in English. One that is not here goes by that alone.
var koreanTitles = map[string]string{
	"1-bridge": "다리 건너기", "2-numbered": "번호 사다리", "3-ladder": "이름 사다리",
	"4-console": "게임 공통", "5-draw": "제비뽑기", "6-terminal": "터미널",
}

// NewDari reads dari's own features with the text of docs/requirements.md, and holds both to the
// house conventions. The tree is the repository's root, if the steps' code is to be found.
func NewDari(files fs.FS, requirements string, tree fs.FS) (Book, error) {
	tables, err := parseRequirements(requirements)
	if err != nil {
		return Book{}, err
	}
	features, mistakes := feature.Load(files, "features")
	b := Book{
		Title: "dari", Folder: "features", IsDari: true,
		Chapters: chaptersOf(features, files), Code: findCode(tree, "features", "internal/testkit/acceptance"),
	}
	for i := range b.Chapters {
		b.Chapters[i].Korean = koreanTitles[b.Chapters[i].Folder]
	}
	b.report(append(mistakes, feature.Unwritten(features)...))
	for _, rule := range b.Rules() {
		for _, broken := range brokenConventions(rule) {
			b.Problems = append(b.Problems, rule.Place.String()+": "+broken)
		}
	}
	b.addRequirements(tables)
	return b, nil
}

var (
	houseID = regexp.MustCompile(`^[A-Z]-\d\d$`)
	hangul  = regexp.MustCompile(`\p{Hangul}`)
)

func brokenConventions(rule feature.Rule) (broken []string) {
	if rule.Syntax == nil {
		return []string{"every scenario of a feature must belong to a rule"}
	}
	if !rule.IsIDWritten || !houseID.MatchString(rule.ID) {
		broken = append(broken, "the rule has no id, such as @B-09")
	}
	if KindOf(rule) == "" {
		broken = append(broken, "the rule is neither @kata nor @house")
	}
	if !hangul.MatchString(rule.Description) || strings.Contains(strings.TrimSpace(rule.Syntax.Description), "\n") {
		broken = append(broken, "the rule's description must be one line, its Korean sentence")
	}
	return broken
}
