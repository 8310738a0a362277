package cli

import (
	"errors"

	"dari/internal/chance"
	"dari/internal/label"
)

// seedFlag is --seed, cleaned as it is parsed.
type seedFlag string

func (s *seedFlag) String() string { return string(*s) }
func (*seedFlag) Type() string     { return "text" }

func (s *seedFlag) Set(text string) error {
	seed, err := label.Normalize(text)
	if err == nil && seed == "" {
		return errors.New("a seed cannot be empty")
	}
	*s = seedFlag(seed)
	return err
}

func (s *seedFlag) orFresh() string {
	if *s == "" {
		return chance.FreshSeed()
	}
	return string(*s)
}
