package programs

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// stored is the format of the file.
type stored struct {
	Chosen   string          `json:"chosen,omitempty"`
	Programs []storedProgram `json:"programs"`
}

type storedProgram struct {
	Path   string            `json:"path"`
	Name   string            `json:"name"`
	Values map[string]string `json:"values,omitempty"`
}

func (s *stored) find(path string) *storedProgram {
	if at := slices.IndexFunc(s.Programs, func(program storedProgram) bool { return program.Path == path }); at >= 0 {
		return &s.Programs[at]
	}
	return nil
}

func read(file string) (list stored, err error) {
	content, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(content, &list)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return stored{}, text.Because(err, "engines.list-unreadable", "file", file)
	}
	return list, nil
}

func write(file string, list stored) error {
	return files.WritePrivate(file, func(draft *os.File) error {
		encoder := json.NewEncoder(draft)
		encoder.SetIndent("", "  ")
		return encoder.Encode(list)
	})
}
