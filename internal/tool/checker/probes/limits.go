package probes

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Limits are the bounds at which a kata's rules are tried.
type Limits map[string]int

// Bound is a limit's usual value, and how far it may be changed. Below Least, the probes do
// not fit. Above Most, correct output would be mistaken for a flood.
type Bound struct {
	Usual, Least, Most int
	Under              string // the limit that it may not exceed, if any
}

// limits returns the kata's limits, changed by settings of the form NAME=N.
func (k Kata) limits(settings []string) (Limits, error) {
	limits := Limits{}
	for name, b := range k.Bounds {
		limits[name] = b.Usual
	}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		b, isKnown := k.Bounds[name]
		if !isKnown {
			known := strings.Join(slices.Sorted(maps.Keys(limits)), ", ")
			return nil, fmt.Errorf("--limit: the %s kata has no limit %q, but %s", k.Name, name, known)
		}
		number, err := strconv.Atoi(value)
		if err != nil || number < b.Least || number > b.Most {
			return nil, fmt.Errorf("--limit: give %s=N with N from %d to %d, not %q", name, b.Least, b.Most, setting)
		}
		limits[name] = number
	}
	for name, b := range k.Bounds {
		if b.Under != "" && limits[name] > limits[b.Under] {
			return nil, fmt.Errorf("--limit: %s is %d, which is above the %s of %d", name, limits[name], b.Under, limits[b.Under])
		}
	}
	return limits, nil
}

// changed lists the limits that the tags name, and that are not the kata's own.
func (l Limits) changed(bounds map[string]Bound, tags []string) string {
	var settings []string
	for _, tag := range tags {
		if name := tag[1:]; l[name] != bounds[name].Usual {
			settings = append(settings, fmt.Sprintf("%s=%d", name, l[name]))
		}
	}
	return strings.Join(settings, ", ")
}

var placeholder = regexp.MustCompile(`\{([a-z]+-[a-z]+)([+-]1)?(?::([^}]+))?\}`)

func (l Limits) fillIn(feature string) string {
	return placeholder.ReplaceAllStringFunc(feature, func(found string) string {
		parts := placeholder.FindStringSubmatch(found)
		offset, _ := strconv.Atoi(parts[2]) // 0 if there is none
		number := l[parts[1]] + offset
		if word := parts[3]; word != "" {
			return string([]rune(strings.Repeat(word, number))[:number])
		}
		return strconv.Itoa(number)
	})
}
