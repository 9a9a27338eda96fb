package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/tools/job"
)

// journal remembers slow results in a file, one a line.
type journal struct {
	file  *os.File
	known map[string]float64
}

func openJournal(name string) (*journal, error) {
	folder := job.CacheFolder("humanmeasure")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	path := filepath.Join(folder, name+".tsv")
	file, err := os.OpenFile(path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o644)
	if err != nil {
		return nil, err
	}
	j := &journal{file, map[string]float64{}}
	text, err := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		key, number, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if value, err := strconv.ParseFloat(number, 64); err == nil {
			j.known[key] = value
		}
	}
	return j, err
}

// openOwnJournal opens a journal for results that hold only for this build of the opponent.
func openOwnJournal() (*journal, error) {
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(program)
	return openJournal(fmt.Sprintf("build-%x", sum[:8]))
}

// recall returns the result under a key, and works it out only if it is not there yet.
func (j *journal) recall(key string, work func() (float64, error)) (float64, error) {
	if value, ok := j.known[key]; ok {
		return value, nil
	}
	value, err := work()
	if err != nil {
		return 0, err
	}
	j.known[key] = value
	_, err = fmt.Fprintf(j.file, "%s\t%g\n", key, value)
	return value, err
}

func (j *journal) close() { _ = j.file.Close() }
