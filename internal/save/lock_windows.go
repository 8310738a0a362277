package save

import (
	"errors"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// Windows cannot lock a folder, so the lock is a file that nobody else may open, and that goes when it is closed.
func lock(path string) (release func(), err error) {
	name, err := windows.UTF16PtrFromString(filepath.Join(path, ".kata.lock"))
	if err != nil {
		return nil, err
	}
	file, err := windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_ALWAYS,
		windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return nil, ErrLocked
	}
	return func() { _ = windows.CloseHandle(file) }, failure(path, err)
}
