package book_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/docs"
)

func TestEveryGoNameInTheTablesIsDeclared(t *testing.T) {
	_, tables, _ := strings.Cut(docs.Requirements, "\n## ")
	names := regexp.MustCompile("`(\\w+)\\.([^`]*)`").FindAllStringSubmatch(tables, -1)
	require.NotEmpty(t, names)
	declared := map[string]map[string]bool{}
	for _, name := range names {
		if declared[name[1]] == nil {
			declared[name[1]] = declarations(t, name[1])
		}
		assert.True(t, declared[name[1]][name[2]], "%s is not declared", name[0])
	}
}

// declarations holds the names in a package of internal, with a method as Type.Method.
func declarations(t *testing.T, name string) map[string]bool {
	files, err := filepath.Glob("../../../game/" + name + "/*.go")
	require.NoError(t, err)
	declared := map[string]bool{}
	for _, file := range files {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		syntax, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		ast.Inspect(syntax, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.TypeSpec:
				declared[n.Name.Name] = true
			case *ast.ValueSpec:
				for _, value := range n.Names {
					declared[value.Name] = true
				}
			case *ast.FuncDecl:
				declared[receiver(n)+n.Name.Name] = true
				return false
			}
			return true
		})
	}
	return declared
}

func receiver(function *ast.FuncDecl) string {
	if function.Recv != nil {
		for node := range ast.Preorder(function.Recv.List[0].Type) {
			if name, isName := node.(*ast.Ident); isName {
				return name.Name + "."
			}
		}
	}
	return ""
}
