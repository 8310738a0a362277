package list_test

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"dari/internal/harness/feature"
	"dari/internal/testkit"
	"dari/internal/text/phrase"
	"dari/internal/tool/list"
)

const coffee = `## 주문
- [ ] 메뉴 이름을 받는다
  - [ ] 없는 메뉴면 예외
- [x] 잔 수를 받는다
`

func read(t require.TestingT, text string) list.List {
	made, err := list.Read(strings.NewReader(text))
	require.NoError(t, err)
	return made
}

func namesOf(rule list.Rule) (names []string) {
	for _, scenario := range rule.Scenarios {
		names = append(names, scenario.Name)
	}
	return names
}

// sketch writes a list as "feature{rule[scenario;scenario]}", and a rule's only scenario only if it differs.
func sketch(made list.List) (text string) {
	for _, f := range made.Features {
		text += f.Name + "{"
		for _, rule := range f.Rules {
			text += rule.Title + "["
			if !slices.Equal(namesOf(rule), []string{rule.Title}) {
				text += strings.Join(namesOf(rule), ";")
			}
			text += "]"
		}
		text += "}"
	}
	return text
}

func TestHeadingsItemsAndSubitemsBecomeFeaturesRulesAndScenarios(t *testing.T) {
	made := read(t, "# 커피\n"+coffee)

	assert.Equal(t, map[string]string{"01-주문.feature": `# language: ko
기능: 주문
  상위 제목: 커피

  @R-01
  규칙: 메뉴 이름을 받는다

    시나리오: 메뉴 이름을 받는다

    시나리오: 없는 메뉴면 예외

  @R-02
  규칙: 잔 수를 받는다

    시나리오: 잔 수를 받는다
`}, made.Files())
	assert.Empty(t, made.LeftOut)
}

func TestAnEnglishListGivesEnglishKeywords(t *testing.T) {
	const want = "Feature: Requirements\n\n  @R-01\n  Rule: Tea\n\n    Scenario: Tea\n"
	assert.Equal(t, map[string]string{"01-requirements.feature": want}, read(t, "- Tea").Files())
}

func TestAListIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"- a\n* b\n+ c\n1. d\n2) e\n3.f":                     "{a[]b[]c[]d[]e[]f[]}",
		"-가\n• 나\n[x] 다":                                     "{가[]나[]다[]}",
		"- a\n\t- b\n - c\n        - d\n   - e":              "{a[b]c[d;e]}",
		"    - a\n      - b":                                 "{a[b]}",
		"- a\n  - b\n    - c\n      - d\n  - e":              "{a[b;b > c;b > c > d;e]}",
		"- a,\n  and more\nand more\n\n  and last\n- b":      "{a, and more and more and last[]b[]}",
		"- [x] a\n- [X] : b\n- [] c\n- [O ] d\n- [ ]e":       "{a[]b[]c[]d[]e[]}",
		"- **a** 🚗 `b_c` [d](http://e) List<Car><br>f":       "{a 🚗 `b_c` d List<Car> f[]}",
		"- 1~9와 1~45, 2*3*4, \\[a\\]":                        "{1~9와 1~45, 2*3*4, [a][]}",
		"#제목\n- a\n\n**굵은 제목**\n- b\n\n밑줄\n===\n- c":         "제목{a[]}굵은 제목{b[]}밑줄{c[]}",
		"# T\n## a\n## b\n- c\n## d\nwhy\n":                  "T{a[]}b{c[]}T{d[why]}",
		"# T\n| n | what |\n|--|--|\n| 1 | a |\n| [x] | b |": "T{1 | a[]b[]}",
		"# T\n## a\n\n~~## b~~\n## c\n![d](e)":               "T{a[]}",
		"> - a\n> > + b\n>\n> - c":                           "{a[b]c[]}",
		"## a\nb\n## c\nd":                                   "{a[b]c[d]}",
		"✅ a\n  ㄴ b\n→ c\n(1) d\n② e":                        "{a[b;c]d[]e[]}",
		"- [O] passes and [X] fails":                         "{[O] passes and [X] fails[]}",
		"1. a\n\n| b | c |\n|-|-|\n| `|` d | e \\| f | g |":  "{a[]`|` d | e | f | g[]}",
		"1. a\nb\n   c\n2. d\n- e\n- f\n3. g\n3.1 h":         "{a[b;c]d[e;f]g[h]}",
		"<details>\n<summary>x</summary>\n- a\n</details>":   "{a[]}",
		"- @a\n- # b\n- | c |\n- 만약 d\n- \"\"\"e\n- > f":     "{@a[]# b[]| c |[]만약 d[]\"\"\"e[]> f[]}",
		"-가\n-`,` 나\n-**다**\n-1이면 라":                         "{가[]`,` 나[]다[]-1이면 라[]}",
		"- a\n  - ```\n    b\n    ```\n- ```c```":            "{a[]`c`[]}",
		"- [ERROR](으)로 [a](b.md)":                            "{[ERROR](으)로 a[]}",
		"- a<b and c>d List<S> <a href=e>f</a>":              "{a<b and c>d List<S> f[]}",
		"- ~~a.~~(완료)\n- <del>b</del>\n- <s>c</s> d":         "{d[]}",
	} {
		assert.Equal(t, want, sketch(read(t, typed)), typed)
	}
}

func assertSketches(t *testing.T, cases ...string) {
	for pair := range slices.Chunk(cases, 2) {
		assert.Equal(t, pair[1], sketch(read(t, pair[0])), pair[0])
	}
}

func TestAnItemsWordsReachItsRuleAndItsMarksDoNot(t *testing.T) {
	assertSketches(t,
		"- The user types <a>,<b> and sees the sum", "{The user types <a>,<b> and sees the sum[]}",
		"- <b>a</b> <i> __init__ __b c__ snake_case_name", "{a <i> __init__ b c snake_case_name[]}",
		"- 2**3 and 4**5, *a* (1)~(3)", "{2**3 and 4**5, a (1)~(3)[]}",
		"- [\u00a0]\u00a0a\n-\u00a0[x]\u00a0b\n- ### c", "{a[]b[]c[]}",
		"*1-9 사이\n*가\n+나\n\n*강조*", "{1-9 사이[]가[]나[]}",
		"| 기능 | 작성일 | Author | 버전 | 결과 |\n|-|-|-|-|-|\n| a | 2024-01-02 || 1.0 | b |", "{a | b[]}",
		"text\n| a | date |\n|-|-|\n| b | c |", "{b[]}",
	)
}

func TestWhatIsNoRequirementBecomesNoRule(t *testing.T) {
	assertSketches(t,
		"---\ntitle: x\ntags:\n  - y\n---\n# T\n- a", "T{a[]}",
		"---\n- a\n---\n- b", "{a[]b[]}",
		"- a <!-- old\n- b\n- c -->\n- d `<!--`\n- e `-->`", "{a[]d `<!--`[]e `-->`[]}",
		"- a\n\nFor example:\n\n    - b\n    - c\n\n- d", "{a[]d[]}",
		"-[ ] a\n\n    - b", "{a[b]}",
		"- a\n\n      - b", "{a[]}",
		"## T\n    - a\n    - b", "T{a[]b[]}",
		"- ~a~\n- ~1~9 사이~\n- 1 ~ 9, ~부터 ~까지", "{1 ~ 9, ~부터 ~까지[]}",
		"- a\n- ~~~\n  - b\n  ~~~\n- c", "{a[]c[]}",
		"- a\n- ~~~\n- b", "{a[]b[]}",
		"- a\n  ```\n- b\n  ```\n- c", "{a[]c[]}",
	)
}

func TestItemsIndentedAfterProseAreAListIfTheyHaveBoxesOrThereIsNoOther(t *testing.T) {
	assertSketches(t,
		"- a\n\nThen these:\n\n    - [ ] b\n    - [x] c", "{a[]b[]c[]}",
		"# T\nIt must:\n\n    - a\n      - b\n    - c", "T{a[b]c[]}",
		"## T\n    - a\n## U\nIt must:\n\n\t1. b", "T{a[]}U{b[]}",
		"# T\n-a\n# U\nIt prints:\n\n    - cola 1,000\n    - water 500", "T{a[]}{U[It prints:]}",
	)
}

func TestARuleOfErrorCasesAlsoGetsTheCaseThatWorks(t *testing.T) {
	assertSketches(t,
		"- 금액\n  - 예외 처리\n    - 빈 값\n    - 음수", "{금액[금액;빈 값;음수]}",
		"- 금액\n  - 천 원\n  - **[예외 사항]**:\n    - 빈 값", "{금액[천 원;빈 값]}",
		"- Amount\n  - Zero is an error\n  - Text is refused", "{Amount[Amount;Zero is an error;Text is refused]}",
		"- 예외 처리\n  - 숫자가 아닌 경우", "{예외 처리[숫자가 아닌 경우]}",
	)
}

func TestABlockOfOutputIsKeptAsAStepInAComment(t *testing.T) {
	made := read(t, "## 1. Tea\n- Pour\n  ```\n  > 2\n\n    # cups\n  ```\n  ```java\n  pour();\n  ```\n"+
		"### Sample\n\n    hot\n")

	assert.Equal(t, map[string]string{"01-tea.feature": `Feature: 1. Tea

  @R-01
  Rule: Pour

    Scenario: Pour
      # Then the dialogue goes:
      #   """
      #   > 2
      #
      #     # cups
      #   """

  @R-02
  Rule: Sample

    Scenario: Sample
      # Then the dialogue goes:
      #   """
      #   hot
      #   """
`}, made.Files())
	require.Len(t, made.LeftOut, 1)
	assert.Equal(t, "```java", made.LeftOut[0].Text)
}

func TestABlockOfOutputBelongsToTheItemThatItIsIndentedUnder(t *testing.T) {
	for indent, want := range map[string]string{"  ": "Pour", "    ": "Zero is an error", "": "Zero is an error"} {
		made := read(t, "- Pour\n  - Zero is an error\n"+indent+"```\n"+indent+"cups\n"+indent+"```")
		assert.Contains(t, made.Files()["01-requirements.feature"], "Scenario: "+want+"\n      # Then")
	}
}

func TestAListsTitleIsTheHeadingAboveAllOfIt(t *testing.T) {
	for text, want := range map[string]string{
		"# a\n- b\n# c\n- d": "a", "## a\n### b\n- c": "a", "## a\n- b\n## c\n- d": "", "- a": "",
	} {
		assert.Equal(t, want, read(t, text).Title, text)
	}
}

func TestEveryLineThatIsLeftOutIsListedWithItsNumberAndReason(t *testing.T) {
	made := read(t, strings.Join([]string{
		"# T", "Welcome.", "", "- a ~~b~~", "- ~~c~~", "  - d", "- [e](#e)", "- ![f](f.png)", "",
		"## Diagram", "```mermaid", "- g", "```", "> h", "## ~~Gone~~", "- i", "", "---", "<br>",
	}, "\n"))

	assert.Equal(t, "T{a[]}", sketch(made))
	var leftOut []string
	for _, l := range made.LeftOut {
		leftOut = append(leftOut, fmt.Sprint(l.Line, "+", l.Lines, " ", l.Reason.En))
	}
	assert.Equal(t, []string{
		"2+1 prose", "4+1 in part: struck out", "5+2 struck out", "7+1 link", "8+1 image",
		"10+1 no requirement under it", "11+3 code", "14+1 quotation", "15+2 struck out",
	}, leftOut)
}

func TestAFileAsPeopleSaveItGivesTheSameFeatures(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(coffee)
	require.NoError(t, err)
	for _, saved := range []string{
		"\ufeff" + strings.ReplaceAll(coffee, "\n", "\r\n"), utf16, strings.ReplaceAll(coffee, "\n", "\r"),
		strings.ReplaceAll(coffee, "  -", "\u00a0\u00a0-"), strings.ReplaceAll(coffee, "주", "\u110c\u116e"),
		strings.ReplaceAll(coffee, "메뉴", "\b메뉴"), strings.ReplaceAll(coffee, " ", "\u00a0"),
		"\x1b[1m" + coffee + "\x1b[0m",
	} {
		assert.Equal(t, read(t, coffee), read(t, saved))
	}
}

func TestAFileThatIsNoListIsRefusedWithTheCause(t *testing.T) {
	for _, bad := range []struct {
		file  io.Reader
		cause string
	}{
		{strings.NewReader(""), "no requirement"},
		{strings.NewReader("# Title\nOnly prose.\n```\n- code\n```"), "no requirement"},
		{strings.NewReader("PK\x03\x04\x14\x00"), "not UTF-8 text"},
		{strings.NewReader("- \xc0\xd4\xb7\xc2"), "not UTF-8 text"},
		{strings.NewReader("- a\n- " + strings.Repeat("가", 2000)), "line 2: an item may have at most 2000"},
		{strings.NewReader("- a" + strings.Repeat("\nand so on", 300)), "line 201: an item may have at most 2000"},
		{strings.NewReader(strings.Repeat("- a\n", 3001)), "more than 3000 lines"},
		{testkit.Endless("- a\n"), "larger than 256 KiB"},
	} {
		_, err := list.Read(bad.file)
		assert.ErrorContains(t, err, bad.cause)
	}
}

func TestAKoreanListIsRefusedInKorean(t *testing.T) {
	for cause, file := range map[string]io.Reader{
		"UTF-8 텍스트 파일이 아닙니다": strings.NewReader("- \xc0\xd4\xb7\xc2"),
		"256 KiB까지":          testkit.Endless("- 가\n"),
	} {
		made, err := list.Read(file)
		require.Error(t, err)
		assert.Contains(t, phrase.Of(err).In(made.Lang), cause)
	}
}

func TestALongParentIsNotRepeatedInFull(t *testing.T) {
	long := strings.Repeat("a", 1000)

	rule := read(t, "- r\n  - "+long+"\n    - b").Features[0].Rules[0]
	assert.Equal(t, []string{long, long[:158] + ".. > b"}, namesOf(rule))
}

func TestFilesSortInTheOrderOfTheList(t *testing.T) {
	names := slices.Sorted(maps.Keys(read(t, strings.Repeat("# z/../a: b\n- c\n", 120)).Files()))

	assert.Equal(t, []string{"009-z-a-b.feature", "010-z-a-b.feature"}, names[8:10])
}

// assertWhole wants Gherkin to read back exactly what the list holds.
func assertWhole(t require.TestingT, made list.List) {
	files := fstest.MapFS{}
	for name, text := range made.Files() {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	features, mistakes := feature.Load(files, "")
	require.Empty(t, mistakes)
	for i, f := range features {
		for j, rule := range f.Rules {
			var names []string
			for _, c := range rule.Cases() {
				names = append(names, c.Pickle.Name)
			}
			require.Equal(t, made.Features[i].Rules[j].Title, rule.Title)
			require.Equal(t, namesOf(made.Features[i].Rules[j]), names)
		}
	}
}

func TestEveryLineIsInAFeatureOrIsListed(t *testing.T) {
	begins := rapid.SampledFrom([]string{
		"", "", "\n", "- ", "  - ", "\t* [x] ", "1. ", "   ", "# ", "## ", "###", "```", "> ", "| ", "|-|\n| ",
		"- ~~", "- @", "- 만약 ", "- ~~~\n", "~~~\n", "--> ", "- a <!-- ", "\n    - ", "- 예외\n  - ", "*",
		"- ~~a~~\n", "**b**\n", "---\n", "- [c](d)\n", "<!-- ", "- 시나리오: ",
		"- ```\n", "-1", "### ~~e~~\n", "      ",
	})
	testkit.Check(t, func(t *rapid.T) {
		text := "- 처음\n"
		lines := rapid.SliceOfN(begins, 1, 12).Draw(t, "lines")
		for i, begin := range lines {
			text += fmt.Sprintf("%sword%02d\n", begin, i)
		}
		made := read(t, text)
		assertWhole(t, made)
		accounted := fmt.Sprint(made.Files())
		for _, l := range made.LeftOut {
			accounted += fmt.Sprint(strings.Split(text, "\n")[l.Line-1:][:l.Lines])
		}
		for i := range lines {
			assert.Contains(t, accounted, fmt.Sprintf("word%02d", i), text)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add(coffee)
	f.Add("*a\n* ~~~b\n ~~~\nc")
	f.Add("---\na: b\n---\n# c <!-- d\n- e -->\n- ~~~\n\tf\n  ~~~\n\ng\n\n    - h\n\n> ```\n> i\n> ```\n||\n|-|\n")
	f.Add("| a | b |\n|-|-|\n| `c` | ~~d~~ |\n1. e\nf")
	f.Fuzz(func(t *testing.T, text string) {
		if made, err := list.Read(strings.NewReader(text)); err == nil {
			assertWhole(t, made)
		}
	})
}
