package docs_test

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/cli"
	"dari/internal/cli/interrupt"
	"dari/internal/cli/kata"
	"dari/internal/testkit/acceptance/shell"
)

// manual returns the text of the READMEs and of each page in docs, by absolute path.
func manual(t *testing.T) map[string]string {
	root, err := filepath.Abs("..")
	require.NoError(t, err)
	pages := map[string]string{}
	for _, pattern := range []string{"README*.md", "docs/*.md", "CHANGELOG.md", "internal/*/README.md", "internal/tool/*/README.md"} {
		paths, err := filepath.Glob(filepath.Join(root, pattern))
		require.NoError(t, err)
		require.NotEmpty(t, paths)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			pages[path] = string(text)
		}
	}
	return pages
}

var consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")

// In a console block, "$ " starts a command and "> " a typed line. The rest must be what was printed.
func TestTranscriptsInTheManualAreTrue(t *testing.T) {
	for path, text := range manual(t) {
		t.Chdir(t.TempDir())
		for _, block := range consoleBlock.FindAllStringSubmatch(text, -1) {
			for _, shown := range strings.Split("\n"+block[1], "\n$ ")[1:] {
				line, want, _ := strings.Cut(strings.TrimSuffix(shown, "\n")+"\n", "\n")
				if strings.HasPrefix(line, "kata ") && runtime.GOOS == "windows" {
					continue // the examples check a Unix command
				}
				assert.Equal(t, want, replay(line, want), "%s: %s", filepath.Base(path), line)
			}
		}
	}
}

func replay(line, shown string) string {
	var console strings.Builder
	keyboard := &typist{console: &console}
	for line := range strings.Lines(shown) {
		if typed, isTyped := strings.CutPrefix(line, "> "); isTyped {
			keyboard.lines = append(keyboard.lines, typed)
		}
	}
	switch words := shell.SplitWords(strings.TrimPrefix(line, "go run ./cmd/")); words[0] {
	case "dari":
		cli.Run(words[1:], cli.System{
			Stdin: keyboard, Stdout: &console, Stderr: &console, Getenv: func(string) string { return "" }, Guard: &interrupt.Guard{},
		})
	case "kata":
		kata.Run(words[1:], kata.System{Features: features.Files, Stdout: &console, Stderr: &console, Guard: &interrupt.Guard{}})
	default:
		return "only dari and kata can be checked"
	}
	return console.String()
}

// typist types a line whenever the program reads, and echoes it.
type typist struct {
	lines   []string
	console *strings.Builder
}

func (k *typist) Read(into []byte) (int, error) {
	if len(k.lines) == 0 {
		return 0, io.EOF
	}
	line := k.lines[0]
	k.lines = k.lines[1:]
	k.console.WriteString("> " + line)
	return copy(into, line), nil
}

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	code := regexp.MustCompile("(?s)```.*?```")
	link := regexp.MustCompile(`(?:\]\(|src=")([^)#:"]*)(#[^)]+)?[)"]`)
	pages := manual(t)
	for path, text := range pages {
		for _, found := range link.FindAllStringSubmatch(code.ReplaceAllString(text, ""), -1) {
			target := filepath.Join(filepath.Dir(path), cmp.Or(found[1], filepath.Base(path)))
			_, err := os.Stat(target)
			assert.NoError(t, err, filepath.Base(path))
			if anchor := found[2]; anchor != "" {
				assert.Contains(t, anchorsOf(pages[target]), anchor, filepath.Base(path))
			}
		}
	}
}

// GitHub makes a heading's anchor of its words, in lower case and joined by hyphens.
func anchorsOf(page string) (anchors []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.+)`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\pL\d _-]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, "#"+strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

var excerpt = regexp.MustCompile("(?s)\\]\\(([^)]+)\\)[^`\\]]*```(?:go|gherkin)\n(.*?)```")

// Each paragraph of an excerpt stands in the file that is linked just before it.
func TestTheReadmesQuoteTheirFilesTruly(t *testing.T) {
	unindent := func(text string) string { return regexp.MustCompile(`(?m)^[ \t]+`).ReplaceAllString(text, "") }
	for _, readme := range []string{"../README.md", "../README.ko.md"} {
		text, err := os.ReadFile(readme)
		require.NoError(t, err)
		excerpts := excerpt.FindAllStringSubmatch(string(text), -1)
		require.Len(t, excerpts, 4, "the scenario, its step, the unit test and the code")
		for _, found := range excerpts {
			source, err := os.ReadFile("../" + found[1])
			require.NoError(t, err)
			for paragraph := range strings.SplitSeq(found[2], "\n\n") {
				assert.Contains(t, unindent(string(source)), unindent(paragraph), readme)
			}
		}
	}
}
