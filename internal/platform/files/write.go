package files

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Write writes a file, and replaces an earlier one only once the new one is whole. A new file
// honours the umask, an existing one keeps its mode, and a link is followed.
func Write(path string, write func(io.Writer) error) error {
	target, mode := followLinks(path), fs.FileMode(0o666)
	old, err := os.Stat(target)
	if err == nil {
		if mode = old.Mode(); !mode.IsRegular() {
			return text.New("files.not-replaceable", "file", path)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return writeFailure(path, err)
	}
	// The library's own draft is always private, whatever the umask says.
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(target), ".tabiya-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode.Perm())
	if err != nil {
		return writeFailure(path, err)
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if old != nil {
		_ = draft.Chmod(mode) // not every file system has modes
	}
	if err = write(draft); err == nil {
		err = draft.Sync()
	}
	if closing := draft.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = atomic.ReplaceFile(draft.Name(), target)
	}
	return writeFailure(path, err)
}

// WriteBytes is [Write] for bytes in hand. It makes the file's folder if need be.
func WriteBytes(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return writeFailure(path, err)
	}
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// followLinks also follows a link whose target does not exist yet.
func followLinks(path string) string {
	for range 40 {
		folder, name := filepath.Split(path)
		if real, err := filepath.EvalSymlinks(folder + "."); err == nil {
			folder = real + string(filepath.Separator)
		}
		target, err := os.Readlink(folder + name)
		if err != nil {
			return folder + name
		}
		if path = target; !filepath.IsAbs(target) {
			path = folder + target
		}
	}
	return path
}

func writeFailure(path string, err error) error {
	if err == nil {
		return nil
	}
	return text.Because(withoutPath(err), "files.unwritable", "file", path)
}
