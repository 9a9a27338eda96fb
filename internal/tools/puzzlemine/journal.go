package main

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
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

// addLines writes the candidates of a game.
func (j *journal) addLines(game int, found []line.Line) error {
	var rows [][]string
	for _, whole := range found {
		rows = append(rows, []string{strconv.Itoa(game), whole.Start.FEN(), strings.Join(whole.UCI(), " ")})
	}
	return j.add(rows...)
}

// nextGame returns the number at which a journal of candidates carries on.
func (j *journal) nextGame() int {
	if len(j.rows) == 0 {
		return 0
	}
	return candidateOf(j.rows[len(j.rows)-1]).game + 1
}

func candidateOf(row []string) candidate {
	game, _ := strconv.Atoi(row[0])
	return candidate{puzzle.Puzzle{FEN: row[1], Moves: strings.Fields(row[2])}, game}
}

// readJournal returns the candidates in a file, with no rating or themes yet.
func (s *settings) readJournal(name string) (candidates []candidate, err error) {
	j, err := s.openJournal(name)
	if err != nil {
		return nil, err
	}
	defer j.close()
	for _, row := range j.rows {
		candidates = append(candidates, candidateOf(row))
	}
	return candidates, nil
}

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
