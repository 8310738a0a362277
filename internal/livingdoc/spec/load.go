package spec

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

var idTag = regexp.MustCompile(`^@[A-Z]-\d\d$`)

// Load reads FOLDER/*.feature. The order of names is the teaching order.
func Load(files fs.FS) (Book, error) {
	paths, err := fs.Glob(files, "*/*.feature")
	if err != nil {
		return nil, err
	}
	var book Book
	for _, file := range paths {
		if folder := path.Dir(file); len(book) == 0 || book[len(book)-1].Folder != folder {
			book = append(book, loadGame(files, folder))
		}
		feature, err := loadFeature(files, file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		game := &book[len(book)-1]
		game.Features = append(game.Features, feature)
	}
	return book, nil
}

func loadGame(files fs.FS, folder string) Game {
	readme, err := fs.ReadFile(files, folder+"/README.md")
	if err != nil {
		return Game{Folder: folder, Title: folder}
	}
	title, introduction, _ := strings.Cut(string(readme), "\n")
	return Game{Folder: folder, Title: oneLine(strings.TrimLeft(title, "#")), Introduction: oneLine(introduction)}
}

func loadFeature(files fs.FS, file string) (Feature, error) {
	text, err := fs.ReadFile(files, file)
	if err != nil {
		return Feature{}, err
	}
	newID := (&messages.Incrementing{}).NewId
	document, err := gherkin.ParseGherkinDocument(bytes.NewReader(text), newID)
	if err != nil {
		return Feature{}, err
	}
	syntax := document.Feature
	if syntax == nil {
		return Feature{}, errors.New("no Feature in the file")
	}
	pickles := gherkin.Pickles(*document, file, newID)
	feature := Feature{Path: file, Name: syntax.Name, Description: oneLine(syntax.Description), Text: string(text), Syntax: syntax}
	var background []*messages.Step
	for _, child := range syntax.Children {
		if child.Background != nil {
			background = child.Background.Steps
		}
		if child.Rule != nil {
			feature.Rules = append(feature.Rules, newRule(child.Rule, background, pickles))
		}
	}
	return feature, nil
}

func newRule(syntax *messages.Rule, background []*messages.Step, pickles []*messages.Pickle) Rule {
	rule := Rule{Title: syntax.Name, Korean: oneLine(syntax.Description), Syntax: syntax}
	for _, tag := range syntax.Tags {
		if name := tag.Name[1:]; idTag.MatchString(tag.Name) {
			rule.ID = name
		} else if kind := Kind(name); kind == Kata || kind == House {
			rule.Kind = kind
		}
	}
	for _, child := range syntax.Children {
		if child.Background != nil {
			background = slices.Concat(background, child.Background.Steps)
		}
		if child.Scenario != nil {
			rule.Scenarios = append(rule.Scenarios, Scenario{background, child.Scenario, cases(child.Scenario, pickles)})
		}
	}
	return rule
}

// A pickle points at its scenario and then, if it has one, at its row of examples.
func cases(scenario *messages.Scenario, pickles []*messages.Pickle) []Case {
	rows := map[string]*messages.TableRow{}
	for _, examples := range scenario.Examples {
		for _, row := range examples.TableBody {
			rows[row.Id] = row
		}
	}
	var found []Case
	for _, pickle := range pickles {
		if ids := pickle.AstNodeIds; ids[0] == scenario.Id {
			c := Case{Key: Key(pickle), Line: scenario.Location.Line, Row: rows[ids[len(ids)-1]], Pickle: pickle}
			if c.Row != nil {
				c.Line = c.Row.Location.Line
			}
			found = append(found, c)
		}
	}
	return found
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
