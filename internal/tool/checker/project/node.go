package project

import (
	"encoding/base64"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/standin"
)

// nodeProject is what the stand-in's loader.cjs reads.
type nodeProject struct {
	Entry   string            `json:"entry"`
	IsApp   bool              `json:"isApp"`
	Modules map[string]module `json:"modules"`
}

type manifest struct{ Main, Type string }

func manifestIn(dir string) (found manifest, isValid bool) {
	text := []byte(strings.TrimPrefix(textOf(dir, "package.json"), "\ufeff"))
	_ = json.Unmarshal(text, &found) // a field of another type is left empty
	return found, json.Valid(text)
}

func (p Project) buildNode(shop Workshop) (Program, error) {
	if _, err := p.tool("node"); err != nil {
		return Program{}, err
	}
	settings, isValid := manifestIn(p.Dir)
	if !isValid && has(p.Dir, "package.json") {
		return Program{}, phrase.Errorf("package.json이 올바른 JSON 객체가 아닙니다", "package.json is not a valid JSON object")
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
	packages, err := filepath.Abs(filepath.Join(p.Dir, "node_modules"))
	if err != nil {
		return Program{}, err
	}
	modules := modulesIn(p.Dir)
	converted := nodeProject{entry, strings.EqualFold(filepath.Base(entry), "App.js"), map[string]module{}}
	for _, m := range modules {
		converted.Modules[base64.StdEncoding.EncodeToString([]byte(m.source))] = m
	}
	file := filepath.Join(shop.Out, "project.json")
	text, _ := json.Marshal(converted) // it has only plain values
	return Program{
		Command:  []string{"node", filepath.Join(library.Folder, "start.cjs"), file},
		Host:     []string{"node", filepath.Join(library.Folder, "host.cjs"), file},
		Settings: []standin.Setting{{Name: "NODE_PATH", Value: packages, Separator: standin.PathSeparator}},
		Notes:    refusedByNode(modules, entry, settings.Type == "module"),
	}, os.WriteFile(file, text, 0o666)
}

func nodeEntry(dir string) string {
	settings, _ := manifestIn(dir) // buildNode reports a broken one
	for _, file := range []string{"src/index.js", "src/App.js", settings.Main, "index.js", "App.js"} {
		if filepath.IsLocal(file) && strings.TrimSpace(textOf(dir, file)) != "" {
			return file
		}
	}
	return ""
}
