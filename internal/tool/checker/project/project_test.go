package project_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit/katatest"
	"dari/internal/tool/checker/project"
)

func find(t *testing.T, paths string) (project.Project, error) {
	files := map[string]string{}
	for path := range strings.FieldsSeq(paths) {
		files[path] = "package app;"
	}
	t.Chdir(katatest.Folder(t, files))
	return project.Find(".")
}

func TestAProjectIsRecognisedByItsFiles(t *testing.T) {
	for paths, want := range map[string]string{
		"src/main/java/a/A.java tool.py package.json": "Java (src/main/java)",
		"src/main/java/a/A.java src/main/kotlin/A.kt": "Kotlin (src/main)",
		"a/b/package.json __MACOSX/b/package.json":    "Node (a/b/package.json)",
		"src/App.js src/model/Car.js":                 "Node (src/App.js)",
		"src/main.py data/q.txt":                      "Python (src/main.py)",
		"app/Main.java domain/model/Q.java":           "Java (.)",
		"src/Main.kt src/Old.java":                    "Kotlin (.)",
		"go.mod tools/main.py":                        "Go (go.mod)",
		"main.py ladder.py":                           "Python (main.py)",
		"ladder.py test_ladder.py":                    "Python (ladder.py)",
		"src/com/me/app/Main.java":                    "Java (.)",
		"model/Car.java view/View.java":               "Java (.)",
		"app/main.py node_modules/a/package.json":     "Python (app/main.py)",
	} {
		found, err := find(t, paths)
		require.NoError(t, err, paths)
		assert.Equal(t, want, filepath.ToSlash(found.String()))
	}
}

func TestNoProjectOrTwoAreNamedWithTheWayOut(t *testing.T) {
	for paths, want := range map[string]string{
		"":                               "The folder is empty.",
		"a.rb a/b/c/go.mod":              "The folder has: a, a.rb",
		"a.py b.py":                      "found 2 projects: Python (a.py), Python (b.py)",
		"go.mod main.py":                 "found 2 projects: Go (go.mod), Python (main.py)",
		"a/go.mod b/src/A.java b/go.mod": "found 2 projects",
	} {
		_, err := find(t, paths)
		assert.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, "give -- and the command")
	}
}

func TestAMissingToolIsNamed(t *testing.T) {
	found, err := find(t, "src/main/java/A.java")
	require.NoError(t, err)
	t.Setenv("PATH", "")

	_, err = found.Build(project.Workshop{})

	assert.EqualError(t, err, "a Java project needs javac, which is not on the PATH; install it, and try again")
}
