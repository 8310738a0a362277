package site_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"dari/internal/tool/docs/book"
	"dari/internal/tool/docs/results"
	"dari/internal/tool/docs/site"
)

// manyScenarios makes features and their cucumber report. All have one name, and every tenth fails.
func manyScenarios(count, inAFile int) (files fstest.MapFS, report string) {
	files = fstest.MapFS{}
	var reported []string
	for file := range count / inAFile {
		text, elements := []byte("Feature: Adding\n"), []string{}
		for i := range inAFile {
			result := `{"status": "passed"}`
			if (file*inAFile+i)%10 == 0 {
				result = `{"status": "failed", "error_message": "expected: \"1\"\nactual  : \"2\""}`
			}
			text = fmt.Appendf(text, "Scenario: A sum\nGiven %d 개\nThen it adds up\n", i)
			elements = append(elements, fmt.Sprintf(`{"name": "A sum", "line": %d, "steps": [
				{"keyword": "Given ", "name": "%d 개", "result": {"status": "passed"}},
				{"keyword": "Then ", "name": "it adds up", "result": %s}]}`, 2+3*i, i, result))
		}
		path := fmt.Sprintf("%d/sums.feature", file)
		files[path] = &fstest.MapFile{Data: text}
		const feature = `{"uri": %q, "name": "Adding", "elements": [%s]}`
		reported = append(reported, fmt.Sprintf(feature, path, strings.Join(elements, ",")))
	}
	return files, "[" + strings.Join(reported, ",") + "]"
}

func BenchmarkSite(b *testing.B) {
	for _, size := range []struct{ scenarios, inAFile int }{{500, 500}, {5000, 5000}, {500, 10}, {5000, 10}} {
		name := fmt.Sprintf("%d scenarios in %d folders", size.scenarios, size.scenarios/size.inAFile)
		b.Run(name, func(b *testing.B) {
			files, report := manyScenarios(size.scenarios, size.inAFile)
			dir := b.TempDir()
			b.ReportAllocs()
			for b.Loop() {
				sums := book.New("sums", files, "features", fstest.MapFS{})
				outcomes, err := results.Parse([]byte(report), sums)
				require.NoError(b, err)
				pages := site.New(sums, outcomes)
				require.Len(b, pages.Failures, size.scenarios/10)
				require.NoError(b, pages.Write(dir))
			}
		})
	}
}
