package puzzle

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// needed are the columns that make a puzzle, in the order that parse takes them.
var needed = [...]string{"FEN", "Moves", "Rating", "Themes"}

// lichessColumns is where they stand in a file with no header.
var lichessColumns = [len(needed)]int{1, 2, 3, 7}

// layout is how a file's lines divide, and where the needed cells are.
type layout struct {
	separator rune
	columns   [len(needed)]int
	// width is the number of cells in the header, or 0 without one.
	width int
}

// findLayout tries a line as the header, and then as a first puzzle.
func findLayout(line string) (found *layout, err error) {
	for _, separator := range ",;\t|" {
		l := &layout{separator: separator, columns: lichessColumns}
		cells := l.split(line)
		if names := headings(cells); slices.Contains(names, "fen") && len(names) > 2 {
			l.width = len(cells)
			for i, name := range needed {
				if l.columns[i] = slices.Index(names, strings.ToLower(name)); l.columns[i] < 0 {
					return nil, text.New("puzzlefile.no-column", "name", name)
				}
			}
			return l, nil
		}
		if _, err := l.puzzle(cells); err == nil {
			return l, nil
		}
	}
	return nil, nil
}

func headings(cells []string) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = strings.ToLower(strings.TrimFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) }))
	}
	return names
}

// split reads one line by itself, so that a stray quote costs no other row.
func (l *layout) split(line string) []string {
	line = strings.TrimRight(line, "\r\n")
	cells := strings.Split(line, string(l.separator))
	if strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = l.separator, true, l.separator != '\t'
		cells, _ = reader.Read() // with lazy quotes any line is a record
		// A spreadsheet that expected another separator keeps the whole row in one cell.
		if len(cells) == 1 && len(cells[0]) < len(line) {
			return l.split(cells[0])
		}
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

func (l *layout) isHeader(cells []string) bool {
	return len(cells) > l.columns[0] && strings.EqualFold(cells[l.columns[0]], needed[0])
}

func (l *layout) puzzle(cells []string) (Puzzle, error) {
	if l.width > 0 && len(cells) > l.width && !isBlank(cells[l.width:]) {
		return Puzzle{}, text.New("puzzlefile.wide-row", "cells", len(cells), "columns", l.width)
	}
	var values [len(needed)]string
	for i, column := range l.columns {
		switch {
		case column < len(cells):
			values[i] = cells[column]
		case needed[i] != "Themes" || column > len(cells): // empty last cells may be left out
			return Puzzle{}, text.New("puzzlefile.short-row", "name", needed[i])
		}
	}
	return parse(values[0], values[1], values[2], values[3])
}

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
}
