package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
)

// shards is the families of a folder that datagen may still be adding to.
type shards struct {
	heldOut, training []*sample.Family
	read              map[string]bool
}

// readNew takes in the shards that have not been read yet. The first of all is held out.
func (s *shards) readNew(folder string) error {
	paths, err := filepath.Glob(filepath.Join(folder, "*"+sample.Extension))
	if err != nil || len(paths) < 2 {
		return errors.Join(fmt.Errorf("%s needs at least two shards from datagen", folder), err)
	}
	for _, path := range paths {
		if s.read[path] {
			continue
		}
		shard, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if len(shard)%len(sample.Family{}) != 0 {
			return fmt.Errorf("%s is not a whole number of families", path)
		}
		into := &s.training
		if len(s.read) == 0 {
			into = &s.heldOut
		}
		for record := range slices.Chunk(shard, len(sample.Family{})) {
			*into = append(*into, (*sample.Family)(record))
		}
		s.read[path] = true
	}
	return nil
}
