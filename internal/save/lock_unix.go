//go:build unix

package save

import (
	"errors"
	"os"
	"syscall"
)

func lock(path string) (release func(), err error) {
	dir, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	// Any other error says that the file system has no locks.
	if errors.Is(syscall.Flock(int(dir.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		return nil, errors.Join(ErrLocked, dir.Close())
	}
	// Closing is not enough while a child that is being started shares the file.
	return func() { _, _ = syscall.Flock(int(dir.Fd()), syscall.LOCK_UN), dir.Close() }, nil
}
