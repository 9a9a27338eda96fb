package version

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Each line of testdata/api.txt is a promise to outside programs: lines may be added, but never changed or removed.
func TestPublicPackagesExportWhatIsPromised(t *testing.T) {
	text, err := os.ReadFile("testdata/api.txt")
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	exported := slices.Concat(exportsOf(t, "rules"), exportsOf(t, "engine"))
	for _, line := range promised {
		if !slices.Contains(exported, line) {
			t.Errorf("promised, but gone or changed: %s", line)
		}
	}
	for _, line := range exported {
		if !slices.Contains(promised, line) {
			t.Errorf("exported, but not in testdata/api.txt: %s", line)
		}
	}
}

// exportsOf describes each exported name of a top-level package in one line.
func exportsOf(t *testing.T, name string) (lines []string) {
	t.Helper()
	// Reading the folder makes the test cache notice changes to the package.
	if _, err := os.ReadDir(filepath.Join("..", "..", name)); err != nil {
		t.Fatal(err)
	}
	pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", openCompiled).Import("github.com/tabiya-chess/tabiya/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			lines = append(lines, describe(object)...)
		}
	}
	return lines
}

func openCompiled(path string) (io.ReadCloser, error) {
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, fmt.Errorf("go list %s: %w", path, err)
	}
	return os.Open(strings.TrimSpace(string(file)))
}

func describe(object types.Object) []string {
	short := (*types.Package).Name
	lines := []string{types.ObjectString(object, short)}
	switch object := object.(type) {
	case *types.Const:
		lines[0] += " = " + object.Val().String()
	case *types.TypeName:
		if structure, ok := object.Type().Underlying().(*types.Struct); ok {
			name := types.TypeString(object.Type(), short)
			lines[0] = fmt.Sprintf("type %s struct, comparable: %t", name, types.Comparable(structure))
			for field := range structure.Fields() {
				if field.Exported() {
					lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), types.TypeString(field.Type(), short)))
				}
			}
		}
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, types.ObjectString(method.Obj(), short))
			}
		}
	}
	return lines
}
