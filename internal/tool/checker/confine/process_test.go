package confine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/tool/checker/confine"
)

func TestOnlyARefusalByTheSystemIsLaidOnTheCell(t *testing.T) {
	cell := confine.Cell{HasSandbox: true}
	assert.True(t, cell.MayHaveCaused("Error: EACCES, open '/etc/hosts'"))
	assert.True(t, cell.MayHaveCaused("java.io.FileNotFoundException: a.md (Permission denied)"))
	assert.False(t, cell.MayHaveCaused("at jdk.internal.reflect.DirectMethodHandleAccessor.invoke"))
}
