package roster_test

import (
	"errors"
	"flag"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"dari/internal/draw"
	"dari/internal/draw/roster"
	"dari/internal/testkit"
	"dari/internal/text/phrase"
)

func column(names ...string) roster.Options { return roster.Options{Columns: names} }

func cp949(text string) string {
	encoded, _ := korean.EUCKR.NewEncoder().String(text)
	return encoded
}

var (
	inCP949 = roster.Options{Encoding: korean.EUCKR}
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

type reading struct {
	file    string
	options roster.Options
	want    string // the names between bars, or part of the error
}

var readings = map[string]reading{
	"blank lines":         {file: "\n철수\n\u200b\n영희\n\n\x1a", want: "철수|영희"},
	"a fence from a chat": {file: "```csv\nname,team\nAnn,a\nBob,b\n```\n", want: "Ann|Bob"},
	"stray commas":        {file: "철수,\n영희,,\n,\n", want: "철수|영희"},
	"indented with tabs":  {file: "\t철수\n영희\t\n", want: "철수|영희"},
	"quotes that are text": {file: "\"번개\" 김\n\"a\" or \"b\"\n\"say \"\"hi\"\"\"\n",
		want: `"번개" 김|"a" or "b"|say "hi"`},
	"one quoted column":          {file: "\"Lee, Ann\"\nBob\n", want: "Lee, Ann|Bob"},
	"one line with quotes":       {file: `"Lee, Ann", 5" tall;"a ""b"", c"、d`, want: `Lee, Ann|5" tall|a "b", c|d`},
	"a title over a heading":     {file: "2반 명단\n\n이 름\n철수\n영희\n이 름\n민수", want: "철수|영희|민수"},
	"a title that is one":        {file: "참가자\n이름\n철수\n영희", want: "철수|영희"},
	"the same over a table":      {file: "참가자\n번호,성명(필수)\n1,철수\n2,영희", want: "철수|영희"},
	"Excel's hint":               {file: "sep=;\nFull_Name;x\nLee, Ann;1\nKim, Bo;2", want: "Lee, Ann|Kim, Bo"},
	"commas in a tab table":      {file: "id\tname\tnote\n1\tLee, Ann\t\n\tBob\ta,b,c,d", want: "Lee, Ann|Bob"},
	"spaces after commas":        {file: "no, name\n1, \"Lee, Ann\"\n2, Bob", want: "Lee, Ann|Bob"},
	"a note over two lines":      {file: "이름,비고\n철수,\"a\nb\"\n영희 \"번개\" 김,", want: `철수|영희 "번개" 김`},
	"footers and a new header":   {file: "이름,점수\n철수,1\n이름,점수\n영희,2\n,3\n합 계,6\n※ 3월 기준,", want: "철수|영희"},
	"columns joined":             {"학번,이름\n1,민준\n,영희", column("이름", "1"), "민준 1|영희"},
	"a number, with a header":    {"title\n선수,부서\n철수,a\n영희,b", column("1"), "철수|영희"},
	"a number, without one":      {"1,철수\n2,영희", column("2"), "철수|영희"},
	"a heading that is a year":   {"2025,2026\na,b\nc,d", column("2026"), "b|d"},
	"one column by heading":      {"선수\n철수\n영희", column("선수"), "철수|영희"},
	"every cell":                 {"이름,b\nc、d,\"e, f\"", roster.Options{EveryCell: true}, "이름|b|c|d|e, f"},
	"accents":                    {file: "José\nZoë\nA · B", want: "José|Zoë|A · B"},
	"rare syllables in CP949":    {cp949("똠양꿍\n철수"), inCP949, "똠양꿍|철수"},
	"a mark beats the flag":      {"\ufeff철수\n영희", inCP949, "철수|영희"},
	"UTF-16 by the flag":         {"\x00a\x00\n\x00b", roster.Options{Encoding: utf16BE}, "a|b"},
	"a title alone":              {file: "3학년 2반 명단\n철수\n영희\n총 2명\n※ 3월 기준\n작성자: 김", want: "철수|영희"},
	"footers of many cells":      {file: "번호,이름\n1,철수\n2,영희\n총 2명,남 1명\n※ 결석은 제외,", want: "철수|영희"},
	"classes in a draw":          {file: "1반\n2반\n평균", want: "1반|2반|평균"},
	"a lone heading":             {file: "학생\n철수\n\u2800\n영희\n합계", want: "철수|영희"},
	"a question over answers":    {file: "Your name\nAnn\nBob", want: "Ann|Bob"},
	"no as an answer":            {file: "no\nyes", want: "no|yes"},
	"no over numbers":            {file: "No.\n1\n2", want: "1|2"},
	"two titles":                 {file: "송년회 경품 추첨\n2026-12-25\n이름/Name\n철수\n영희", want: "철수|영희"},
	"sections of a table":        {file: "이름,점수\n철수,1\n성명,점수\n영희,2\n평균,1.5\n총 2명,", want: "철수|영희"},
	"a header of two rows":       {file: "번호,성명,\n,한글,영문\n1,철수,Cheol\n2,영희,Y\n재적,2명,", want: "철수|영희"},
	"a remark beside a name":     {file: "비고,이름\n※조장,철수\n3,영희", want: "철수|영희"},
	"headings as values":         {file: "이름,구분,,\n철수,참가자,a\n영희,닉네임,b", want: "철수|영희"},
	"such a value after a gap":   {file: "이름,구분\n철수,진행자\n\n영희,참가자", want: "철수|영희"},
	"a form's answers":           {"타임스탬프,이름을 적어주세요\n9:00,철수\n9:05,영희", column("2"), "철수|영희"},
	"dots for a nickname":        {file: ".\n...\nㅡㅡ\n-_-\n=====\n--", want: ".|...|ㅡㅡ|-_-"},
	"a question for a nickname":  {file: "철수\n영희\n이름이 뭐예요", want: "철수|영희|이름이 뭐예요"},
	"numbered names":             {file: "name1\nname2", want: "name1|name2"},
	"a name that ends in name":   {file: "Kaname\nAnn", want: "Kaname|Ann"},
	"subjects":                   {file: "번호,이름\n1,국문\n2,영문", want: "국문|영문"},
	"dates are no page numbers":  {file: "1/1\n1/2\n2/1", want: "1/1|1/2|2/1"},
	"a class among classes":      {file: "교사\n1반\n2반", want: "교사|1반|2반"},
	"dashes in one line":         {file: "철수,-,영희", want: "철수|영희"},
	"faces and signs":            {file: "^^\n#1\n#철수\n🐰", want: "^^|#1|#철수|🐰"},
	"a kind of name":             {file: "First name\nAnn\nBob", want: "Ann|Bob"},
	"no name":                    {file: "이름없음\n철수", want: "이름없음|철수"},
	"a heading beats a question": {file: "이름을 적어주세요,닉네임\na,철수\nb,영희", want: "철수|영희"},
	"the team is not asked for":  {file: "팀 이름을 적어주세요,성함이 어떻게 되세요?\na,철수\nb,영희", want: "철수|영희"},
	"an error in another column": {file: "이름,점수\n철수,#N/A\n영희,1", want: "철수|영희"},
	"side by side, and joined": {"명단,,,\n번호,이름,번호,이름\n1,a,3,a\n2,b,,\n합계,2,합계,1", column("이름", "번호"),
		"a 1|b 2|a 3"},
	"a team in each row": {"조,이름,이름\n1,a,b\n2,c,", column("이름"), "a|c|b"},
	"every line":         {"이름\n철수\n합계", roster.Options{EveryCell: true}, "이름|철수|합계"},

	"what reads like a mark": {file: "a #FORMAT?\nb #FORMULA?", want: "a #FORMAT?|b #FORMULA?"},

	"a note of lines with commas":  {file: "이름,반,소감\n철수,1,\"네, 좋아요\n또, 올게요\"\n영희,2,", want: "철수|영희"},
	"a role like the heading":      {file: "참가자,구분\n철수,참가자\n영희,관객", want: "철수|영희"},
	"a column without a heading":   {"번호,,비고\n1,철수,\n,영희,a", column("2"), "철수|영희"},
	"a summary over a table":       {file: "행사,송년회\n번호,이름,부서,비고\n1,철수,a,\n2,영희,b,", want: "철수|영희"},
	"a title like a heading":       {"참가자 명단,\nYour name,Role\nAnn,a\nBob,b", column("1"), "Ann|Bob"},
	"an empty cell ends a page":    {file: "이름,비고\n철수,\n이름,비고\n영희,a", want: "철수|영희"},
	"scores with no header":        {"철수,90\n영희,80", column("1"), "철수|영희"},
	"a pupil and a parent":         {"학생,보호자\n김하나,김두리", column("학생", "보호자"), "김하나 김두리"},
	"a word over addresses":        {"Who,Email\nAnn,a@x\nBob,\nCy,c@x", column("1"), "Ann|Bob|Cy"},
	"no over numbers, and a total": {"No,Who\n1,Ann\n2,Bob\nTotal,2", column("2"), "Ann|Bob"},
	"a word over ids":              {"ID,Who\nA1,Ann\nB2,Bob", column("2"), "Ann|Bob"},
	"a role over its column":       {"송년회,2026-12-25\n참가자,반\n철수,가\n영희,나", column("1"), "철수|영희"},
	"a header on each page":        {"지원자,부서\n철수,a\n지원자,부서\n영희,b", column("1"), "철수|영희"},
}

var refusals = map[string]reading{

	"two spellings of a name":   {"이름(한글),이름(영문)\n철수,Cheol\n영희,Y", column("이름"), "More than one column"},
	"an error in a joined cell": {"이름,학번\n철수,#DIV/0!", column("이름", "학번"), "Line 2 '#DIV/0!': This is a"},
	"an error in one line":      {file: "a,#NAME?", want: "Line 1 '#NAME?': This is a"},
	"a fuller table below":      {file: "이름,반\n철수,1\n\n번호,성명,비고\n1,영희,a", want: "Line 4: A second table"},
	"a wider table below":       {file: "이름,반\n철수,1\n이름,입장,퇴장\n철수,9,10", want: "Line 3: A second table"},
	"UTF-16 without a mark":     {file: "a\x00\n\x00", want: "Line 1: It has a control character (U+0000)"},
	"Latin-1":                   {file: "Ann\n\xc1ngel", want: "Line 2: It is not UTF-8"},
	"two encodings":             {file: "철수\n" + cp949("영희"), want: "Line 2: It is not UTF-8"},
	"not the given encoding":    {"Ann\n김\n", inCP949, "Line 2: It has broken characters"},
	"half a character":          {file: "\xff\xfea\x00\n\x00b", want: "Line 2: It has broken characters"},
	"a PDF":                     {file: "%PDF-1.7\n\xe2\xe3", want: "This is a formatted document"},
	"garbled before it came":    {file: "a\n\ufffd", want: "Line 2: It has broken characters"},
	"rich text":                 {file: `{\rtf1 a}`, want: "This is a formatted document"},
	"a quote left open":         {file: "이름,비고\n\n철수,\"a\n영희,b\n민수,c", want: "Line 3: A double quote"},
	"a cell of two lines":       {file: "이름\n\"철수\n조장\"\n영희", want: "Line 2: A double quote"},
	"the same in one line":      {file: "\na,\"b,c", want: "Line 2: A double quote"},
	"a bare comma in a name":    {file: "no,name\n1,\"a\"\n2,Lee, Ann", want: "Line 3: It has more cells"},
	"the same in one column":    {file: "name\nBob\nLee, Ann", want: "Line 3: It has more cells"},
	"the same with no heading":  {file: strings.Repeat("x\n", 20) + "Lee, Ann", want: "Columns: 1 'Lee', 2 'Ann'."},
	"no such column":            {"a,b\n1,2", column("3"), "The table has no column '3'."},
	"a tab in a name":           {file: "name,x\na\tb,1\nc,2", want: "(name 1) 'a\\tb': It has a control"},
	"an endless row": {file: "name,x\n" + strings.Repeat("a long cell,", 100_000),
		want: "Line 2: A row of a table"},
}

func TestAFileIsReadAsItsOwnerMeant(t *testing.T) {
	for name, r := range readings {
		t.Run(name, func(t *testing.T) {
			list, err := roster.Read(strings.NewReader(r.file), r.options)
			require.NoError(t, err)
			assert.Equal(t, r.want, strings.Join(list.Names, "|"))
			assert.Empty(t, list.Doubts(nil))
		})
	}
}

func TestAFileThatCannotBeReadSoIsRefusedInBothLanguages(t *testing.T) {
	for name, r := range refusals {
		t.Run(name, func(t *testing.T) {
			_, err := roster.Read(strings.NewReader(r.file), r.options)
			require.ErrorContains(t, err, r.want)
			assert.Regexp(t, `(니다|세요)\.$`, phrase.Of(err).Ko)
			assert.NotContains(t, phrase.Of(err).Ko+phrase.Of(err).En, "%!")
		})
	}
}

func TestWhatWasSkippedIsReported(t *testing.T) {
	list, err := roster.Read(strings.NewReader("2반\n이름,비고\n철수,\"a\nb\"\n,전학\n\n철수,"), roster.Options{})
	require.NoError(t, err)
	assert.Equal(t, []roster.Skipped{{Line: 1, Text: "2반"}, {Line: 5, Text: "전학"}}, list.Skipped)
	assert.ErrorContains(t, list.Explain(&draw.TwiceError{}), "'철수': line 3 (name 1), line 7 (name 2)")
}

func TestRowsWithoutANameAreNotAllRemembered(t *testing.T) {
	list, err := roster.Read(strings.NewReader("name,x\n"+strings.Repeat(",a\n", 1000)), roster.Options{})
	require.NoError(t, err)
	assert.Len(t, list.Skipped, 100)
}

func TestAFailedReadIsNoShortList(t *testing.T) {
	broken := errors.New("broken")
	_, err := roster.Read(io.MultiReader(strings.NewReader("a\nb\n"), iotest.ErrReader(broken)), roster.Options{})
	assert.ErrorIs(t, err, broken)
}

func FuzzRead(f *testing.F) {
	require.NoError(f, flag.Set("test.fuzzminimizetime", "100x")) // see FuzzReplay
	for _, r := range slices.Concat(
		slices.Collect(maps.Values(readings)), slices.Collect(maps.Values(refusals)),
		slices.Collect(maps.Values(doubted)),
	) {
		if len(r.file) < 1000 {
			f.Add(r.file, strings.Join(r.options.Columns, "|"), r.options.EveryCell)
		}
	}
	f.Fuzz(func(t *testing.T, file, columns string, everyCell bool) {
		options := column(strings.FieldsFunc(columns, func(r rune) bool { return r == '|' })...)
		options.EveryCell = everyCell
		list, err := roster.Read(strings.NewReader(file), options)
		if err != nil {
			return
		}
		testkit.AssertPrintable(t, roster.Refusal(list.Doubts(nil)).En)
		for _, name := range list.Names {
			cleaned, err := draw.Clean(name)
			require.NoError(t, err)
			assert.Equal(t, cleaned, name)
			assert.NotEmpty(t, name)
			testkit.AssertPrintable(t, name)
		}
	})
}
