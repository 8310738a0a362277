package project

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"strings"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/standin"
)

func (p Project) buildNode(shop Workshop) (Program, error) {
	if _, err := p.tool("node"); err != nil {
		return Program{}, err
	}
	entry := nodeEntry(p.Dir)
	if entry == "" {
		return Program{}, phrase.Errorf("package.json은 있지만 src/index.js도 src/App.js도 없습니다.\n%s",
			"there is a package.json, but no src/index.js and no src/App.js.\n%s", giveACommand)
	}
	library, err := shop.StandIn("node")
	if err != nil {
		return Program{}, err
	}
	whole, err := filepath.Abs(p.Dir)
	if err != nil {
		return Program{}, err
	}
	modules := filepath.Join(whole, "node_modules")
	program := Program{Command: []string{"node", entry}, Settings: append(library.RunSettings(),
		standin.Setting{Name: "KATA_NODE_PROJECT", Value: whole},
		standin.Setting{Name: "NODE_PATH", Value: modules, Separator: standin.PathSeparator},
	)}
	if strings.EqualFold(filepath.Base(entry), "App.js") {
		program.Command = []string{"node", filepath.Join(library.Folder, "start.mjs"), entry}
	}
	program.Files, err = manifestFor(textOf(p.Dir, "package.json"), textOf(p.Dir, entry))
	return program, err
}

func nodeEntry(dir string) string {
	var manifest struct{ Main string }
	_ = json.Unmarshal([]byte(textOf(dir, "package.json")), &manifest) // manifestFor reports a broken one
	for _, file := range []string{"src/index.js", "src/App.js", manifest.Main, "index.js", "App.js"} {
		if filepath.IsLocal(file) && strings.TrimSpace(textOf(dir, file)) != "" {
			return file
		}
	}
	return ""
}

var (
	moduleSyntax   = regexp.MustCompile(`(?m)^\s*(?:import|export)[\s{*"']`)
	commonJSSyntax = regexp.MustCompile(`\brequire\(|\bmodule\.exports\b`)
)

// manifestFor gives package.json the type that the code is written in. Jest takes either, whatever it says.
func manifestFor(text, code string) (map[string]string, error) {
	var manifest map[string]json.RawMessage
	if err := json.Unmarshal([]byte(strings.TrimPrefix(text, "\ufeff")), &manifest); err != nil || manifest == nil {
		return nil, phrase.Errorf("package.json이 올바른 JSON 객체가 아닙니다", "package.json is not a valid JSON object")
	}
	switch {
	case moduleSyntax.MatchString(code):
		manifest["type"] = []byte(`"module"`)
	case commonJSSyntax.MatchString(code):
		manifest["type"] = []byte(`"commonjs"`)
	}
	changed, err := json.Marshal(manifest)
	return map[string]string{"package.json": string(changed)}, err
}
