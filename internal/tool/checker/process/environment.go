package process

import (
	"path/filepath"
	"slices"
	"strings"

	"dari/internal/tool/checker/standin"
)

// JavaInUTF8 names all the properties, since Java has renamed them from release to release. The last of
// Java's options wins, and the user's own come last.
var JavaInUTF8 = standin.Setting{
	Name: "JAVA_TOOL_OPTIONS", Separator: " ",
	Value: "-Dfile.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8 " +
		"-Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8",
}

// On a large machine, a JVM would let more garbage pile up than the limit on memory allows.
var javaCollectsEarly = standin.Setting{Name: "JAVA_TOOL_OPTIONS", Value: "-XX:MaxNewSize=64m", Separator: " "}

// The last value of a variable wins, so the user's own override these.
var defaults = []string{"PYTHONUTF8=1", "PYTHONUNBUFFERED=1", "PYTHONDONTWRITEBYTECODE=1"}

func (s *session) environment() []string {
	scripted := s.scene.Variables()
	scripted["KATA_DRAWS_RECEIPT"] = s.receipt
	// Only a scenario may set the scene, so an inherited setting is dropped.
	inherited := slices.DeleteFunc(s.command.Env, func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		_, isOfScene := scripted[name]
		return isOfScene
	})
	env := slices.Concat(defaults, inherited, []string{"TERM=dumb", "DARI_LANG=", "KATA_SIGNALS=1"})
	for name, value := range scripted {
		if value != "" {
			env = append(env, name+"="+value)
		}
	}
	preload := `--require "` + filepath.ToSlash(s.driver.likeTerminal()) + `"`
	likeTerminal := standin.Setting{Name: "NODE_OPTIONS", Value: preload, Separator: " "}
	settings := append(standin.UTF8Locale(), JavaInUTF8, likeTerminal)
	if s.driver.Cell.IsClean {
		settings = append(settings, javaCollectsEarly)
	}
	return standin.Apply(env, append(settings, s.driver.Settings...)...)
}
