package words_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/tool/checker/words"
)

var (
	said    = regexp.MustCompile(`\.(?:Say|expected)[( ]("(?:[^"\\]|\\.)*")`)
	english = regexp.MustCompile(`[A-Za-z]{2}`)
	verb    = regexp.MustCompile(`%[a-z]`)
)

func TestKoreanHasEverySentenceThatTheCheckerSaysAndNoOther(t *testing.T) {
	sentences := map[string]bool{}
	for _, pattern := range []string{"../*/*.go", "../class/*.html", "../../../cli/kata/check*.go"} {
		files, err := filepath.Glob(pattern)
		require.NoError(t, err)
		for _, file := range files {
			source, err := os.ReadFile(file)
			require.NoError(t, err)
			for _, found := range said.FindAllSubmatch(source, -1) {
				sentence, err := strconv.Unquote(string(found[1]))
				require.NoError(t, err)
				if english.MatchString(sentence) {
					sentences[sentence] = true
				}
			}
		}
	}
	assert.Equal(t, slices.Sorted(maps.Keys(sentences)), slices.Sorted(maps.Keys(words.Korean)))
}

func TestKoreanTakesTheSameArguments(t *testing.T) {
	for sentence := range words.Korean {
		var args []any
		for _, v := range verb.FindAllString(sentence, -1) {
			args = append(args, map[string]any{"%d": 7, "%c": 'O', "%s": "text", "%q": "text"}[v])
		}
		assert.NotContains(t, words.Korean.Say(sentence, args...), "%!")
	}
}
