package save

import (
	"os"
	"testing"
)

// RenameWith replaces os.Rename until the test is over.
func RenameWith(t *testing.T, instead func(from, to string) error) {
	rename = instead
	t.Cleanup(func() { rename = os.Rename })
}
