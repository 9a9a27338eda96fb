package puzzle

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// known are the columns that make a puzzle, in the order that parse takes them.
var known = [...]string{"FEN", "Moves", "Rating", "Themes"}

const (
	needed = 2 // how many of them a file must have
	absent = -1
)

// A file with no header has Lichess's columns, or only the needed ones.
var lichessColumns, bareColumns = [len(known)]int{1, 2, 3, 7}, [len(known)]int{0, 1, absent, absent}

// layout is how a file's lines divide, and where the known cells are.
type layout struct {
	separator rune
	columns   [len(known)]int
	// width is the number of cells in the header, or 0 without one.
	width int
}

// findLayout tries a line as the header, and then as a first puzzle.
func findLayout(line string) (found *layout, err error) {
	for _, separator := range ",;\t|" {
		l := &layout{separator: separator, columns: lichessColumns}
		cells := l.split(line)
		if names := headings(cells); slices.Contains(names, "fen") && (len(names) > needed || slices.Contains(names, "moves")) {
			l.width = len(cells)
			for i, name := range known {
				if l.columns[i] = slices.Index(names, strings.ToLower(name)); l.columns[i] == absent && i < needed {
					return nil, text.New("puzzlefile.no-column", "name", name)
				}
			}
			return l, nil
		}
		if len(cells) == needed {
			l.columns = bareColumns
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
	return len(cells) > l.columns[0] && strings.EqualFold(cells[l.columns[0]], known[0])
}

func (l *layout) puzzle(cells []string) (Puzzle, error) {
	if l.width > 0 && len(cells) > l.width && !isBlank(cells[l.width:]) {
		return Puzzle{}, text.New("puzzlefile.wide-row", "cells", len(cells), "columns", l.width)
	}
	var values [len(known)]string
	for i, column := range l.columns {
		switch {
		case column == absent:
		case column < len(cells):
			values[i] = cells[column]
		case i < needed || !l.mayEndAt(len(cells), column):
			return Puzzle{}, text.New("puzzlefile.short-row", "name", known[i])
		}
	}
	return parse(values[0], values[1], values[2], values[3])
}

// mayEndAt reports whether a row that stops short of a column lacks only cells that may be empty.
// Otherwise it was cut off, perhaps among its moves.
func (l *layout) mayEndAt(end, column int) bool {
	for ; end < column; end++ {
		if !slices.Contains(l.columns[needed:], end) {
			return false
		}
	}
	return true
}

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
}
