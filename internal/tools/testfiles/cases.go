package testfiles

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// Case returns the path of one of the project's own cases, such as "pgn/plain.pgn".
func Case(tb testing.TB, name string) string {
	tb.Helper()
	return filepath.Join(Root(tb), "internal", "tools", "testfiles", "testdata", "cases", filepath.FromSlash(name))
}

var escape = regexp.MustCompile(`\\(?:[\\tnr]|u[0-9a-fA-F]{4})`)

// Cases returns the rows of one of the project's own tables, such as "fen.tsv", by column name.
func Cases(tb testing.TB, name string) []map[string]string {
	tb.Helper()
	data, err := os.ReadFile(Case(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	lines := strings.Split(strings.TrimRight(string(data), "\n"), "\n")
	columns := strings.Split(lines[0], "\t")
	var rows []map[string]string
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range strings.Split(line, "\t") {
			row[columns[i]] = escape.ReplaceAllStringFunc(cell, func(code string) string {
				r, _, _, _ := strconv.UnquoteChar(code, 0)
				return string(r)
			})
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		tb.Fatalf("%s has no rows", name)
	}
	return rows
}
