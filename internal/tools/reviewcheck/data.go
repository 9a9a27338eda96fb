package main

import (
	"compress/gzip"
	"encoding/csv"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// readRows returns the given columns of the first rows that pass a test, after skipping some.
func (s *settings) readRows(name string, separator rune, columns []string, wanted func(row []string) bool) ([][]string, error) {
	file, err := os.Open(filepath.Join(s.data, name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	table := csv.NewReader(unzipped)
	table.Comma = separator
	header, err := table.Read()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var rows [][]string
	for len(rows) < s.skip+s.count {
		record, err := table.Read()
		if err == io.EOF {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		var row []string
		for _, column := range columns {
			index := slices.Index(header, column)
			if index < 0 {
				return nil, fmt.Errorf("%s has no column %s", name, column)
			}
			row = append(row, record[index])
		}
		if wanted(row) {
			rows = append(rows, row)
		}
	}
	return rows[min(s.skip, len(rows)):], nil
}

func (s *settings) readGames() ([]line.Line, error) {
	rows, err := s.readRows("human-games.tsv.gz", '\t', []string{"moves"}, func([]string) bool { return true })
	if err != nil {
		return nil, err
	}
	games := make([]line.Line, len(rows))
	for i, row := range rows {
		games[i].Start = rules.Start()
		parsed, err := line.Parse(rules.Start(), strings.Fields(row[0]))
		if games[i].Moves = parsed.Moves; err != nil {
			return nil, err
		}
	}
	return games, nil
}

// puzzle is a game of one losing move, with Lichess's answer to it.
type puzzle struct {
	id             string
	game           line.Line
	answer, themes []string
}

// readPuzzles returns puzzles that are not mates. The hash of the id picks two twelfths to
// tune on and another to report on.
func (s *settings) readPuzzles() ([]puzzle, error) {
	const buckets, reported = 12, 2
	rows, err := s.readRows("puzzles.csv.gz", ',', []string{"PuzzleId", "FEN", "Moves", "Themes"}, func(row []string) bool {
		bucket := crc32.ChecksumIEEE([]byte(row[0])) % buckets
		return row[3] != "" && !strings.Contains(row[3], "mate") && (s.tuning && bucket < reported || !s.tuning && bucket == reported)
	})
	if err != nil {
		return nil, err
	}
	puzzles := make([]puzzle, len(rows))
	for i, row := range rows {
		start, _, err := rules.ParseFEN(row[1])
		if err != nil {
			return nil, fmt.Errorf("puzzle %s: %w", row[0], err)
		}
		written := strings.Fields(row[2])
		parsed, err := line.Parse(start, written)
		moves := parsed.Moves
		if err != nil || len(moves) < 2 {
			return nil, fmt.Errorf("puzzle %s has no losing move and answer", row[0])
		}
		puzzles[i] = puzzle{row[0], line.Line{Start: start, Moves: moves[:1]}, written[1:], strings.Fields(row[3])}
	}
	return puzzles, nil
}
