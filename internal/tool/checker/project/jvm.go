package project

import (
	"archive/zip"
	"bytes"
	"io/fs"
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
	b := jvmBuild{p, shop, library.Folder, filepath.Join(shop.Out, "classes"), filepath.Join(shop.Out, "kotlin.jar")}
	if printed, err := b.compile(); err != nil {
		return Program{}, b.explain(printed, err)
	}
	main, err := b.findMain()
	program := Program{
		// The resources' path is relative, so that it has the scenario's files.
		Command:  []string{"java", "-cp", b.classPath("src/main/resources"), "kata.Start", main},
		Settings: b.settings(),
	}
	if asked := p.javaAskedFor(); err == nil && p.Language == "Java" && asked > b.releaseOf(main) {
		program.Notes = append(program.Notes, phrase.New(
			"프로젝트는 Java %d을(를) 요구하고 이 JDK는 %d이지만, 컴파일되므로 그대로 검사했습니다.",
			"The project asks for Java %d and this JDK is %d, but it compiles, so it was judged.",
		).With(asked, b.releaseOf(main)))
	}
	return program, err
}

type jvmBuild struct {
	Project
	shop                  Workshop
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

func (b jvmBuild) compile() (printed string, err error) {
	if err := os.Mkdir(b.classes, 0o777); err != nil {
		return "", err
	}
	java := slices.DeleteFunc(sourcesIn(b.Dir, b.entry, ".java"), b.isLeftOut)
	if b.Language == "Kotlin" {
		// On Windows kotlinc is a batch file, which would split a class path, so the arguments go in a file.
		args := slices.Concat([]string{"-nowarn", "-cp", b.classPath(), "-include-runtime", "-d", b.jar},
			sourcesIn(b.Dir, b.entry, ".kt"), java)
		quoted := `"` + filepath.ToSlash(strings.Join(args, "\"\n\"")) + `"`
		file := filepath.Join(b.shop.Out, "arguments")
		if err := os.WriteFile(file, []byte(quoted), 0o666); err != nil {
			return "", err
		}
		if printed, err := b.shop.Run(b.settings(), "kotlinc", "@"+file); err != nil || len(java) == 0 {
			return printed, err
		}
	}
	command := []string{"javac", "-encoding", "UTF-8", "-g", "-nowarn", "-cp", b.classPath(), "-d", b.classes}
	command = append(command, "-XDstringConcat=inline") // the usual way generates classes at every start
	return b.shop.Run(b.settings(), append(command, java...)...)
}

var importsJUnit = regexp.MustCompile(`(?m)^\s*import (?:static )?(?:org\.)?junit\.`)

// Among plain files, a test is one that is named like one and imports JUnit.
func (b jvmBuild) isLeftOut(file string) bool {
	mayBeTest := b.entry == "." && (strings.Contains(path.Base(file), "Test") || strings.Contains("/"+file, "/test/"))
	return path.Base(file) == "module-info.java" || mayBeTest && importsJUnit.MatchString(textOf(b.Dir, file))
}

// Both compilers quote the line that they refuse, under its place.
var testImport = regexp.MustCompile(`(?m)^(.+\.(?:java|kt):\d+):.*\n\s*import (?:static )?` +
	`(org\.junit|junit|org\.assertj|org\.mockito|org\.opentest4j|net\.bytebuddy|io\.kotest|[\w.]+missionutils\.test)\b`)

var javacVersion = regexp.MustCompile(`javac (?:1\.)?(\d+)`)

// explain puts the two commonest causes of a failed build into one line.
func (b jvmBuild) explain(printed string, failure error) error {
	if found := testImport.FindStringSubmatch(printed); found != nil {
		return phrase.Errorf("%s: 테스트 라이브러리(%s)를 import하는데 여기에는 없습니다. 그 import를 지우거나 CLASSPATH에 jar를 넣으세요",
			"%s imports the test library %s, which is not here; remove the import, or put its jar on the CLASSPATH",
			found[1], found[2])
	}
	if asked := b.javaAskedFor(); asked > 0 && b.Language == "Java" {
		version, _ := b.shop.Run(b.settings(), "javac", "-version") // without it, the failure stands alone
		if has := numberIn(javacVersion, version); 0 < has && has < asked {
			return phrase.Errorf("프로젝트는 Java %d을(를) 요구하는데 이 JDK는 %d이라서 컴파일되지 않습니다. JDK %[1]d을(를) 설치하세요",
				"the project asks for Java %d, and does not compile with this JDK %d; install JDK %[1]d", asked, has)
		}
	}
	return failure
}

var javaRelease = regexp.MustCompile(`(?m)^[^/\n]*(?:JavaLanguageVersion\.of\(|` +
	`sourceCompatibility\W+(?:JavaVersion\.VERSION_)?|<maven\.compiler\.(?:release|source)>)(?:1[._])?(\d+)`)

func (p Project) javaAskedFor() int {
	scripts := textOf(p.Dir, "build.gradle") + textOf(p.Dir, "build.gradle.kts") + textOf(p.Dir, "pom.xml")
	return numberIn(javaRelease, scripts)
}

// numberIn is 0 if the pattern is not found.
func numberIn(pattern *regexp.Regexp, text string) (number int) {
	if found := pattern.FindStringSubmatch(text); found != nil {
		number, _ = strconv.Atoi(found[1])
	}
	return number
}

// A class file's eighth byte is 44 above the release of Java that wrote it.
func (b jvmBuild) releaseOf(class string) int {
	return int(textOf(b.classes, strings.ReplaceAll(class, ".", "/")+".class")[7]) - 44
}

// findMain reads the compiled classes, since a class need not be named after its file or its folder.
func (b jvmBuild) findMain() (string, error) {
	mains := mainsIn(os.DirFS(b.classes))
	if jar, err := zip.OpenReader(b.jar); err == nil {
		defer jar.Close()
		mains = append(mains, mainsIn(jar)...)
	}
	for _, usual := range []string{"Application", "ApplicationKt", "Main", "MainKt"} {
		isOther := func(class string) bool { return path.Ext("."+class) != "."+usual }
		if named := slices.DeleteFunc(slices.Clone(mains), isOther); len(named) > 0 {
			mains = named
			break
		}
	}
	switch len(mains) {
	case 0:
		return "", phrase.Errorf("public static void main(String[])이 있는 클래스가 없습니다",
			"no class has a public static void main(String[])")
	case 1:
		return mains[0], nil
	}
	return "", phrase.Errorf("main이 있는 클래스가 여럿입니다: %s\n%s", "several classes have a main: %s\n%s",
		some(mains), giveACommand)
}

// A class's constants hold the name and the type of each of its methods, each after its length.
func mainsIn(classes fs.FS) (mains []string) {
	// The compiler has just written them, so they can be read.
	_ = fs.WalkDir(classes, ".", func(file string, _ fs.DirEntry, err error) error {
		if file == "kotlin" {
			return fs.SkipDir
		}
		name, isClass := strings.CutSuffix(file, ".class")
		if err != nil || !isClass {
			return err
		}
		code, err := fs.ReadFile(classes, file)
		if bytes.Contains(code, []byte("\x00\x04main")) && bytes.Contains(code, []byte("\x16([Ljava/lang/String;)V")) {
			mains = append(mains, strings.ReplaceAll(name, "/", "."))
		}
		return err
	})
	return mains
}
