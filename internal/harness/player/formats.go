package player

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cucumber/godog"
	"github.com/cucumber/godog/colors"
)

// brief is the default format. It leaves the failures to the subtests, which any other format would repeat.
const brief = "brief"

func hasFormat(options *godog.Options, name string) bool {
	return slices.ContainsFunc(strings.Split(options.Format, ","), func(format string) bool {
		return strings.HasPrefix(format+":", name+":")
	})
}

func init() {
	godog.Format(brief, "Prints only the snippets for undefined steps.", func(suite string, out io.Writer) godog.Formatter {
		return briefFormat{godog.NewBaseFmt(suite, out), out}
	})
	godog.Format("rules", "Prints as pretty does, and each Rule too.", func(suite string, out io.Writer) godog.Formatter {
		return &rulesFormat{PrettyFmt: godog.NewPrettyFmt(suite, out), out: out}
	})
}

type briefFormat struct {
	*godog.BaseFmt
	out io.Writer
}

func (f briefFormat) Summary() { fmt.Fprint(f.out, f.Snippets()) }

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
