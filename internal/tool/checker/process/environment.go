package process

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dari/internal/harness/vocabulary"
)

// Java has named its streams' encodings differently from release to release.
const javaInUTF8 = "-Dfile.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8 " +
	"-Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 "

// The last value of a variable wins, and so does the last of Java's options: the user's own come last.
func (s *session) environment(draws []string) []string {
	options := map[string]string{"JAVA_TOOL_OPTIONS": javaInUTF8}
	if s.driver.Scratch != "" {
		options["NODE_OPTIONS"] = `--require "` + filepath.ToSlash(filepath.Join(s.driver.Scratch, likeTerminalName)) + `" `
	}
	getenv := func(name string) string { return options[name] + os.Getenv(name) }
	ours := []string{"TERM=dumb", "DARI_LANG="}
	for name := range options {
		ours = append(ours, name+"="+getenv(name))
	}
	// Only a scenario may script random numbers, so an inherited setting is dropped.
	inherited := slices.DeleteFunc(s.command.Environ(), func(variable string) bool { return strings.HasPrefix(variable, vocabulary.DrawsVariable) })
	env := slices.Concat([]string{"PYTHONUTF8=1"}, inherited, ours, s.driver.StandIn.RunVariables(getenv))
	if os.Getenv("LC_ALL")+os.Getenv("LC_CTYPE")+os.Getenv("LANG") == "" {
		env = append(env, "LANG=C.UTF-8")
	}
	if len(draws) > 0 {
		env = append(env, vocabulary.DrawsVariable+"="+strings.Join(draws, ","))
	}
	if s.receipt != "" {
		env = append(env, "KATA_DRAWS_RECEIPT="+s.receipt)
	}
	return env
}
