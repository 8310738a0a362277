package book

import (
	"cmp"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

// A rule of dari's comes from a requirement list, or is dari's own.
var (
	kata  = Kind{"kata", phrase.New("카타", "kata")}
	house = Kind{"house", phrase.New("자체", "house")}
)

var introduction = phrase.New(
	"요구 사항을 누르면 그 규칙의 시나리오와 실행 기록이 나옵니다. "+
		"카타 규칙은 요구 사항에서 왔고, 자체 규칙은 직접 정한 것입니다.",
	"Each requirement leads to its rules, and each rule to the scenarios that ran against the program. "+
		"A kata rule comes from a requirement list; a house rule is our own.")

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
	b, mistakes := load("dari", files, "features", tree)
	b.Introduction, b.Kinds = introduction, []Kind{kata, house}
	b.Program, b.ProcessTag = "dari", "@process"
	b.Code.addFilesBelow("internal/testkit/acceptance")
	for i, chapter := range b.Chapters {
		b.Chapters[i].Title.Ko = cmp.Or(koreanTitles[chapter.Folder], chapter.Title.Ko)
	}
	b.report(append(mistakes, feature.Unwritten(b.Features())...))
	for _, rule := range feature.Rules(slices.DeleteFunc(b.Features(), b.IsUnreadable)) {
		for _, broken := range b.brokenConventions(rule) {
			b.Problems = append(b.Problems, rule.Place.String()+": "+broken)
		}
	}
	b.addRequirements(tables)
	unwrapProse(b.Features())
	return b, nil
}

// dari wraps its prose at a column, so its line ends mean nothing.
func unwrapProse(features []feature.Feature) {
	for _, f := range features {
		f.Syntax.Description = oneLine(f.Syntax.Description)
	}
	for _, rule := range feature.Rules(features) {
		for _, scenario := range rule.Scenarios {
			scenario.Syntax.Description = oneLine(scenario.Syntax.Description)
		}
	}
}

var (
	houseID = regexp.MustCompile(`^[A-Z]-\d\d$`)
	hangul  = regexp.MustCompile(`\p{Hangul}`)
)

func (b Book) brokenConventions(rule feature.Rule) (broken []string) {
	if rule.Syntax == nil {
		return []string{"every scenario of a feature must belong to a rule"}
	}
	if !rule.IsIDWritten || !houseID.MatchString(rule.ID) {
		broken = append(broken, "the rule has no id, such as @B-09")
	}
	if b.KindOf(rule).ID == "" {
		broken = append(broken, "the rule is neither @kata nor @house")
	}
	if !hangul.MatchString(rule.Description) || strings.Contains(strings.TrimSpace(rule.Syntax.Description), "\n") {
		broken = append(broken, "the rule's description must be one line, its Korean sentence")
	}
	return broken
}
