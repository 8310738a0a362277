package project

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"dari/internal/text/phrase"
)

// classFile is what matters of a compiled class; see chapter 4 of the JVM's specification. The classes are
// read, and not their sources, since a class need not be named after its file or its folder.
type classFile struct {
	name    string
	release int // of Java
	texts   map[int]string
	// The first is public static void main(String[]), and the second any other that a newer launcher starts.
	hasMain, hasShortMain bool
}

// classesIn reads the classes in a folder and in a jar, if there is one, but for Kotlin's own.
func classesIn(folder, jar string) (classes []classFile) {
	places := []fs.FS{os.DirFS(folder)}
	if archive, err := zip.OpenReader(jar); err == nil {
		defer archive.Close()
		places = append(places, archive)
	}
	for _, place := range places {
		// The compiler has just written them, so they can be read.
		_ = fs.WalkDir(place, ".", func(file string, _ fs.DirEntry, err error) error {
			if file == "kotlin" {
				return fs.SkipDir
			}
			if name, isClass := strings.CutSuffix(file, ".class"); isClass {
				code, _ := fs.ReadFile(place, file)
				classes = append(classes, readClass(strings.ReplaceAll(name, "/", "."), code))
			}
			return err
		})
	}
	return classes
}

// constantSizes has the size of each kind of constant but a text, by its tag.
var constantSizes = map[int]int{3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}

func readClass(name string, code []byte) classFile {
	rest := bytes.NewBuffer(code)
	number := func(size int) (n int) {
		for _, b := range rest.Next(size) {
			n = n<<8 | int(b)
		}
		return n
	}
	rest.Next(6)
	c := classFile{name: name, release: number(2) - 44, texts: map[int]string{}}
	for index, count := 1, number(2); index < count; index++ {
		if tag := number(1); tag == 1 {
			c.texts[index] = string(rest.Next(number(2)))
		} else if len(rest.Next(constantSizes[tag])) == 8 {
			index++ // a long or a double takes two places
		}
	}
	rest.Next(6)
	rest.Next(2 * number(2))
	const public, private, static = 1, 2, 8
	for range 2 { // the fields, and then the methods
		for range number(2) {
			flags, member := number(2), c.texts[number(2)]+c.texts[number(2)]
			takesWords := member == "main([Ljava/lang/String;)V"
			c.hasMain = c.hasMain || takesWords && flags&(public|static) == public|static
			c.hasShortMain = c.hasShortMain || (takesWords || member == "main()V") && flags&private == 0
			for range number(2) {
				rest.Next(2)
				rest.Next(number(4))
			}
		}
	}
	return c
}

// These reach what a class loader does not renew: the process's streams, environment, threads, hooks and defaults.
var sharedState = regexp.MustCompile(`^java/(?:lang/(?:Runtime|Thread|Process\w*|IO)|io/(?:FileDescriptor|Console|IO)|util/(?:Timer|logging/.*))$|` +
	`^(?:getenv|sleep|setDefault|setPropert(?:y|ies)|getProperties|clearProperty|getSystemClassLoader)$|^/dev/`)

func (c classFile) needsOwnProcess() bool {
	for _, text := range c.texts {
		if sharedState.MatchString(text) {
			return true
		}
	}
	return false
}

// packageName ends in a dot, unless it is empty.
func (c classFile) packageName() string { return c.name[:strings.LastIndex(c.name, ".")+1] }

// mainAmong prefers a class of a usual name, and then one whose main every launcher would start.
func mainAmong(classes []classFile, hasPreview bool) (classFile, error) {
	mains := slices.DeleteFunc(slices.Clone(classes), func(c classFile) bool {
		allowsShortMain := c.release >= 25 || c.release >= 21 && hasPreview
		return !c.hasMain && (!c.hasShortMain || !allowsShortMain)
	})
	prefer := func(isWanted func(classFile) bool) {
		if slices.ContainsFunc(mains, isWanted) {
			mains = slices.DeleteFunc(mains, func(c classFile) bool { return !isWanted(c) })
		}
	}
	usual := []string{"Application", "ApplicationKt"}
	// Beside another package's main, a Main is often the template's, or that of an earlier step.
	if !slices.ContainsFunc(mains, func(c classFile) bool { return c.packageName() != mains[0].packageName() }) {
		usual = append(usual, "Main", "MainKt")
	}
	for _, name := range usual {
		prefer(func(c classFile) bool { return c.name == c.packageName()+name })
	}
	prefer(func(c classFile) bool { return c.hasMain })
	switch len(mains) {
	case 0:
		return classFile{}, phrase.Errorf("public static void main(String[])이 있는 클래스가 없습니다",
			"no class has a public static void main(String[])")
	case 1:
		return mains[0], nil
	}
	var names []string
	for _, c := range mains {
		names = append(names, c.name)
	}
	return classFile{}, phrase.Errorf("main이 있는 클래스가 여럿입니다: %s\n%s", "several classes have a main: %s\n%s",
		some(names), giveACommand)
}
