package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const dependencyFormat = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}	{{.Dir}}	{{$.Dir}}{{end}}{{end}}`

// goModules lists Go itself and the modules that are linked into either program.
func goModules() ([]component, error) {
	files := map[string][]string{}
	for _, system := range []string{"linux", "windows", "darwin"} {
		lines, err := goCommand([]string{"GOOS=" + system, "CGO_ENABLED=1"},
			"list", "-deps", "-pgo=off", "-tags", "desktop,production", "-f", dependencyFormat, ".", "./cmd/tabiya-cli")
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			if fields := strings.Split(line, "\t"); len(fields) == 3 {
				name, root, dir := fields[0], fields[1], fields[2]
				// A module may hold borrowed code, with its licence beside it.
				for ; len(dir) >= len(root); dir = filepath.Dir(dir) {
					files[name] = append(files[name], licencesIn(dir)...)
				}
			}
		}
	}

	toolchain, err := goCommand(nil, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := []component{{
		name:     "The Go standard library, " + toolchain[0],
		declared: "BSD-3-Clause",
		files:    licencesIn(toolchain[1]),
	}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		files[name] = slices.DeleteFunc(files[name], isSQLiteInventory)
		slices.Sort(files[name])
		modules = append(modules, component{name: name, files: slices.Compact(files[name])})
	}
	return modules, nil
}

// The SQLite driver reprints the licences of its whole module graph, much of
// which is in no program. The modules that are linked in get entries of their own.
func isSQLiteInventory(file string) bool {
	return strings.HasPrefix(filepath.Base(filepath.Dir(file)), "sqlite@") && filepath.Base(file) == "LICENSE-3RD-PARTY.md"
}

func goCommand(env []string, args ...string) (lines []string, err error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n"), nil
}

// npmPackages lists the packages that the lock file in dir does not mark as
// being for development only.
func npmPackages(dir string) ([]component, error) {
	text, err := os.ReadFile(filepath.Join(dir, "package-lock.json"))
	if err != nil {
		return nil, err
	}
	var lock struct {
		Packages map[string]struct {
			Version, License string
			Dev, DevOptional bool
		}
	}
	if err := json.Unmarshal(text, &lock); err != nil {
		return nil, fmt.Errorf("package-lock.json: %w", err)
	}
	var packages []component
	for _, path := range slices.Sorted(maps.Keys(lock.Packages)) {
		entry := lock.Packages[path]
		if path == "" || entry.Dev || entry.DevOptional {
			continue
		}
		const parent = "node_modules/"
		packages = append(packages, component{
			name:     path[strings.LastIndex(path, parent)+len(parent):] + " " + entry.Version,
			declared: entry.License,
			files:    licencesIn(filepath.Join(dir, path)),
		})
	}
	return packages, nil
}
