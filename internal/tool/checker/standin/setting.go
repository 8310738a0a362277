package standin

import (
	"cmp"
	"os"
	"slices"
	"strings"
)

// Setting is a value for an environment variable. With a separator it goes in front of the value
// that is there, and without one it replaces that.
type Setting struct{ Name, Value, Separator string }

// PathSeparator is the separator of a list of folders.
const PathSeparator = string(os.PathListSeparator)

// Apply returns an environment, as NAME=VALUE, with the settings added. The last value of a name counts.
func Apply(environment []string, settings ...Setting) []string {
	environment = slices.Clone(environment)
	for _, setting := range settings {
		var earlier string
		for _, variable := range environment {
			if value, isIt := strings.CutPrefix(variable, setting.Name+"="); isIt {
				earlier = value
			}
		}
		if setting.Separator != "" && earlier != "" {
			setting.Value += setting.Separator + earlier
		}
		environment = append(environment, setting.Name+"="+setting.Value)
	}
	return environment
}

// UTF8Locale replaces an ASCII locale, in which Java cannot read Hangul in a variable or in a file's name.
func UTF8Locale() []Setting {
	switch cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")) {
	case "":
		return []Setting{{Name: "LANG", Value: "C.UTF-8"}}
	case "C", "POSIX":
		return []Setting{{Name: "LC_ALL", Value: "C.UTF-8"}}
	}
	return nil
}
