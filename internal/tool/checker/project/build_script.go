package project

import (
	"regexp"
	"strconv"
	"strings"
)

// buildScript is what a project asks of Gradle or Maven.
type buildScript struct {
	release    int // of Java, or 0
	encoding   string
	hasPreview bool
}

var (
	comment     = regexp.MustCompile(`(?m)(?:^|\s)(?://.*|(?s:/\*.*?\*/))|(?s:<!--.*?-->)`)
	javaRelease = regexp.MustCompile(`(?:JavaLanguageVersion\.of\(|` +
		`sourceCompatibility\W+(?:JavaVersion\.VERSION_)?|<maven\.compiler\.(?:release|source)>)(?:1[._])?(\d+)`)
	sourceEncoding = regexp.MustCompile(`(?:(?:[^.\w]|options\.)encoding[\s=(]+["']|\.sourceEncoding>)(\w[\w-]*)`)
)

func (p Project) buildScript() buildScript {
	text := textOf(p.Dir, "build.gradle") + "\n" + textOf(p.Dir, "build.gradle.kts") + "\n" + textOf(p.Dir, "pom.xml")
	text = comment.ReplaceAllString(text, " ")
	script := buildScript{numberIn(javaRelease, text), "UTF-8", strings.Contains(text, "--enable-preview")}
	if found := sourceEncoding.FindStringSubmatch(text); found != nil {
		script.encoding = found[1]
	}
	return script
}

// numberIn is 0 if the pattern is not found.
func numberIn(pattern *regexp.Regexp, text string) (number int) {
	if found := pattern.FindStringSubmatch(text); found != nil {
		number, _ = strconv.Atoi(found[1])
	}
	return number
}
