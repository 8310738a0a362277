package steps

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"sync"

	"dari/internal/harness/feature"
)

// bindings tie the text of our katas' steps to functions. godog would too, but it finds an unknown step
// only by running into it, and decides for itself what runs next.
type bindings []definition

type definition struct {
	pattern  *regexp.Regexp
	function reflect.Value
}

// docString is the type of the parameter that gets a step's doc string.
type docString string

// Every scenario defines its steps anew; compiling each pattern once keeps that cheap.
var compiled sync.Map

// Step defines a step. The pattern must match the whole text, and its groups fill the function's
// parameters: an int, a string, or a []string written as "U", "\t" with Go's
// escapes. The function returns an error or nothing.
func (b *bindings) Step(pattern string, function any) {
	cached, isKnown := compiled.Load(pattern)
	if !isKnown {
		cached = regexp.MustCompile("^" + pattern + "$")
		compiled.Store(pattern, cached)
	}
	*b = append(*b, definition{cached.(*regexp.Regexp), reflect.ValueOf(function)})
}

func (b bindings) bind(step feature.Step) (call func() error, err error) {
	for _, d := range b {
		if groups := d.pattern.FindStringSubmatch(step.Text); groups != nil {
			args, err := d.arguments(groups[1:], step)
			if err != nil {
				return nil, fmt.Errorf("%s: %s: %w", step.Place, step.Text, err)
			}
			return func() (err error) {
				for _, result := range d.function.Call(args) {
					err, _ = reflect.TypeAssert[error](result)
				}
				return err
			}, nil
		}
	}
	return nil, fmt.Errorf("%s: unknown step: %s", step.Place, step.Text)
}

func (d definition) arguments(texts []string, step feature.Step) ([]reflect.Value, error) {
	switch wantsMore := d.function.Type().NumIn() > len(texts); {
	case wantsMore && step.Argument != nil && step.Argument.DocString != nil:
		texts = append(texts, step.Argument.DocString.Content)
	case wantsMore:
		return nil, errors.New(`the step needs a doc string, between lines of """`)
	case step.Argument != nil:
		return nil, errors.New("the step takes no doc string or table")
	}
	args := make([]reflect.Value, len(texts))
	for i, text := range texts {
		var err error
		args[i] = reflect.New(d.function.Type().In(i)).Elem()
		switch into := args[i].Addr().Interface().(type) {
		case *int:
			*into, err = strconv.Atoi(text)
		case *[]string:
			*into, err = unquote(text)
		default:
			args[i].SetString(text)
		}
		if err != nil {
			return nil, err
		}
	}
	return args, nil
}

var quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

func unquote(list string) (texts []string, err error) {
	texts = quoted.FindAllString(list, -1)
	for i := 0; err == nil && i < len(texts); i++ {
		texts[i], err = strconv.Unquote(texts[i])
	}
	return texts, err
}
