package vocabulary

import (
	"reflect"
	"regexp"
	"strconv"
	"sync"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

// Definitions tie the text of steps to functions, where godog cannot: in the lint, and in kata check.
type Definitions []definition

type definition struct {
	Pattern  *regexp.Regexp
	function reflect.Value
}

// DocString is a step's text between lines of """.
type DocString = messages.PickleDocString

// Every scenario defines its steps anew; compiling each pattern once keeps that cheap.
var compiled sync.Map

// Step takes what godog's does: a pattern, and a function of strings, ints and a *DocString.
func (all *Definitions) Step(pattern, function any) {
	cached, isKnown := compiled.Load(pattern)
	if !isKnown {
		cached = regexp.MustCompile(pattern.(string))
		compiled.Store(pattern, cached)
	}
	*all = append(*all, definition{cached.(*regexp.Regexp), reflect.ValueOf(function)})
}

// ErrUnknown is the error of a step that has no definition.
var ErrUnknown = phrase.Errorf("알 수 없는 스텝입니다", "unknown step")

// Perform calls the step's function. If it cannot, the error is a phrase.Error.
func (all Definitions) Perform(step feature.Step) error {
	for _, d := range all {
		if groups := d.Pattern.FindStringSubmatch(step.Text); groups != nil {
			args, err := d.arguments(groups[1:], step.Argument)
			if err != nil {
				return err
			}
			for _, result := range d.function.Call(args) {
				err, _ = reflect.TypeAssert[error](result)
			}
			return err
		}
	}
	return ErrUnknown
}

func (d definition) arguments(texts []string, below *messages.PickleStepArgument) (args []reflect.Value, err error) {
	for i, text := range texts {
		if d.function.Type().In(i).Kind() == reflect.String {
			args = append(args, reflect.ValueOf(text))
		} else if number, err := strconv.Atoi(text); err == nil {
			args = append(args, reflect.ValueOf(number))
		} else {
			return nil, phrase.Errorf("수가 너무 큽니다", "the number is too large")
		}
	}
	switch wantsMore := d.function.Type().NumIn() > len(texts); {
	case wantsMore && below != nil && below.DocString != nil:
		return append(args, reflect.ValueOf(below.DocString)), nil
	case wantsMore:
		return nil, phrase.Errorf(`스텝 아래에 """로 감싼 내용이 있어야 합니다`, `the step needs a doc string, between lines of """`)
	case below != nil:
		return nil, phrase.Errorf(`이 스텝 아래에는 """나 표를 붙일 수 없습니다`, "the step takes no doc string or table")
	}
	return args, nil
}

// Perform takes one step of the vocabulary.
func (s *Steps) Perform(step feature.Step) error {
	if s.definitions == nil {
		s.Define(&s.definitions)
	}
	return s.definitions.Perform(step)
}
