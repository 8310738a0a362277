package site_test

import (
	_ "embed"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/screen"
	"dari/internal/tool/docs/book"
	"dari/internal/tool/docs/results"
	"dari/internal/tool/docs/site"
)

//go:embed testdata/shop.feature
var shopFeature string

func shop(text string) book.Book {
	return book.New("shop", fstest.MapFS{"pay.feature": {Data: []byte(text)}}, "features", fstest.MapFS{})
}

// writeShop runs every scenario, and gives the failure to the first.
func writeShop(t *testing.T, b book.Book, failure *results.Failure) (pages *site.Site, dir string) {
	var outcomes []results.Outcome
	for _, rule := range b.Rules() {
		for _, c := range rule.Cases() {
			outcomes, failure = append(outcomes, results.Outcome{Key: results.Key(c.Pickle), Failure: failure}), nil
		}
	}
	pages, dir = site.New(b, outcomes), t.TempDir()
	require.NoError(t, pages.Write(dir))
	return pages, dir
}

// textsOf returns the words in each match of a pattern.
func textsOf(page, pattern string) (texts []string) {
	for _, found := range regexp.MustCompile(pattern).FindAllString(page, -1) {
		text := html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(found, " "))
		texts = append(texts, strings.Join(strings.Fields(text), " "))
	}
	return texts
}

func namesIn(t *testing.T, dir string) []string {
	names, err := fs.Glob(os.DirFS(dir), "[^.]*")
	require.NoError(t, err)
	return names
}

func TestTheFirstPageIsTheListWithEachStatus(t *testing.T) {
	pages, dir := writeShop(t, shop(shopFeature), nil)
	assert.Equal(t, []string{
		"Paying <script> 3 / 4",
		"In cash <script> passed 통과",
		"Cards are taken partly written 일부 예시 없음", "By card passed 통과", "By voucher no example yet 예시 없음",
		"R-07 Receipts are kept no console 콘솔 밖",
	}, textsOf(read(t, dir, "index.html"), `<h3 class="feature">.*|<li><p>.*`))
	assert.Equal(t, "3 passed, 0 failed, 0 not run, 1 without an example, 1 that no console can show",
		pages.Scenarios.Words().En)
	assert.Contains(t, read(t, dir, "junit.xml"), `tests="5" failures="0" skipped="2"`)
}

func TestWhatHasNoExampleKeepsASiteFromBeingGreenUnlessNoConsoleCanShowIt(t *testing.T) {
	for instead, want := range map[string]site.Status{
		"Scenario: By voucher": site.PartlyWritten, "Rule: Vouchers": site.PartlyWritten,
		"": site.Passed, "@no-console\nScenario: By voucher": site.Passed, "@no-console\nRule: Vouchers": site.Passed,
	} {
		pages, _ := writeShop(t, shop(strings.Replace(shopFeature, "Scenario: By voucher", instead, 1)), nil)
		assert.Equal(t, want, pages.Status(), instead)
	}
}

func TestAnybodysSiteSaysNothingOfDariAndTheirTextStaysText(t *testing.T) {
	failure := &results.Failure{Message: "<script>", Mismatch: &screen.Mismatch{Expected: "<script>"}}
	_, dir := writeShop(t, shop(shopFeature), failure)
	require.Len(t, namesIn(t, dir), 5)
	for _, name := range namesIn(t, dir) {
		assert.NotRegexp(t, `(?i)\bdari|bridge|ladder|다리|house|카타|make docs|<script>`, read(t, dir, name), name)
	}
}

func TestEachTableOfExamplesHasItsOwnColumns(t *testing.T) {
	_, dir := writeShop(t, shop(shopFeature), nil)
	assert.Equal(t, []string{"card", "<script> passed 통과", "since card", "May blue passed 통과"},
		textsOf(read(t, dir, "features.html"), `<\w+ class="row">.*`))
}

func TestAnEmptyCellIsNotShownAsSpaces(t *testing.T) {
	b := shop("Feature: F\nScenario Outline: S\nThen <a><b>\nExamples:\n| a | b |\n| 1 | |")
	_, dir := writeShop(t, b, &results.Failure{Message: "no"})

	assert.Contains(t, read(t, dir, "index.html"), "| 1 | |")
}

func TestIdenticalScenariosKeepTheirOwnResults(t *testing.T) {
	b := shop("Feature: Twins\nScenario: Twin\nThen it works\nScenario: Twin\nThen it works")
	key := results.Key(b.Rules()[0].Cases()[0].Pickle)
	pages := site.New(b, []results.Outcome{{Key: key, Line: 2}})
	assert.Equal(t, "1 passed, 0 failed, 1 not run", pages.Scenarios.Words().En)
}

var listedLink = regexp.MustCompile(`class="written" href="([^"#]+)#([^"]+)"`)

func TestEveryLinkLeadsToItsOwnPageAndAnchorWhateverTheNames(t *testing.T) {
	files := fstest.MapFS{}
	const text = "Feature: A\n@X-1\nRule: One\nScenario: S\n@X-1\nRule: Two\nScenario: S"
	for _, folder := range []string{
		"index", "Search", "features", "a/b", "a-b", "A-B", "what? #1 100%", "c:d", strings.Repeat("long", 90), ".",
	} {
		files[filepath.ToSlash(filepath.Join(folder, "a.feature"))] = &fstest.MapFile{Data: []byte(text)}
	}
	_, dir := writeShop(t, book.New("shop", files, "features", fstest.MapFS{}), nil)
	assert.Len(t, namesIn(t, dir), 2*len(files)+3)
	links := listedLink.FindAllStringSubmatch(read(t, dir, "index.html"), -1)
	require.Len(t, links, 4*len(files))
	for _, link := range links {
		assert.Equal(t, 1, strings.Count(read(t, dir, link[1]), `id="`+link[2]+`"`), link[0])
	}
}

func TestTheDifferingLinesAreMarkedAndTheSameOnesLeftOut(t *testing.T) {
	same := strings.Repeat("same\n", 100)
	_, dir := writeShop(t, shop(shopFeature), &results.Failure{Mismatch: &screen.Mismatch{
		Expected: same + "total: 3\n" + same + "bye\n", Actual: same + "total:\u00a03\n" + same,
	}})
	page := read(t, dir, "index.html")
	assert.Equal(t, []string{"total: 3", "bye", `total:\u00a03`}, textsOf(page, `<span class="differs">.*?</span>`))
	assert.Equal(t, []string{"96 lines are the same", "92 lines are the same"},
		textsOf(page, `<span class="remark">.*?</span>`)[:2])
	assert.Contains(t, page, "In line 101, character 7 should be U&#43;0020 (space), but is U&#43;00A0 (no-break")
}

func TestALongMessageIsNotClipped(t *testing.T) {
	message := strings.Repeat("and so on ", 50) + "to the end"
	_, dir := writeShop(t, shop(shopFeature), &results.Failure{Message: message})
	assert.Contains(t, read(t, dir, "index.html"), message)
}

func TestAnEarlierSiteIsReplacedAndItsStalePagesGo(t *testing.T) {
	_, dir := writeTea(t)
	for name, text := range map[string]string{"notes.html": "mine", "1-tea copy.html": read(t, dir, "1-tea.html")} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	require.NoError(t, site.New(shop(shopFeature), nil).Write(dir))
	assert.Equal(t, []string{
		"1-tea copy.html", "features-pay.feature.html", "features.html", "index.html", "junit.xml",
		"notes.html", "search.html",
	}, namesIn(t, dir))
}

func TestAnyFileOfANameThatTheSiteUsesIsRefusedBeforeTheFirstWrite(t *testing.T) {
	pages, dir := writeTea(t)
	for _, name := range namesIn(t, dir) {
		out := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(out, name), []byte(`<testsuite name="features" >`), 0o666))
		assert.ErrorContains(t, pages.Write(out), name+" would be overwritten")
		entries, err := os.ReadDir(out)
		require.NoError(t, err)
		assert.Len(t, entries, 1)
	}
}

func TestALinkLeadsToTheSameScenarioAfterFilesAndScenariosAreAdded(t *testing.T) {
	linkTo := func(name string, files fstest.MapFS) string {
		_, dir := writeShop(t, book.New("shop", files, "features", fstest.MapFS{}), nil)
		return regexp.MustCompile(`href="([^"]+)">` + name + `<`).FindStringSubmatch(read(t, dir, "index.html"))[1]
	}
	before := fstest.MapFS{"pay.feature": {Data: []byte("Feature: P\nScenario: Cash\n@R-07\nRule: R\nScenario: Card")}}
	after := fstest.MapFS{
		"a.feature":   {Data: []byte("Feature: A\nScenario: First")},
		"pay.feature": {Data: []byte("Feature: P\nScenario: Coins\nScenario: Cash\n@R-07\nRule: R\nScenario: Card")},
	}
	assert.Equal(t, linkTo("Cash", before), linkTo("Cash", after))
	assert.Equal(t, "features.html#R-07-1", linkTo("Card", after), "as released")
}

func TestTheFirstPageMarksTheNearestLineAndSaysWhatItLeavesOut(t *testing.T) {
	b := shop("Feature: F\nScenario: S\nThen it shows a total")
	missing := &screen.Missing{Wanted: "total: 3", Nearest: "total: 5"}
	printed := strings.Repeat("a\n", 100) + "total: 5\n" + strings.Repeat("z\n", 100)
	dir := t.TempDir()
	require.NoError(t, site.New(b, []results.Outcome{{
		Key:        results.Key(b.Rules()[0].Cases()[0].Pickle),
		Transcript: screen.Transcript{{Source: screen.Stdout, Text: printed}},
		Failure:    &results.Failure{Message: "it is not there\n" + missing.Error(), Missing: missing},
	}}).Write(dir))

	page := read(t, dir, "index.html")
	assert.Equal(t, []string{"98 lines left out", "total: 5", "90 lines left out"},
		textsOf(page, `<span class="remark">.*?</span>|<mark>.*?</mark>`))
	assert.Equal(t, []string{"it is not there"}, textsOf(page, `(?s)<pre class="message">.*?</pre>`))
	assert.Contains(t, read(t, dir, "features.html"), "<mark>total: 5</mark>")
}

func TestTheBannerTellsOfScenariosThatDidNotRunAndOfMissingExamples(t *testing.T) {
	b, dir := shop(shopFeature), t.TempDir()
	require.NoError(t, site.New(b, []results.Outcome{{Key: results.Key(b.Rules()[0].Cases()[0].Pickle)}}).Write(dir))

	assert.Equal(t, []string{
		"○ Not every scenario ran 일부만 실행 : 2 of 4 did not",
		"○ Some examples are still to be written 아직 쓰지 않은 예시 있음",
	}, textsOf(read(t, dir, "index.html"), `(?s)<b>○.*?</b>`))
}

func TestASiteOfKoreanFeaturesHasNoEnglishOfItsOwn(t *testing.T) {
	b := book.New("가게", fstest.MapFS{
		"README.md": {Data: []byte("# 로또\n")},
		"가.feature": {Data: []byte("# language: ko\n기능: 가\n규칙: 나\n시나리오: 다\n그러면 라\n시나리오: 마")},
	}, "기능", fstest.MapFS{})
	same := strings.Repeat("같다\n", 50)
	screens := &screen.Mismatch{Expected: same + "바 사", Actual: same + "바사"}
	_, dir := writeShop(t, b, &results.Failure{Mismatch: screens})

	assert.Contains(t, read(t, dir, "index.html"), "<h1>로또</h1>")
	code := regexp.MustCompile(`(?s)<style>.*?</style>|<script.*?</script>|<[^>]*>|\.feature|UTC|JavaScript|U&#43;\w+`)
	for _, name := range []string{"index.html", "features.html", "search.html"} {
		assert.NotRegexp(t, `[A-Za-z]`, code.ReplaceAllString(read(t, dir, name), ""))
	}
}

func TestAKatasFirstPageLeadsWithWhatItIsAndWhatToDoNext(t *testing.T) {
	const dice = `Feature: Dice
  Roll to win.
  @sample
  Rule: A whole game
    Scenario: Once
      Then the game goes like this:
        """
        You win
        """
  Rule: ` + "`roll`" + ` draws a number
    Scenario Outline: <n> comes
      Then it says <n>
      Examples:
        | n |
        | 1 |
        | 2 |`
	b := book.New("dice", fstest.MapFS{"a.feature": {Data: []byte(dice)}}, "features", fstest.MapFS{"game/game.go": {}})
	var outcomes []results.Outcome
	for _, rule := range b.Rules() {
		outcomes = append(outcomes, results.Outcome{Key: results.Key(rule.Cases()[0].Pickle), Failure: &results.Failure{}})
	}
	dir := t.TempDir()
	require.NoError(t, site.New(b, outcomes).Write(dir))
	assert.Regexp(t, `(?s)<h1>dice</h1>.*Roll to win\..*0 / 2.*<code>game/game.go</code>.*>1 comes<.*1 more failed.*A sample game.*You win`+
		`.*<code>roll</code> draws a number.*>1 comes / 2 comes<`, read(t, dir, "index.html"))
}
