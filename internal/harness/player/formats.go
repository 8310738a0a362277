package player

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cucumber/godog"
	"github.com/cucumber/godog/colors"
	"github.com/cucumber/godog/formatters"
)

// brief is the default format. godog prints nothing for it, and Run prints its own report at the end.
const brief = "brief"

func isBrief(formats string) bool { return slices.Contains(strings.Split(formats, ","), brief) }

func registerFormats() {
	godog.Format(brief, "Prints the first failures in full, and a line for each other red rule.", newBriefFormat)
	godog.Format("rules", "Prints as pretty does, and each Rule too.", newRulesFormat)
}

func newBriefFormat(suite string, _ io.Writer) formatters.Formatter {
	return briefFormat{godog.NewBaseFmt(suite, io.Discard)}
}

func newRulesFormat(suite string, out io.Writer) formatters.Formatter {
	return &rulesFormat{PrettyFmt: godog.NewPrettyFmt(suite, out), out: out}
}

type briefFormat struct{ *godog.BaseFmt }

func (briefFormat) Summary() {}

// rulesFormat adds the Rule lines that godog's own formats drop.
type rulesFormat struct {
	*godog.PrettyFmt
	out    io.Writer
	latest string
}

func (f *rulesFormat) Pickle(scenario *godog.Scenario) {
	rule := f.Storage.MustGetFeature(scenario.Uri).FindRule(scenario.AstNodeIds[0])
	if rule != nil && rule.Id != f.latest {
		f.latest = rule.Id
		fmt.Fprint(f.out, "\n ")
		for _, tag := range rule.Tags {
			fmt.Fprint(f.out, " ", colors.Cyan(tag.Name))
		}
		keyword := colors.Bold(colors.White)(rule.Keyword + ":")
		fmt.Fprintf(f.out, "\n  %s %s\n    %s\n", keyword, rule.Name, strings.TrimSpace(rule.Description))
	}
	f.PrettyFmt.Pickle(scenario)
}
