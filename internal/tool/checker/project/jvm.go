package project

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/standin"
)

func (p Project) buildJVM(shop Workshop) (Program, error) {
	tools := []string{"javac", "java"}
	if p.Language == "Kotlin" {
		tools = append(tools, "kotlinc")
	}
	for _, needed := range tools {
		if _, err := p.tool(needed); err != nil {
			return Program{}, err
		}
	}
	library, err := shop.StandIn("java")
	if err != nil {
		return Program{}, err
	}
	b := jvmBuild{Project: p, shop: shop, library: library.Folder, script: p.buildScript()}
	b.classes, b.jar = filepath.Join(shop.Out, "classes"), filepath.Join(shop.Out, "kotlin.jar")
	if err := b.compile(); err != nil {
		return Program{}, err
	}
	classes := classesIn(b.classes, b.jar)
	main, err := mainAmong(classes, b.script.hasPreview)
	if err != nil {
		return Program{}, err
	}
	// The resources' path is relative, so that it has the scenario's files.
	java := []string{"java", "-cp", b.classPath("src/main/resources")}
	if b.script.hasPreview {
		java = append(java, "--enable-preview")
	}
	program := Program{Command: slices.Concat(java, []string{"kata.Start", main.name}), Settings: b.settings()}
	if !slices.ContainsFunc(classes, classFile.needsOwnProcess) {
		program.Host = slices.Concat(java, []string{"kata.Host", main.name})
	}
	if p.Language == "Java" && b.script.release > main.release {
		program.Notes = append(program.Notes, phrase.New(
			"프로젝트는 Java %d을(를) 요구하고 이 JDK는 %d이지만, 컴파일되므로 그대로 검사했습니다.",
			"The project asks for Java %d and this JDK is %d, but it compiles, so it was judged.",
		).With(b.script.release, main.release))
	}
	return program, nil
}

type jvmBuild struct {
	Project
	shop                  Workshop
	script                buildScript
	library, classes, jar string
}

// A compiler and a game both end long before the JVM's optimising compiler and parallel collector would pay.
func (b jvmBuild) settings() []standin.Setting {
	options := "-XX:TieredStopAtLevel=1 -XX:-UsePerfData"
	// The JVM refuses to start with two collectors.
	users := os.Getenv("JAVA_TOOL_OPTIONS") + os.Getenv("JDK_JAVA_OPTIONS") + os.Getenv("_JAVA_OPTIONS")
	if !strings.Contains(users, "GC") {
		options += " -XX:+UseSerialGC"
	}
	return []standin.Setting{{Name: "JAVA_TOOL_OPTIONS", Value: options, Separator: " "}}
}

func (b jvmBuild) classPath(more ...string) string {
	entries := append([]string{b.library, b.classes, b.jar}, more...)
	for _, entry := range filepath.SplitList(os.Getenv("CLASSPATH")) {
		if whole, err := filepath.Abs(entry); err == nil {
			entries = append(entries, whole)
		}
	}
	return strings.Join(entries, standin.PathSeparator)
}

func (b jvmBuild) compile() error {
	if err := os.Mkdir(b.classes, 0o777); err != nil {
		return err
	}
	sources := slices.DeleteFunc(sourcesIn(b.Dir, b.entry, ".java", ".kt"), b.isLeftOut)
	for i, file := range sources {
		if file[0] == '-' || file[0] == '@' {
			sources[i] = "./" + file // or it would be an option
		}
	}
	printed, err := b.compileFiles(sources)
	if err == nil {
		return nil
	}
	refused := refusedTestImport.FindStringSubmatch(printed)
	if refused == nil {
		return b.explain(printed, err)
	}
	// The course's library brings the test libraries with it, so there an import that is not used does no harm.
	copies := filepath.Join(b.shop.Out, "sources")
	for i, file := range sources {
		if text := textOf(b.Dir, file); testImport.MatchString(text) {
			sources[i] = filepath.Join(copies, file)
			text = testImport.ReplaceAllString(text, "")
			if err := errors.Join(os.MkdirAll(filepath.Dir(sources[i]), 0o777), os.WriteFile(sources[i], []byte(text), 0o666)); err != nil {
				return err
			}
		}
	}
	if printed, err = b.compileFiles(sources); err == nil {
		return nil
	}
	err = b.explain(printed, errors.New(strings.ReplaceAll(err.Error(), copies+string(filepath.Separator), "")))
	return withNote(err, phrase.New(
		"%s: 테스트 라이브러리(%s)를 import하는데 여기에는 없습니다. 실제로 쓴다면 CLASSPATH에 jar를 넣으세요.",
		"%s imports the test library %s, which is not here; if the code uses it, put its jar on the CLASSPATH.",
	).With(refused[1], refused[2]))
}

func (b jvmBuild) compileFiles(sources []string) (printed string, err error) {
	java := slices.DeleteFunc(slices.Clone(sources), func(file string) bool { return path.Ext(file) == ".kt" })
	if b.Language == "Kotlin" {
		// On Windows kotlinc is a batch file, which would split a class path, so the arguments go in a file.
		args := slices.Concat([]string{"-nowarn", "-cp", b.classPath(), "-include-runtime", "-d", b.jar}, sources)
		quoted := `"` + filepath.ToSlash(strings.Join(args, "\"\n\"")) + `"`
		file := filepath.Join(b.shop.Out, "arguments")
		if err := os.WriteFile(file, []byte(quoted), 0o666); err != nil {
			return "", err
		}
		if printed, err := b.shop.Run(b.settings(), "kotlinc", "@"+file); err != nil || len(java) == 0 {
			return printed, err
		}
	}
	command := []string{"javac", "-encoding", b.script.encoding, "-g", "-nowarn", "-cp", b.classPath(), "-d", b.classes}
	command = append(command, "-XDstringConcat=inline") // the usual way generates classes at every start
	if b.script.hasPreview {
		command = append(command, "--enable-preview", "-source", strconv.Itoa(b.jdk()))
	}
	return b.shop.Run(b.settings(), append(command, java...)...)
}

var importsJUnit = regexp.MustCompile(`(?m)^\s*import (?:static )?(?:org\.junit|junit|kotlin\.test)\.`)

// A test is a file that is named like one and imports JUnit, wherever it lies.
func (b jvmBuild) isLeftOut(file string) bool {
	mayBeTest := strings.Contains(path.Base(file), "Test") || strings.Contains("/"+file, "/test/")
	return path.Base(file) == "module-info.java" || mayBeTest && importsJUnit.MatchString(textOf(b.Dir, file))
}

const testLibraries = `(org\.junit|junit|org\.assertj|org\.mockito|org\.opentest4j|org\.apiguardian|org\.objenesis|` +
	`net\.bytebuddy|io\.kotest|[\w.]+missionutils\.test)\b`

var (
	testImport = regexp.MustCompile(`(?m)^[ \t]*import +(?:static +)?` + testLibraries + `[\w.*]*[ \t]*;?`)
	// Both compilers quote the line that they refuse, under its place.
	refusedTestImport = regexp.MustCompile(`(?m)^(.+\.(?:java|kt):\d+):.*\n\s*import +(?:static +)?` + testLibraries)
	unmappable        = regexp.MustCompile(`(?m)^(.+\.java:\d+): .*(?:unmappable character|0x[0-9A-F]{2}\b.*UTF-8)`)
	missingLibrary    = regexp.MustCompile(`package (\S+) does not exist\r?\n\s*import `)
	javacVersion      = regexp.MustCompile(`javac (?:1\.)?(\d+)`)
)

// explain adds what the compiler cannot know to its own error.
func (b jvmBuild) explain(printed string, failure error) error {
	if found := unmappable.FindStringSubmatch(printed); found != nil {
		return phrase.Errorf("%s: 파일이 %s이(가) 아닙니다. %[2]s(으)로 저장하거나 build.gradle에 인코딩을 적으세요",
			"%s is not in %s; save it so, or name its encoding in build.gradle", found[1], b.script.encoding)
	}
	if found := missingLibrary.FindStringSubmatch(printed); found != nil {
		failure = withNote(failure, phrase.New(
			"프로젝트가 import하는 %s이(가) 여기에는 없습니다. 라이브러리라면 빼거나 CLASSPATH에 jar를 넣으세요.",
			"The project imports %s, which is not here; if it is a library, do without it, or put its jar on the CLASSPATH.",
		).With(found[1]))
	}
	if b.script.release == 0 || b.Language != "Java" {
		return failure
	}
	if has := b.jdk(); 0 < has && has < b.script.release {
		failure = withNote(failure, phrase.New(
			"프로젝트는 Java %d을(를) 요구하고 이 JDK는 %d입니다. 더 새로운 기능 때문에 난 오류라면 JDK %[1]d을(를) 설치하세요.",
			"The project asks for Java %d and this JDK is %d; if the error is about something newer, install JDK %[1]d.",
		).With(b.script.release, has))
	}
	return failure
}

func withNote(failure error, note phrase.Phrase) error {
	said := phrase.Of(failure)
	return phrase.Errorf("%s\n%s", "%s\n%s", phrase.New(strings.TrimSpace(said.Ko), strings.TrimSpace(said.En)), note)
}

// jdk is the compiler's release, or 0 if it does not say.
func (b jvmBuild) jdk() int {
	version, _ := b.shop.Run(b.settings(), "javac", "-version")
	return numberIn(javacVersion, version)
}
