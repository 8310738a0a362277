package check_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
)

const korean = "# language: ko\n기능: 덧셈\n@A-01\n규칙: 더한다\n시나리오: 하나\n그러면 it shows exactly:\n\"\"\"\n합: 1\n\"\"\"\n"

func TestAFeatureReadsTheSameHoweverItWasSaved(t *testing.T) {
	dir := t.TempDir()
	load := func(text string) []check.Rule {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "a.feature"), []byte(text), 0o666))
		kata, err := check.CourseKata("a", os.DirFS(dir), dir, false, phrase.English)
		require.NoError(t, err)
		return kata.Rules
	}
	clean := load(korean)
	assert.Equal(t, "합: 1", clean[0].Scenarios[0].Steps[0].Argument.DocString.Content)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(korean)
	require.NoError(t, err)
	withCRLF := strings.ReplaceAll(korean, "\n", "\r\n")
	for _, saved := range []string{"\ufeff" + korean, withCRLF, wide, strings.TrimSpace(korean)} {
		assert.Equal(t, clean, load(saved))
	}
}

func BenchmarkReadingACourse(b *testing.B) {
	for _, scenarios := range []int{5000, 50_000} {
		b.Run(strconv.Itoa(scenarios), func(b *testing.B) {
			dir := b.TempDir()
			text := "Feature: F\n" + strings.Repeat("Scenario: S\nWhen the user types \"1\"\nThen it ends\n", scenarios)
			require.NoError(b, os.WriteFile(filepath.Join(dir, "a.feature"), []byte(text), 0o666))
			for b.Loop() {
				_, err := check.CourseKata("a", os.DirFS(dir), dir, false, phrase.English)
				require.NoError(b, err)
			}
		})
	}
}
