package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"dari/internal/draw"
	"dari/internal/draw/sheet"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// stakeOptions are the flags for prizes and teams.
type stakeOptions struct {
	prizeFlags []string
	rest       string
	teams      numberFlag

	prizes  []draw.Share
	hasRest bool
}

func (o *stakeOptions) addTo(command *cobra.Command) {
	o.teams = numberFlag{least: 2, most: draw.MaxNames}
	command.Flags().StringArrayVar(&o.prizeFlags, "prize", nil, "a prize, as `TEXT` or TEXT=COUNT; repeatable")
	command.Flags().StringVar(&o.rest, "rest", "", "the `text` for everyone without a prize (default 꽝)")
	command.Flags().Var(&o.teams, "teams", "split the names into this many teams, as equal in size as possible")
}

func (o *stakeOptions) validate(given func(flag string) bool) (err error) {
	o.hasRest = given("rest")
	switch {
	case given("teams") && given("prize"):
		return errors.New("--teams excludes --prize")
	case given("teams") && o.hasRest:
		return errors.New("--teams excludes --rest")
	case o.hasRest && !given("prize"):
		return errors.New("--rest needs --prize")
	}
	for _, flag := range o.prizeFlags {
		prize, err := parsePrize(flag)
		if err != nil {
			return err
		}
		o.prizes = append(o.prizes, prize)
	}
	o.rest, err = cleanText("--rest", o.rest)
	return err
}

var countLike = regexp.MustCompile(`^[ +\-.,0-9０-９]*([0-9０-９] ?[명개])?$`)

// parsePrize treats anything that looks like a number after the last = as the count, so that a wrong
// count is refused rather than printed.
func parsePrize(flag string) (draw.Share, error) {
	text, count := flag, numberFlag{value: 1, least: 1, most: draw.MaxNames}
	if at := strings.LastIndex(flag, "="); at >= 0 && countLike.MatchString(flag[at+1:]) {
		if err := count.Set(flag[at+1:]); err != nil {
			return draw.Share{}, fmt.Errorf("--prize %s: for the count, %w", label.Quote(flag), err)
		}
		text = flag[:at]
	}
	text, err := cleanText("--prize", text)
	if err == nil && text == "" {
		err = errors.New("--prize needs a text")
	}
	return draw.Share{Text: text, Count: count.value}, err
}

func cleanText(flag, text string) (string, error) {
	cleaned, err := draw.Clean(text)
	if errors.Is(err, draw.ErrTooLong) {
		return "", fmt.Errorf("%s takes at most %d characters", flag, draw.MaxLength)
	}
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", flag, label.Quote(text), err)
	}
	return cleaned, nil
}

func (o *stakeOptions) stakes(lang phrase.Lang) draw.Stakes {
	switch {
	case o.teams.value > 0:
		return draw.Teams(o.teams.value, func(team int) string { return fmt.Sprintf(sheet.TeamName.In(lang), team) })
	case o.hasRest:
		return draw.Prizes(o.prizes, o.rest)
	case len(o.prizes) > 0:
		return draw.Prizes(o.prizes, sheet.NoPrize.In(lang))
	}
	return draw.Places
}
