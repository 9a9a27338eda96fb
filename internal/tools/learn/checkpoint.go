package learn

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
)

// SaveCheckpoint writes a trainer's state, whole or not at all.
func SaveCheckpoint(path string, state any) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(state); err != nil {
		return err
	}
	return files.WriteBytes(path, data.Bytes())
}

// LoadCheckpoint reads into state what [SaveCheckpoint] wrote, and reports whether there was a file.
func LoadCheckpoint(path string, state any) (found bool, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(state); err != nil {
		return false, fmt.Errorf("%s: %w", path, err)
	}
	return true, nil
}
