package game

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestScore(t *testing.T) {
	assert.Equal(t, 9, Score(4, 5))
	// TODO: In exercise 8, test the edges of the new rule. | 연습 8에서 새 규칙의 경계를 테스트하세요.
	assert.Equal(t, 8, Score(2, 2, 2, 2), "four dice earn no bonus")
	assert.Equal(t, 20, Score(2, 2, 2, 2, 2), "five dice earn it")
	assert.Equal(t, 22, Score(2, 2, 2, 2, 2, 2), "six dice earn it once")
	assert.Equal(t, 0, Score(2, 2, 2, 2, 1), "a 1 wipes out the bonus too")
}
