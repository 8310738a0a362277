//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

func enableEscapes(*os.File) (restore func(), err error) { return func() {}, nil }

func notifyResize(resized chan<- os.Signal) { signal.Notify(resized, syscall.SIGWINCH) }

func stopUntilContinued() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	_ = syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-continued:
	case <-time.After(200 * time.Millisecond): // without job control, nothing was stopped
	}
}
