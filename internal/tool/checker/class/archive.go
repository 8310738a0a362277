package class

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
	"dari/internal/tool"
	"dari/internal/tool/checker/confine"
)

// These leave room for a project that was zipped with its node_modules.
const (
	mostEntries       = 50_000
	mostUnpackedBytes = 512 << 20
	mostListBytes     = 16 << 20 // of the archive's list of entries, which is read before they can be counted
)

var (
	errTooMany = phrase.Errorf("압축 파일의 항목이 %s개를 넘습니다", "the archive has over %s entries", label.Grouped(mostEntries))
	errTooBig  = phrase.Errorf("압축을 풀면 %d MiB를 넘습니다", "the archive unpacks to over %d MiB", mostUnpackedBytes>>20)
	errLocked  = phrase.Errorf("압축 파일에 암호가 걸려 있습니다", "the archive needs a password")
)

// allowance is what is left of the limits, which hold for an archive and the one inside it together.
type allowance struct {
	entries int
	bytes   uint64
}

// unpack returns the folder in the room that holds the solution. An archive that holds only another, as Moodle
// hands them out, is unpacked twice.
func unpack(archive string, room confine.Room, guard tool.Guard) (string, error) {
	left := &allowance{mostEntries, mostUnpackedBytes}
	dir, err := left.unpack(archive, room.Path("in"), guard)
	if inner := loneArchiveIn(dir); err == nil && inner != "" {
		return left.unpack(inner, room.Path("inner"), guard)
	}
	return dir, err
}

func (left *allowance) unpack(archive, into string, guard tool.Guard) (string, error) {
	file, err := os.Open(archive)
	if err != nil {
		return "", err
	}
	defer file.Close()
	entries, err := left.entriesOf(file)
	if err == nil {
		err = os.Mkdir(into, 0o777)
	}
	for i := 0; err == nil && i < len(entries); i++ {
		// A signal must not remove the folder while a file is being made in it.
		err = guard.Shield(func() error { return write(entries[i], into) })
	}
	if _, isExplained := errors.AsType[phrase.Error](err); err != nil && !isExplained {
		err = phrase.Errorf("압축을 풀 수 없습니다: %s",
			"the archive is damaged, or cannot be unpacked: %s", label.SystemCause(err))
	}
	return withoutWrapping(into), err
}

// entriesOf refuses an archive that is over a limit. No entry can unpack to more than its stated size.
func (left *allowance) entriesOf(file *os.File) ([]*zip.File, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	limited := &limitedReader{file, mostListBytes}
	archive, err := zip.NewReader(limited, info.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	limited.left = 2 * mostUnpackedBytes
	if left.entries -= len(archive.File); left.entries < 0 {
		return nil, errTooMany
	}
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > left.bytes {
			return nil, errTooBig
		}
		left.bytes -= entry.UncompressedSize64
		if entry.Flags&1 != 0 {
			return nil, errLocked
		}
	}
	return archive.File, decodeNames(archive.File)
}

type limitedReader struct {
	file io.ReaderAt
	left int
}

func (r *limitedReader) ReadAt(into []byte, offset int64) (int, error) {
	r.left -= len(into)
	if r.left < 0 {
		return 0, errTooMany
	}
	return r.file.ReadAt(into, offset)
}

// Korean Windows writes names in CP949, and PowerShell with backslashes. macOS writes decomposed UTF-8,
// and does not mark it as UTF-8 either.
func decodeNames(entries []*zip.File) error {
	isCP949 := slices.ContainsFunc(entries, func(entry *zip.File) bool { return !utf8.ValidString(entry.Name) })
	for _, entry := range entries {
		if isCP949 && entry.NonUTF8 {
			entry.Name, _ = korean.EUCKR.NewDecoder().String(entry.Name) // it replaces what it cannot read
		}
		entry.Name = norm.NFC.String(strings.ReplaceAll(entry.Name, `\`, "/"))
		if name := path.Clean(entry.Name); entry.Name != "/" && !filepath.IsLocal(name) {
			return phrase.Errorf("압축 파일에 제 폴더 밖을 가리키는 경로가 있습니다: %s",
				"the archive has a path that leads out of its folder: %s", entry.Name)
		}
	}
	return nil
}

// write leaves out links, through which a later entry could leave the folder.
func write(entry *zip.File, into string) error {
	target := filepath.Join(into, entry.Name)
	switch {
	case strings.HasSuffix(entry.Name, "/") || entry.Mode().IsDir():
		return os.MkdirAll(target, 0o777)
	case entry.Mode()&fs.ModeSymlink != 0:
		return nil
	}
	content, err := entry.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	// An archive from Windows does not say which files are programs.
	file, err := os.OpenFile(target, os.O_CREATE|os.O_WRONLY|os.O_TRUNC, 0o777)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// An archive usually wraps a project in one folder, but src is a part of the project.
func withoutWrapping(dir string) string {
	if only := loneEntryOf(dir); only != nil && only.IsDir() && only.Name() != "src" {
		return withoutWrapping(filepath.Join(dir, only.Name()))
	}
	return dir
}

// loneArchiveIn follows no link, which might lead to a classmate's archive.
func loneArchiveIn(dir string) string {
	if only := loneEntryOf(dir); only != nil && only.Type().IsRegular() && isZip(only.Name()) {
		return filepath.Join(dir, only.Name())
	}
	return ""
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

func loneEntryOf(dir string) fs.DirEntry {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has none
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return isLitter(entry.Name()) })
	if len(entries) != 1 {
		return nil
	}
	return entries[0]
}
