// Package book arranges a folder of features for reading: in chapters, with the files of their
// steps at hand. dari's own features are a book like any other, with more of its fields filled in.
package book

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

// Book is the features of one project, in the order of their names.
type Book struct {
	Title    string
	Lang     phrase.Lang
	Folder   string // as places show it, such as "features"
	Chapters []Chapter
	Problems []string // the mistakes in its files, each after its place
	Code     *Code

	unreadable []string // the paths of the files that Gherkin cannot parse

	// The rest is optional.
	About, SampleGame string // of a kata
	GameFile          string // that the learner of a starter writes
	Introduction      phrase.Phrase
	Kinds             []Kind // of rules; the first is that of requirements
	Program           string // what a transcript's commands are given to
	ProcessTag        string // marks the scenarios that run against the built program, and not in process
}

// Kind is a sort of thing, with its name for a reader. A rule has the kind whose ID is one of its tags.
type Kind struct {
	ID   string
	Name phrase.Phrase
}

// Chapter is the features of one folder. The folder's README.md, if it has one, introduces them.
type Chapter struct {
	Folder       string // in the book's folder, which is itself "."
	Title        phrase.Phrase
	Introduction string
	Features     []feature.Feature
	Requirements []Requirement
}

// Read reads anybody's features. A mistake in a file is one of the book's problems, and no error.
func Read(dir string) (Book, error) {
	whole, err := filepath.Abs(dir)
	if err != nil {
		return Book{}, err
	}
	info, err := os.Stat(dir)
	if err != nil {
		return Book{}, err
	}
	if !info.IsDir() {
		return Book{}, fmt.Errorf("%s is a file; name the folder that holds the feature files", dir)
	}
	// A site is published, so it shows no path outside the working directory.
	root, folder := ".", filepath.ToSlash(filepath.Clean(dir))
	if !filepath.IsLocal(dir) {
		root, folder = filepath.Dir(whole), filepath.Base(whole)
	}
	title := filepath.Base(whole)
	if title == "features" {
		title = filepath.Base(filepath.Dir(whole))
	}
	b, mistakes := load(title, os.DirFS(dir), folder, os.DirFS(root))
	if len(b.Chapters) == 0 && mistakes[0].Place.File == folder {
		return Book{}, fmt.Errorf("%s: %s", dir, mistakes[0].Words.En)
	}
	b.report(mistakes.WithoutStyle())
	return b, nil
}

// New reads the files, which are the given folder of the tree. The tree is searched for step files.
// The heading of the folder's own README.md, if there is one, takes the place of the title.
func New(title string, files fs.FS, folder string, tree fs.FS) Book {
	b, mistakes := load(title, files, folder, tree)
	b.report(mistakes.WithoutStyle())
	return b
}

func load(title string, files fs.FS, folder string, tree fs.FS) (Book, feature.Mistakes) {
	features, mistakes := feature.Load(files, folder)
	heading, _ := readIntroduction(files, ".")
	b := Book{Title: cmp.Or(heading, title), Lang: feature.LangOf(features, files), Folder: folder, Code: newCode(tree)}
	b.Chapters = chaptersOf(b.withUnreadable(features, mistakes, files), files)
	b.About, b.SampleGame, _ = feature.Introduce(features)
	if _, err := fs.Stat(tree, path.Join(folder, "../game/game.go")); err == nil {
		b.GameFile = path.Join(folder, "../game/game.go")
	}
	b.Code.addFilesBelow(folder)
	b.Code.addFilesIn(path.Dir(folder)) // godog's own examples keep the steps beside the folder
	return b, mistakes
}

func (b *Book) report(mistakes feature.Mistakes) {
	for _, mistake := range mistakes {
		b.Problems = append(b.Problems, mistake.In(b.Lang))
	}
}

// KindOf is empty for a rule that has the tag of none.
func (b Book) KindOf(rule feature.Rule) Kind {
	for _, kind := range b.Kinds {
		if rule.HasTag("@" + kind.ID) {
			return kind
		}
	}
	return Kind{}
}

func chaptersOf(features []feature.Feature, files fs.FS) (chapters []Chapter) {
	numbers := map[string]int{}
	for _, f := range features {
		folder := path.Dir(f.Path)
		if _, isKnown := numbers[folder]; !isKnown {
			numbers[folder] = len(chapters)
			chapters = append(chapters, newChapter(files, folder))
		}
		chapter := &chapters[numbers[folder]]
		chapter.Features = append(chapter.Features, f)
	}
	return chapters
}

func newChapter(files fs.FS, folder string) Chapter {
	heading, paragraph := readIntroduction(files, folder)
	title := cmp.Or(heading, folder)
	if folder == "." { // its heading is the book's title
		return Chapter{Folder: folder, Title: phrase.New("기능", "Features"), Introduction: paragraph}
	}
	return Chapter{Folder: folder, Title: phrase.New(title, title), Introduction: paragraph}
}

// readIntroduction returns the heading that a folder's README begins with, and the paragraph under it.
func readIntroduction(files fs.FS, folder string) (heading, paragraph string) {
	readme, _ := fs.ReadFile(files, path.Join(folder, "README.md")) // most folders have none
	text := strings.ReplaceAll(strings.TrimPrefix(string(readme), "\ufeff"), "\r\n", "\n")
	text, hasHeading := strings.CutPrefix(text, "# ")
	if !hasHeading {
		return "", ""
	}
	heading, rest, _ := strings.Cut(text, "\n")
	paragraph, _, _ = strings.Cut(strings.TrimSpace(rest), "\n\n")
	return strings.TrimSpace(heading), oneLine(paragraph)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Features lists the features of all the chapters.
func (b Book) Features() (features []feature.Feature) {
	for _, chapter := range b.Chapters {
		features = append(features, chapter.Features...)
	}
	return features
}

// Rules lists the rules of all the chapters.
func (b Book) Rules() []feature.Rule { return feature.Rules(b.Features()) }
