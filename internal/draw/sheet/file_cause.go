package sheet

import (
	"errors"
	"io/fs"

	"dari/internal/draw/save"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

func fileName(path string) string {
	if path == "-" {
		return "stdin"
	}
	return label.Printable(path)
}

// ReadFailed explains why a file could not be read.
func ReadFailed(err error, path string) phrase.Phrase {
	if errors.Is(err, fs.ErrNotExist) {
		return phrase.New("파일이 없습니다: %s", "There is no such file: %s").With(fileName(path))
	}
	return phrase.New("파일을 읽지 못했습니다: %s (%s)", "Cannot read %s (%s)").With(fileName(path), label.SystemCause(err))
}

// SaveCause explains why a file could not be written.
func SaveCause(failed *save.Error) phrase.Phrase {
	cause := saveCause(failed)
	for _, path := range failed.Stranded {
		cause = cause.Then(phrase.New("되돌리지 못한 이전 파일은 %s에 있습니다.", "An old file could not be put back, and is now %s.").With(label.Printable(path)))
	}
	return cause
}

func saveCause(failed *save.Error) phrase.Phrase {
	path := label.Printable(failed.Path)
	switch {
	case errors.Is(failed, fs.ErrExist):
		return phrase.New("파일이 이미 있습니다: %s (덮어쓰려면 --force를 붙여주세요)", "%s already exists; give --force to replace it.").With(path)
	case errors.Is(failed, fs.ErrNotExist):
		return phrase.New("파일을 저장할 폴더가 없습니다: %s", "The folder for %s does not exist.").With(path)
	case errors.Is(failed, save.ErrNotAFile):
		return phrase.New("일반 파일이 아니어서 덮어쓸 수 없습니다: %s", "%s is not a regular file, and cannot be replaced.").With(path)
	case errors.Is(failed, save.ErrIsSource):
		return phrase.New("읽고 있는 파일에는 덮어쓸 수 없습니다: %s", "%s is the file being read, and is never replaced.").With(path)
	}
	return phrase.New("파일을 저장하지 못했습니다: %s (%s)", "Cannot write %s (%s)").With(path, label.SystemCause(failed.Cause))
}
