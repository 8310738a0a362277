// Package book arranges a folder of features for reading: in chapters, with the files of their
// steps at hand. dari's own features are a book like any other, with house conventions on top.
package book

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"dari/internal/harness/feature"
)

// Book is the features of one project, in the order of their names.
type Book struct {
	Title    string
	Folder   string // as places show it, such as "features"
	Chapters []Chapter
	Problems []string // the mistakes in its files, each after its place
	Code     *Code
	IsDari   bool
}

// Chapter is the features of one folder. The folder's README.md, if it has one, introduces them.
type Chapter struct {
	Folder              string // in the book's folder, which is itself "."
	Title, Introduction string
	Korean              string // the title in Korean, if there is one
	Features            []feature.Feature
	Requirements        []Requirement
}

// Read reads anybody's features. A mistake in a file is one of the book's problems, and no error.
func Read(dir string) (Book, error) {
	whole, err := filepath.Abs(dir)
	if err != nil {
		return Book{}, err
	}
	if info, err := os.Stat(dir); err != nil {
		return Book{}, err
	} else if !info.IsDir() {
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
	b := New(title, os.DirFS(dir), folder, os.DirFS(root))
	if len(b.Chapters) == 0 && strings.HasPrefix(strings.Join(b.Problems, ""), folder+": ") {
		return Book{}, fmt.Errorf("%s%s", dir, strings.TrimPrefix(b.Problems[0], folder))
	}
	return b, nil
}

// New reads the files, which are the given folder of the tree. The tree is searched for step files.
func New(title string, files fs.FS, folder string, tree fs.FS) Book {
	features, mistakes := feature.Load(files, folder)
	b := Book{Title: title, Folder: folder, Chapters: chaptersOf(features, files), Code: findCode(tree, folder)}
	b.Code.addFilesIn(path.Dir(folder)) // godog's own examples keep the steps beside the folder
	b.report(mistakes.WithoutStyle())
	return b
}

func (b *Book) report(mistakes feature.Mistakes) {
	for _, mistake := range mistakes {
		b.Problems = append(b.Problems, mistake.String())
	}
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

// newChapter takes the heading that a README begins with, and the paragraph under it.
func newChapter(files fs.FS, folder string) Chapter {
	chapter := Chapter{Folder: folder, Title: folder}
	if folder == "." {
		chapter.Title, chapter.Korean = "Features", "기능"
	}
	readme, _ := fs.ReadFile(files, path.Join(folder, "README.md")) // most folders have none
	text := strings.ReplaceAll(strings.TrimPrefix(string(readme), "\ufeff"), "\r\n", "\n")
	if heading, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(heading, "# ") {
		paragraph, _, _ := strings.Cut(strings.TrimSpace(rest), "\n\n")
		chapter.Title, chapter.Korean = strings.TrimSpace(heading[2:]), ""
		chapter.Introduction = strings.Join(strings.Fields(paragraph), " ")
	}
	return chapter
}

// Features lists the features of all the chapters.
func (b Book) Features() (features []feature.Feature) {
	for _, chapter := range b.Chapters {
		features = append(features, chapter.Features...)
	}
	return features
}

// Rules lists the rules of all the chapters.
func (b Book) Rules() []feature.Rule { return feature.Rules(b.Features()) }
