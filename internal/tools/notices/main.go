// Command notices writes the licences of everything that Tabiya's programs contain, on
// any platform, to the file named by its argument. Run it from the repository's root.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const preface = `Third-party notices for Tabiya

The opening names are Lichess's list, and the games that Tabiya learned from
are from the Lichess database (lichess.org). Both are in the public domain (CC0).

Tabiya and tabiya-cli contain the software and the font below. Some parts are
used on one platform only.
`

var licenceFile = regexp.MustCompile(`(?i)^(.+[-_.])?(licen[cs]e|copying|notice)([-_][^.]*)?(\.(md|txt))?$`)

// component is one piece of other people's work.
type component struct {
	name     string
	declared string   // the licence's name, where a manifest gives it
	files    []string // the licence texts
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: notices OUTPUT")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

func write(path string) error {
	modules, err := goModules()
	if err != nil {
		return err
	}
	packages, err := npmPackages("frontend")
	if err != nil {
		return err
	}
	text, err := render(slices.Concat(modules, packages))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o644)
}

func render(components []component) (string, error) {
	var out strings.Builder
	out.WriteString(preface)
	rule := strings.Repeat("=", 78)
	for _, c := range components {
		if c.declared == "" && len(c.files) == 0 {
			return "", fmt.Errorf("%s has no licence", c.name)
		}
		fmt.Fprintf(&out, "\n%s\n%s\n%s\n", rule, c.name, rule)
		if c.declared != "" {
			fmt.Fprintf(&out, "\nLicence: %s\n", c.declared)
		}
		for _, file := range c.files {
			text, err := os.ReadFile(file)
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&out, "\n%s\n", strings.Trim(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n"))
		}
	}
	return out.String(), nil
}

func licencesIn(dir string) []string {
	entries, _ := os.ReadDir(dir) // render reports a component that ends up with none
	var files []string
	for _, entry := range entries {
		if !entry.IsDir() && licenceFile.MatchString(entry.Name()) {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
	}
	return files
}
