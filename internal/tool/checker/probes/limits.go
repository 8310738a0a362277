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

// These are the names of the limits.
const (
	MaxPlayers   = "max-players"
	MaxHeight    = "max-height"
	NameLength   = "name-length"
	ResultLength = "result-length"
	MinLength    = "min-length"
	MaxLength    = "max-length"
)

// Below least, the probes do not fit. Above most, correct output would be mistaken for a flood.
type bound struct{ usual, least, most int }

var bounds = map[string]map[string]bound{
	"bridge":   {MinLength: {3, 1, 100}, MaxLength: {20, 5, 100}},
	"numbered": {MaxPlayers: {1000, 4, 10_000}, MaxHeight: {10_000, 5, 50_000}},
	"ladder": {
		MaxPlayers: {100, 4, 500}, MaxHeight: {10_000, 5, 50_000},
		NameLength: {5, 3, 20}, ResultLength: {5, 3, 20},
	},
}

// NewLimits returns the kata's limits, changed by settings of the form NAME=N.
func NewLimits(kata string, settings ...string) (Limits, error) {
	limits := Limits{}
	for name, b := range bounds[kata] {
		limits[name] = b.usual
	}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		b, isKnown := bounds[kata][name]
		if !isKnown {
			known := strings.Join(slices.Sorted(maps.Keys(limits)), ", ")
			return nil, fmt.Errorf("--limit: the %s kata has no limit %q, but %s", kata, name, known)
		}
		number, err := strconv.Atoi(value)
		if err != nil || number < b.least || number > b.most {
			return nil, fmt.Errorf("--limit: give %s=N with N from %d to %d, not %q", name, b.least, b.most, setting)
		}
		limits[name] = number
	}
	if least, most := limits[MinLength], limits[MaxLength]; least > most {
		return nil, fmt.Errorf("--limit: %s is %d, which is above the %s of %d", MinLength, least, MaxLength, most)
	}
	return limits, nil
}

// changed lists the limits that the tags name, and that are not the kata's own.
func (l Limits) changed(kata string, tags []string) string {
	var settings []string
	for _, tag := range tags {
		if name := tag[1:]; l[name] != bounds[kata][name].usual {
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
