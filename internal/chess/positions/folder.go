package positions

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Folder holds the files of an index. Several processes may use it at once, without locks: the worst
// that one can do to another is to have it build a block again.
type Folder string

const fileSuffix, draftSuffix = ".positions", ".tmp"

func nameOf(block int64) string { return fmt.Sprintf("%06d%s", block, fileSuffix) }

func (d Folder) path(block int64) string { return filepath.Join(string(d), nameOf(block)) }

// Open returns a block's file if it is of that version. The only error is [ErrStale].
func (d Folder) Open(block int64, version Version) (*File, error) {
	f, err := d.open(block)
	if err == nil && f.version() != version {
		f.Close()
		return nil, ErrStale
	}
	return f, err
}

func (d Folder) open(block int64) (f *File, err error) {
	file, err := os.Open(d.path(block))
	if err != nil {
		return nil, ErrStale
	}
	if info, err := file.Stat(); err == nil {
		f, _ = readFile(block, file, info.Size())
	}
	if f == nil {
		_ = file.Close()
		return nil, ErrStale
	}
	return f, nil
}

// Built is a block's file in memory.
type Built struct {
	*File
	folder  Folder
	content []byte
}

// Build makes a block's file, and asks only for the main lines that the stored one lacks.
func (d Folder) Build(block Block, mainLines MainLines) (Built, error) {
	old, _ := d.open(block.Number) // without it, every game is read
	if old != nil {
		defer old.Close()
	}
	content, err := build(block, old, mainLines)
	if err != nil {
		return Built{}, err
	}
	file, err := readFile(block.Number, bytes.NewReader(content), int64(len(content)))
	return Built{file, d, content}, err
}

// Save replaces the stored file. It does not wait for the disk, since the checksums find what a power
// cut spoils.
func (b Built) Save() error {
	if err := os.Mkdir(string(b.folder), 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	draft, err := os.CreateTemp(string(b.folder), "*"+draftSuffix)
	if err != nil {
		return err
	}
	_, err = draft.Write(b.content)
	if err = cmp.Or(err, draft.Close()); err == nil {
		err = os.Rename(draft.Name(), b.folder.path(b.block))
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// Discard removes a block's file, if it can.
func (d Folder) Discard(block int64) { _ = os.Remove(d.path(block)) }

// Prune removes the drafts that a kill left, and the files of all blocks but those that inUse gives.
func (d Folder) Prune(inUse func() ([]int64, error)) error {
	// Listing comes first, which spares a block that another process adds meanwhile.
	found, _ := os.ReadDir(string(d)) // there may be no index yet
	blocks, err := inUse()
	if err != nil {
		return err
	}
	wanted := make(map[string]bool, len(blocks))
	for _, block := range blocks {
		wanted[nameOf(block)] = true
	}
	for _, file := range found {
		if name := file.Name(); !wanted[name] && (strings.HasSuffix(name, fileSuffix) || strings.HasSuffix(name, draftSuffix)) {
			_ = os.Remove(filepath.Join(string(d), name)) // the next pruning tries again
		}
	}
	return nil
}
