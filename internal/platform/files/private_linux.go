package files

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

func createDraft(path string) (draft *os.File, giveName func() error, err error) {
	if draft, err = os.OpenFile(filepath.Dir(path), os.O_WRONLY|unix.O_TMPFILE, 0o600); err != nil {
		return createNamedDraft(path) // FAT and NFS have no nameless files
	}
	return draft, func() error {
		if err := unix.Linkat(unix.AT_FDCWD, fmt.Sprint("/proc/self/fd/", draft.Fd()), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW); err != nil {
			return &fs.PathError{Op: "link", Path: path, Err: err}
		}
		return nil
	}, nil
}
