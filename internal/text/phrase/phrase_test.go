package phrase_test

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/text/phrase"
)

func TestEachLanguageHasItsOwnWordOrder(t *testing.T) {
	progress := phrase.New("%[2]d명 가운데 %[1]d명", "%d of %d learners").With(1, 30)

	assert.Equal(t, "30명 가운데 1명", progress.In(phrase.Korean))
	assert.Equal(t, "1 of 30 learners", progress.In(phrase.English))
}

func TestAPhraseInsideAnotherKeepsToItsLanguage(t *testing.T) {
	row := phrase.New("윗줄", "the upper row")

	assert.Equal(t, "윗줄 끝", phrase.LangOf("ko").Say("%s 끝", "the end of %s", row))
	assert.Equal(t, "the end of the upper row", phrase.LangOf("fr").Say("%s 끝", "the end of %s", row))
}

func TestAnErrorKeepsBothLanguages(t *testing.T) {
	err := phrase.Errorf("%d번째 줄", "line %d", 3)

	assert.EqualError(t, err, "line 3")
	assert.Equal(t, phrase.New("3번째 줄", "line 3"), phrase.Of(err))
	assert.Equal(t, phrase.New("EOF", "EOF"), phrase.Of(io.EOF))
}
