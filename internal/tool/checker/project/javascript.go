package project

import (
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"dari/internal/text/phrase"
)

// module is a file of JavaScript, converted to CommonJS by itself, as the course's Babel does it. A bundler
// would refuse what Jest accepts, such as a stale import or an assignment to a constant that is never reached.
type module struct {
	Code     string       `json:"code"`
	Map      string       `json:"map"`
	IsModule bool         `json:"isModule"`
	Awaits   bool         `json:"awaits"` // at its top level
	Imports  []string     `json:"imports"`
	Mistake  *api.Message `json:"mistake"` // which counts only if the file is loaded

	source      string
	setsExports bool // as CommonJS does
}

// esbuild runs in our own memory, and takes some 4 KiB of stack for each bracket that is open.
const (
	mostBytesOfAModule  = 64 << 10
	mostBytesOfAProject = 8 << 20
)

// modulesIn converts the files, which are listed by their paths. What is over the limits is left to Node.
func modulesIn(dir string) map[string]module {
	modules, left := map[string]module{}, int64(mostBytesOfAProject)
	for _, folder := range []string{"src", "."} {
		for _, file := range sourcesIn(dir, folder, ".js", ".mjs", ".cjs") {
			info, err := os.Stat(filepath.Join(dir, file))
			if _, isDone := modules[file]; !isDone && err == nil && info.Size() <= min(left, mostBytesOfAModule) {
				modules[file], left = convert(textOf(dir, file)), left-info.Size()
			}
		}
	}
	return modules
}

// CommonJS has no await at the top level, so these stand in for it while esbuild is at work. Both are as tight
// as await, and neither can continue the line before.
const awaitMark, forAwaitMark = "!~-~-~", "__forAwait: for"

var (
	line          = regexp.MustCompile(`[^\r\n\x{2028}\x{2029}]*(?:\r\n|.|\n|$)`) // as JavaScript counts them
	endsInFor     = regexp.MustCompile(`\bfor\s*$`)
	staticImport  = regexp.MustCompile(`(?m)^(?:var import_\S+ = (?:__toESM\()?|__reExport\(\S+, )require\("([^"]+)"\)`)
	dynamicImport = regexp.MustCompile(`Promise\.resolve\(\)(\.then\(\(\) => __toESM\(require\(("[^"]+")\)\)\))`)
)

func convert(source string) module {
	built := toCommonJS(source)
	lines, awaits := line.FindAllString(source, -1), false
	for _, failure := range slices.Backward(built.Errors) {
		at := failure.Location
		if !strings.HasPrefix(failure.Text, "Top-level await") {
			continue
		}
		before, after := lines[at.Line-1][:at.Column], lines[at.Line-1][at.Column+at.Length:]
		lines[at.Line-1], awaits = before+awaitMark+after, true
		if endsInFor.MatchString(before) {
			lines[at.Line-1] = endsInFor.ReplaceAllString(before, forAwaitMark) + after
		}
	}
	if awaits {
		built = toCommonJS(strings.Join(lines, ""))
	}
	if len(built.Errors) > 0 {
		return module{source: source, Mistake: &built.Errors[0]}
	}
	var facts struct {
		Inputs map[string]struct{ Format string }
	}
	_ = json.Unmarshal([]byte(built.Metafile), &facts) // esbuild has just written it
	m := module{source: source, Awaits: awaits}
	m.Map, m.Code = string(built.OutputFiles[0].Contents), string(built.OutputFiles[1].Contents)
	m.IsModule = awaits || facts.Inputs["<stdin>"].Format == "esm"
	m.setsExports = facts.Inputs["<stdin>"].Format == "cjs" ||
		slices.ContainsFunc(built.Warnings, func(w api.Message) bool { return w.ID == "commonjs-variable-in-esm" })
	if awaits {
		m.Code = strings.NewReplacer(awaitMark, "await ", forAwaitMark, "for await").Replace(m.Code)
	}
	m.Code = dynamicImport.ReplaceAllString(m.Code, "require.prepare($2)$1")
	for _, found := range staticImport.FindAllStringSubmatch(m.Code, -1) {
		m.Imports = append(m.Imports, found[1])
	}
	return m
}

func toCommonJS(source string) api.BuildResult {
	return api.Build(api.BuildOptions{
		Stdin: &api.StdinOptions{Contents: source}, Outfile: "module.js", TsconfigRaw: "{}",
		Format: api.FormatCommonJS, Charset: api.CharsetUTF8, Metafile: true,
		Sourcemap: api.SourceMapExternal, SourcesContent: api.SourcesContentExclude,
		Define: map[string]string{"import.meta": "__importMeta"}, Supported: map[string]bool{"dynamic-import": false},
		Platform: api.PlatformNeutral,
	})
}

var onlyUnderJest = phrase.New(
	"%s: %s. 과제의 Jest에서는 동작하지만 node로는 실행되지 않습니다.",
	"%s %s. That works under the course's Jest, but node alone cannot run it.")

// refusedByNode links the modules by Node's stricter rules, and names the first thing that those forbid.
func refusedByNode(modules map[string]module, entry string, isTypeModule bool) []phrase.Phrase {
	var lock sync.Mutex
	var notes []phrase.Phrase
	note := func(file string, does phrase.Phrase) {
		lock.Lock()
		defer lock.Unlock()
		notes = append(notes, onlyUnderJest.With(file, does))
	}
	isESM := func(file string) bool { return modules[file].IsModule || isTypeModule && path.Ext(file) == ".js" }
	resolve := func(use api.OnResolveArgs) api.OnResolveResult {
		from, file := use.Importer, path.Join(path.Dir(use.Importer), use.Path)
		_, isModule := modules[file]
		isOwn := strings.HasPrefix(use.Path, ".")
		switch {
		case use.Kind == api.ResolveJSRequireCall:
			if isESM(from) {
				note(from, phrase.New("ES 모듈에서 require를 씁니다", "calls require in an ES module"))
			}
		case isOwn && path.Ext(file) == ".json" && use.With["type"] != "json":
			note(from, phrase.New(`JSON을 with { type: "json" } 없이 import합니다`, `imports JSON without with { type: "json" }`))
		case isOwn && !isModule && modules[file+".js"].source+modules[file+"/index.js"].source != "":
			note(from, phrase.New("import 경로 %s에 .js가 빠졌습니다", "imports %s, and leaves out its .js").With(use.Path))
		}
		return api.OnResolveResult{Path: file, Namespace: "own", External: !isOwn || !isModule}
	}
	linked := api.Build(api.BuildOptions{
		EntryPoints: []string{"./" + entry}, Bundle: true, Format: api.FormatESModule, TsconfigRaw: "{}",
		Plugins: []api.Plugin{{Name: "project", Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: "."}, func(use api.OnResolveArgs) (api.OnResolveResult, error) {
				return resolve(use), nil
			})
			build.OnLoad(api.OnLoadOptions{Filter: "."}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
				if modules[file.Path].setsExports && isESM(file.Path) {
					note(file.Path, phrase.New("ES 모듈에서 module.exports를 씁니다", "uses module.exports in an ES module"))
				}
				return api.OnLoadResult{Contents: new(modules[file.Path].source)}, nil
			})
		}}},
	})
	for _, failure := range linked.Errors {
		if at := failure.Location; strings.HasPrefix(failure.Text, "No matching export") {
			note(strings.TrimPrefix(at.File, "own:"), phrase.New("export되지 않은 %s을(를) import합니다",
				"imports %s, which is not exported").With(at.LineText[at.Column:at.Column+at.Length]))
		}
	}
	slices.SortFunc(notes, func(a, b phrase.Phrase) int { return strings.Compare(a.En, b.En) })
	return notes[:min(1, len(notes))]
}
