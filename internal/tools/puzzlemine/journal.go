package main

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
)

// journal is a CSV file in the cache folder that only grows.
type journal struct {
	file *os.File
	rows [][]string // those that it had when opened
}

func (s *settings) openJournal(name string) (*journal, error) {
	if err := os.MkdirAll(s.cache, 0o750); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(filepath.Join(s.cache, name), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(file).ReadAll()
	return &journal{file, rows}, err
}

func (j *journal) add(rows ...[]string) error { return csv.NewWriter(j.file).WriteAll(rows) }

func (j *journal) close() { _ = j.file.Close() }

// remembered returns a test that is made only once for each puzzle. It gives a fault, or "" for none.
func (j *journal) remembered(test func(puzzle.Puzzle) (string, error)) func(puzzle.Puzzle) (string, error) {
	faults := map[[2]string]string{}
	for _, row := range j.rows {
		faults[[2]string(row)] = row[2]
	}
	return func(p puzzle.Puzzle) (fault string, err error) {
		key := [2]string{p.FEN, strings.Join(p.Moves, " ")}
		if fault, known := faults[key]; known {
			return fault, nil
		}
		if fault, err = test(p); err != nil {
			return "", err
		}
		faults[key] = fault
		return fault, j.add(append(key[:], fault))
	}
}
