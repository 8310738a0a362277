package draw_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"dari/internal/draw"
	"dari/internal/testkit"
)

func recordOf(made draw.Draw) string {
	var text strings.Builder
	out := bufio.NewWriter(&text)
	made.WriteRecord(out)
	_ = out.Flush()
	return text.String()
}

// Every later release must replay this file. Never write it again.
func version1(t testing.TB) string {
	text, err := os.ReadFile("testdata/version1.json")
	require.NoError(t, err)
	return string(text)
}

func TestAVersion1RecordReplaysHoweverItWasSaved(t *testing.T) {
	stored := version1(t)
	var fields map[string]json.RawMessage
	require.NoError(t, json.Unmarshal([]byte(stored), &fields))
	fields["note"] = []byte(`{"from": "the host"}`)
	fields["title"] = []byte(`[7]`)
	sorted, err := json.Marshal(fields)
	require.NoError(t, err)

	for _, saved := range []string{
		stored, string(sorted), strings.ReplaceAll(stored, "\n", "\r\n"), norm.NFD.String(stored),
	} {
		made, err := draw.Replay(strings.NewReader(saved))
		require.NoError(t, err)
		assert.Equal(t, stored, recordOf(made))
	}
}

func TestEveryRecordIsJSONAndReplaysAsItself(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		stakes := rapid.SampledFrom([]draw.Stakes{draw.Places, draw.Teams(2, strconv.Itoa),
			draw.Prizes([]draw.Share{{Text: `"\`, Count: 1}}, "")})
		made, err := draw.New(`"seed\`, anyNames(t), stakes.Draw(t, "stakes"))
		require.NoError(t, err)
		made.Title = rapid.SampledFrom([]string{"", `"title\`}).Draw(t, "title")
		var parsed struct{ Assignments []draw.Assignment }
		require.NoError(t, json.Unmarshal([]byte(recordOf(made)), &parsed))
		assert.Equal(t, slices.Collect(made.Assignments()), parsed.Assignments)

		replayed, err := draw.Replay(strings.NewReader(recordOf(made)))
		require.NoError(t, err)
		assert.Equal(t, made, replayed)
	})
}

func TestAChangedRecordIsRefusedWithTheCause(t *testing.T) {
	const stored = `{"version": 1, "seed": "friday", "left_out": 0, "names": ["철수", "영희"],
		"results": [{"text": "a", "count": 2}],
		"assignments": [{"name": "영희", "result": "a"}, {"name": "철수", "result": "a"}]}`
	for _, change := range [][3]string{
		{`"철수", "result": "a"`, `"철수", "result": "b"`, "2. (recorded: '철수' : 'b', redrawn: '철수' : 'a')"},
		{`, {"name": "철수", "result": "a"}`, ``, "'철수' is among the record's names, but"},
		{`"a"}]}`, `"a"}, {"name": "민수"}]}`, "'민수' has a result, but"},
		{`"a"}]}`, `"a"}, {"name": "영희"}]}`, "'영희' stands twice"},
		{`1, "seed": "friday"`, `7, "seed": {}`, "of version 7"},
		{`"version": 1`, `"names": [{"id": [1], "version": 1}], "version": 2`, "of version 2"},
		{`"version": 1`, `"version": 0`, "'version': the value is empty"},
		{`"version": 1, `, ``, "'version': it is missing"},
		{`"friday"`, `" "`, "'seed': the value is empty"},
		{`"left_out": 0`, `"left_out": -1`, "'left_out': the value is empty"},
		{`"left_out": 0`, `"left_out": "0"`, "'left_out': the value is empty"},
		{`"left_out": 0`, `"names": []`, "'names': the key stands twice"},
		{`"left_out": 0`, `"ſeed": "monday"`, "'ſeed': the key is in another case"},
		{`"left_out": 0`, `"note": [{"a": {"b": 1, "\u0062": 2}}]`, "'b': the key stands twice"},
		{`"철수", "result": "a"`, `"철수", "result": "a", "Name": "영희"`,
			"'assignments', entry 2: 'Name': the key is in another case"},
		{`"철수", "result": "a"`, `"철수", "name": "영희"`, "'assignments', entry 2: 'name': the key stands twice"},
		{`"count": 2`, `"Count": 2`, "'results', entry 1: 'Count': the key is in another case"},
		{`["철수", "영희"]`, `["철수", "철수"]`, "'철수' stands twice"},
		{`["철수", "영희"]`, `["철수", "\u001b"]`, "'names', entry 2: the value is empty"},
		{`["철수", "영희"]`, `null`, "'names': the value is empty"},
		{`"count": 2`, `"count": 3`, "do not add up"},
		{`"count": 2}`, `"count": 2}, {"count": 0}`, "'results', entry 2: the value is empty"},
		{`}]}`, `}]}{}`, "not valid JSON"},
		{`}]}`, `}]`, "cut short"},
		{stored, `[]`, "is not an .html page"},
		{stored, `{"players": 3}`, "is not an .html page"},
	} {
		_, err := draw.Replay(strings.NewReader(strings.Replace(stored, change[0], change[1], 1)))
		assert.ErrorContains(t, err, change[2])
	}
}

func TestAnEndlessRecordIsRefused(t *testing.T) {
	endless := [][3]string{{`{"seed": "`, "a", "over 1 MiB"}, {`{`, " ", "over 1 MiB"},
		{`{"note": `, "[", "not valid JSON"}}
	if !testing.Short() {
		endless = append(endless, [3]string{`{"version": 1, "names": [`, `"a",`, "at most 1,000,000 names"})
	}
	for _, c := range endless {
		_, err := draw.Replay(io.MultiReader(strings.NewReader(c[0]), testkit.Endless(c[1])))
		assert.ErrorContains(t, err, c[2])
	}
}

func FuzzReplay(f *testing.F) {
	// Go shrinks each input that reaches new code by trying to cut every run of its bytes, for up to
	// a minute, and fuzzes nothing meanwhile. With inputs as long as a record, it takes the minute.
	require.NoError(f, flag.Set("test.fuzzminimizetime", "100x"))
	f.Add([]byte(version1(f)))
	f.Add([]byte(`{"version":1,"seed":"friday","names":["철수","영희"],"results":[],
		"assignments":[{"name":"영희","result":"1"},{"name":"철수","result":"2"}]}`))
	f.Fuzz(func(t *testing.T, stored []byte) {
		made, err := draw.Replay(bytes.NewReader(stored))
		if err != nil {
			return
		}
		again, err := draw.Replay(strings.NewReader(recordOf(made)))
		require.NoError(t, err)
		assert.Equal(t, made, again)
		testkit.AssertPrintable(t, recordOf(made))
	})
}
