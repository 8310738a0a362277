package roster_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/draw/roster"
)

// These want the names as a preview shows them, then " ? " and the start of the first doubt.
var doubted = map[string]reading{
	"a total amid names":        {file: "철수\nTotal\n영희\n합계", want: "철수|Total|영희 ? Line 2 'Total': It may be a title"},
	"a total in one line":       {file: "철수,영희,합계", want: "철수|영희|합계 ? Line 1 '합계'"},
	"a total with a number":     {file: "번호,이름\n1,철수\n2,Total", want: "철수|Total ? Line 3 'Total'"},
	"a name beside a total":     {file: "조,이름\n평균,철수\n최고,영희", want: "철수|영희 ? Line 2 '철수'"},
	"a name beside a note":      {file: "비고,이름\n※ 조장,철수\n,영희", want: "철수|영희 ? Line 2 '철수'"},
	"a person called Total":     {file: "이름,부서\nAnn,a\nTotal,b", want: "Ann|Total ? Line 3"},
	"a byline":                  {file: "번호,이름\n1,철수\n담임,김선생", want: "철수|김선생 ? Line 3 '김선생'"},
	"a vacancy, joined":         {"번호,이름\n1,철수\n2,결번", column("이름", "번호"), "철수 1|결번 2 ? Line 3 '결번 2'"},
	"a gradebook's marks":       {file: "Name,Quiz\nPoints Possible,10\nAnn,9", want: "Points Possible|Ann ? Line 2"},
	"a page number":             {file: "철수\n영희\n1 / 2", want: "철수|영희|1 / 2 ? Line 3 '1 / 2'"},
	"one below classes":         {file: "1반\n2반\n- 2 -", want: "1반|2반|- 2 - ? Line 3"},
	"a title of many words":     {file: "송년회 경품 추첨\n철수\n영희", want: "송년회 경품 추첨|철수|영희 ? Line 1"},
	"a question under a role":   {file: "참가자\nYour name\nAnn", want: "Your name|Ann ? Line 2"},
	"a date":                    {file: "2026-12-25\n철수", want: "2026-12-25|철수 ? Line 1"},
	"groups over their names":   {file: "1조\n철수\n2조\n영희", want: "1조|철수|2조|영희 ? Line 1 '1조'"},
	"a section's title":         {file: "오전\n이름,반\n철수,1\n오후\n이름,반\n영희,2", want: "철수|오후|영희 ? Line 4 '오후'"},
	"a nickname between marks":  {file: "※ 별 ※\n철수\n※달", want: "※ 별 ※|철수|※달 ? Line 1"},
	"a nickname like a title":   {file: "철수\n블랙명단", want: "철수|블랙명단 ? Line 2"},
	"a nickname like a heading": {file: "이름은 비밀\n철수", want: "이름은 비밀|철수 ? Line 1"},
	"a film like a question":    {file: "Call Me by Your Name\nUp", want: "Call Me by Your Name|Up ? Line 1"},
	"a role with a name":        {file: "학생(철수)\n교사(영희)", want: "학생(철수)|교사(영희) ? Line 1"},
	"a person called Name":      {file: "번호,이름\n1,철수\n2,Name", want: "철수|Name ? Line 3 'Name'"},
	"a heading in one word":     {file: "GuestName\nAnn", want: "GuestName|Ann ? Line 1"},
	"a title with a heading":    {file: "송년회 참가자\n철수", want: "송년회 참가자|철수 ? Line 1"},
	"a word over numbers":       {file: "Tickets\n1\n2", want: "Tickets|1|2 ? Line 1"},
	"a word over addresses":     {file: "Adresse\na@x\nb@x", want: "Adresse|a@x|b@x ? Line 1"},
	"a header alone":            {file: "번호,이름\n", want: "번호|이름 ? Line 1 '이름'"},
	"a Markdown table":          {file: "| 이름 |\n| 철수 |", want: "| 철수 | ? Line 2 '| 철수 |': It may be part of a table"},
	"a table made of spaces":    {file: "번호 이름\n1 철수", want: "번호 이름|1 철수 ? Line 1 '번호 이름': It may be part"},

	"a word among scores":    {"철수,결석\n영희,90", column("1"), "철수|영희 ? Line 1 '철수': It may be a heading"},
	"a heading among years":  {"Who,Team,2026\nAnn,a,3", column("1"), "Who|Ann ? Line 1 'Who': It may be a heading"},
	"a short first row":      {"철수\n영희,1\n민수,2", column("1"), "영희|민수 ? Line 1 '철수': It was left out"},
	"a name over a heading":  {file: "강하늘\n이름\n정민수", want: "정민수 ? Line 1 '강하늘': It was left out"},
	"a role as the header":   {file: "철수,진행자\n영희,참가자\n민수,관객", want: "관객 ? Line 1 '진행자': It was left out"},
	"a table under a column": {file: "Name\nAnn\n\nName,Join Time\nBob,9:00", want: "Bob ? Line 1 'Name'"},
	"a table of joins below": {file: "이름,반\n철수,1\n이름,입장\n영희,9", want: "철수|영희 ? Line 3 '이름': A second table"},
	"one in other columns":   {file: "이름,반\n철수,1\n번호,성명\n7,영희", want: "철수|7 ? Line 3 '번호': A second table"},

	"ditto marks":          {file: "이름,반\n철수,\"\n영희,\"\n민수,2", want: "철수|민수 ? Line 2 '\\n영희,': Double quotes"},
	"those between tabs":   {file: "이름\t반\n철수\t\"\n영희\t\"", want: "철수 ? Line 2"},
	"those before a name":  {file: "반,이름\n\",철수\n\",영희", want: "영희 ? Line 2"},
	"those in one row":     {file: "반,조,이름\n1,2,철수\n\",\",영희", want: "철수 ? Line 3 ','"},
	"those in two columns": {file: "이름,반,조\n철수,\",1\n영희,2,\"", want: "철수 ? Line 2"},
	"quotes in every cell": {"a,\"\nc,\"", roster.Options{EveryCell: true}, "a|c, ? Line 1"},
}

func TestADoubtNamesItsLineAndLeavesTheListToBePreviewed(t *testing.T) {
	for name, r := range doubted {
		t.Run(name, func(t *testing.T) {
			list, err := roster.Read(strings.NewReader(r.file), r.options)
			require.NoError(t, err)
			names, start, _ := strings.Cut(r.want, " ? ")
			assert.Equal(t, names, strings.Join(list.Names, "|"))
			refusal := roster.Refusal(list.Doubts(nil))
			assert.Contains(t, refusal.En, "right names.\n  "+start)
			assert.Regexp(t, `세요\.$`, refusal.Ko)
		})
	}
}

func TestLeavingOutManyOddNamesHidesNoOtherDoubt(t *testing.T) {
	var odd []string
	for number := range 300 {
		odd = append(odd, fmt.Sprint("※", number), fmt.Sprint("A", number))
	}
	lines := strings.Join(odd, "\n") + "\n" + strings.ToLower(strings.Join(odd, "\n")) + "\n소계\nBo\nbo"
	list, err := roster.Read(strings.NewReader(lines), roster.Options{})
	require.NoError(t, err)

	doubts := list.Doubts(odd)

	require.Len(t, doubts, 2)
	assert.Contains(t, doubts[0].En, "Line 1201 '소계'")
	assert.Contains(t, doubts[1].En, "Line 1202 'Bo', Line 1203 'bo'")
}
