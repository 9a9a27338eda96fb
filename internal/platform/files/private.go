package files

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// WritePrivate is [Write] for a file that only its owner may read. Where the file system allows, the
// draft has no name until it is whole, so that not even a kill leaves part of it behind. Elsewhere
// the next write of the same file removes what a kill left.
func WritePrivate(path string, write func(*os.File) error) error {
	target := followLinks(path)
	if old, err := os.Stat(target); err == nil && !old.Mode().IsRegular() {
		return text.New("files.not-replaceable", "file", path)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return writeFailure(path, err)
	}
	folder, name := filepath.Split(target)
	draftPath := folder + fmt.Sprintf(".tabiya-%.8x", sha256.Sum256([]byte(name)))
	_ = os.Remove(draftPath)
	draft, giveName, err := createDraft(draftPath)
	if err != nil {
		return writeFailure(path, err)
	}
	defer func() { _, _ = draft.Close(), os.Remove(draftPath) }()
	for _, step := range []func() error{
		func() error { return write(draft) }, draft.Sync, giveName, draft.Close, func() error { return atomic.ReplaceFile(draftPath, target) },
	} {
		if err := step(); err != nil {
			if _, onFile := errors.AsType[*fs.PathError](err); onFile {
				return writeFailure(path, err)
			}
			return err
		}
	}
	return nil
}

func createNamedDraft(path string) (draft *os.File, giveName func() error, err error) {
	draft, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	return draft, func() error { return nil }, err
}
