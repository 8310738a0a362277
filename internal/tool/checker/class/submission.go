package class

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// Submission is what a learner has handed in.
type Submission struct {
	Folder    string `json:"name"` // the name of their folder, or of their archive without .zip
	Path      string `json:"-"`
	isArchive bool
}

// Name is the learner's name as it is shown.
func (s Submission) Name() string { return shown(s.Folder) }

// macOS may store Hangul decomposed.
func shown(name string) string { return label.Printable(norm.NFC.String(name)) }

// Submissions lists the folders and archives that are directly under dir, in order, and names the
// other files there. Hidden ones and the folder that macOS adds to an archive are neither.
func Submissions(dir string) (submissions []Submission, others []string, err error) {
	entries, err := os.ReadDir(dir)
	isTaken := map[string]bool{}
	for _, entry := range entries {
		isTaken[shown(entry.Name())] = true
	}
	for _, entry := range entries {
		name := entry.Name()
		s := Submission{Folder: name, Path: filepath.Join(dir, name)}
		// Stat follows a link, which may lead to a folder. A link that leads nowhere is a missing submission.
		info, missing := os.Stat(s.Path)
		isFolder := missing == nil && info.IsDir()
		s.isArchive = !isFolder && isZip(name)
		if stem := strings.TrimSuffix(name, filepath.Ext(name)); s.isArchive && !isTaken[shown(stem)] {
			s.Folder, isTaken[shown(stem)] = stem, true
		}
		switch {
		case isLitter(name):
		case isFolder || s.isArchive || missing != nil:
			submissions = append(submissions, s)
		default:
			others = append(others, shown(name))
		}
	}
	slices.SortStableFunc(submissions, func(a, b Submission) int { return strings.Compare(a.Name(), b.Name()) })
	return submissions, others, err
}

// archive is the submission, or the one thing in its folder, if that is an archive.
func (s Submission) archive() string {
	if s.isArchive {
		return s.Path
	}
	return loneArchiveIn(withoutWrapping(s.Path))
}

func isLitter(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// checkReadable names the cause if the submission cannot even be opened.
func (s Submission) checkReadable() error {
	file, err := os.Open(s.Path)
	if err == nil {
		return file.Close()
	}
	if target, notALink := os.Readlink(s.Path); notALink == nil && errors.Is(err, os.ErrNotExist) {
		return phrase.Errorf("제출물이 링크인데 가리키는 곳이 없습니다: %s", "the submission is a link to %s, which is not there", target)
	}
	return phrase.Errorf("제출물을 열 수 없습니다: %s", "cannot open the submission: %s", label.SystemCause(err))
}

// reportNames gives each learner a file's name that no system finds too long, or takes for another's.
func reportNames(submissions []Submission) (names []string) {
	const mostBytes = 240
	isTaken := map[string]bool{}
	key := func(name string) string { return strings.ToLower(norm.NFC.String(name)) }
	for _, s := range submissions {
		stem := label.Printable(s.Folder)
		if len(stem+".txt") > 255 {
			stem = strings.ToValidUTF8(stem[:mostBytes], "") + "…"
		}
		name := stem + ".txt"
		for twin := 2; isTaken[key(name)]; twin++ {
			name = fmt.Sprintf("%s (%d).txt", strings.ToValidUTF8(stem[:min(len(stem), mostBytes)], ""), twin)
		}
		isTaken[key(name)] = true
		names = append(names, name)
	}
	return names
}
