package book_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/tool/docs/book"
)

const tea = `Feature: Tea
  Prose is welcome here.

  @A-01 @kata
  Rule: Tea is hot
    차는 뜨겁다.

    Scenario: A cup
      Given a cup
      Then it steams
`

func TestTheHouseConventionsHoldForDarisFeaturesOnly(t *testing.T) {
	const notOneSentence = "5: the rule's description must be one line, its Korean sentence"
	for _, edit := range []struct {
		from, to, problem string
		isAnybodys        bool
	}{
		{"@A-01 ", "", "5: the rule has no id, such as @B-09", false},
		{"@A-01", "@TEA-1", "5: the rule has no id, such as @B-09", false},
		{" @kata", "", "5: the rule is neither @kata nor @house", false},
		{"차는 뜨겁다.", "It is hot.", notOneSentence, false},
		{"차는 뜨겁다.", "차는 뜨겁다.\nand more", notOneSentence, false},
		{
			"Prose is welcome here.", "Scenario: Stray\n Then it steams",
			"1: every scenario of a feature must belong to a rule", false,
		},
		{"Then it steams", "When it steams", "8: the scenario has no Then", false},
		{"Given a cup\n      Then it steams", "", "8: the scenario has no steps", false},
		{
			"Given a cup", "Gvien a cup", "9: this line is not a step " +
				"(begin a step with Given, When or Then, and a comment with #): Gvien a cup", true,
		},
	} {
		files := fstest.MapFS{"1-tea/a.feature": {Data: []byte(strings.Replace(tea, edit.from, edit.to, 1))}}
		own, err := book.NewDari(files, "", fstest.MapFS{})
		require.NoError(t, err)
		assert.Equal(t, []string{"features/1-tea/a.feature:" + edit.problem}, own.Problems)
		anybodys := book.New("tea", files, "features", fstest.MapFS{})
		assert.Equal(t, edit.isAnybodys, len(anybodys.Problems) > 0, edit.problem)
	}
}

func TestEachFolderIsAChapterThatItsReadmeIntroduces(t *testing.T) {
	file := &fstest.MapFile{Data: []byte(tea)}
	b := book.New("shop", fstest.MapFS{
		"a.feature": file, "hot/a.feature": file, "hot/green/a.feature": file, "z.feature": file,
		"hot/README.md": {Data: []byte("\ufeff# Hot drinks\r\n\r\nAll about\r\ntea.\r\n\r\n## Installing\r\n")},
	}, "features", fstest.MapFS{})
	var titles []string
	for _, chapter := range b.Chapters {
		titles = append(titles, chapter.Title.En+": "+chapter.Introduction)
	}
	assert.Equal(t, []string{"Features: ", "Hot drinks: All about tea.", "hot/green: "}, titles)
	assert.Len(t, b.Chapters[0].Features, 2)
}

func TestABookIsNamedAfterItsProjectAndShowsNoPathOfTheMachine(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "shop", "features")
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{"a.feature": {Data: []byte(tea)}}))
	b, err := book.Read(dir)
	require.NoError(t, err)
	assert.Equal(t, "shop", b.Title)
	assert.Equal(t, "features/a.feature:5", b.Rules()[0].Place.String())
}

func TestAStepsCodeIsItsFunctionOrElseTheLineThatDefinesIt(t *testing.T) {
	code := &fstest.MapFile{Data: []byte("sc.Step(`a`, s.pour)\nsc.Step(`b`, func() { s.pour() })\n" +
		"func (s *steps) pour() {}\n// the end of the steps for godog\n")}
	b := book.New("shop", fstest.MapFS{}, "features", fstest.MapFS{
		"features/tea/steps_test.go": code, "features/coffee/steps_test.go": code, "features/shared/cups.go": code,
		"shop_test.go": code, "features/a/twin.go": code, "features/b/twin.go": code, "notes/private.go": code,
	})
	for location, want := range map[string]string{
		"steps_test.go:1": "features/tea/steps_test.go:3", "steps_test.go:2": "features/tea/steps_test.go:2",
		"cups.go:2": "features/shared/cups.go:2", "shop_test.go:3": "shop_test.go:3",
		"cups.go:4": "", "cups.go:99": "", "twin.go:1": "", "private.go:1": "",
		"../../notes/private.go:1": "", "": "",
	} {
		assert.Equal(t, want, b.Code.Find("features/tea/a.feature", location), location)
	}
}

func TestAGoFileThatRegistersNoStepIsNeverShownWhateverTheResultsName(t *testing.T) {
	files := fstest.MapFS{
		"keys.go":                {Data: []byte("func key() string { return `secret` }\n")},
		"features/chain.go":      {Data: []byte("func login() { chain.Then(`secret`, next) }\n")},
		"features/suite_test.go": {Data: []byte("func TestFeatures() { godog.TestSuite{Name: `secret`}.Run() }\n")},
	}
	b := book.New("shop", fstest.MapFS{}, "features", files)
	for file := range files {
		assert.Empty(t, b.Code.Find("features/a.feature", filepath.Base(file)+":1"), file)
		_, isShown := b.Code.Place(file + ":1")
		assert.False(t, isShown, file)
	}
}
