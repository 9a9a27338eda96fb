package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	codes "modernc.org/sqlite/lib"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// ErrTracesLeft means that Erase deleted the database, but not every copy of
// it. After any other error of Erase, the data is as it was.
var ErrTracesLeft = text.New("store.traces-left")

// Erase deletes a closed folder's database, index, automatic copies, backups, damaged databases, list of engines and log.
// It refuses while another program has the database open, because the data
// would stay on the disk until that program ended.
func Erase(folder string, schema Schema) error {
	path := filepath.Join(folder, databaseName)
	if version, _ := versionAt(path); version > len(schema.Formats) {
		return ErrNewer
	}
	users := flock.New(filepath.Join(folder, usersLockName))
	defer func() { _ = users.Close() }()
	alone, err := users.TryLock()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && (!alone || isOpenElsewhere(path)):
		return text.New("store.erase-held", "folder", folder)
	case err == nil:
		// The rename is the one step at which the data goes.
		err = os.Rename(path, filepath.Join(folder, erasedName))
	}
	if isHeldOpen(err) {
		return text.New("store.erase-held", "folder", folder)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return text.Because(err, "store.erase-failed", "folder", folder)
	}
	if err := removeData(folder); err != nil {
		return text.Because(err, ErrTracesLeft.ID, "folder", folder)
	}
	return nil
}

// isOpenElsewhere finds programs that know SQLite's locks but not ours.
func isOpenElsewhere(path string) bool {
	db, err := connect(path, "mode=rw", "_pragma=locking_mode(EXCLUSIVE)")
	if err != nil {
		return false
	}
	defer func() { _ = db.Close() }()
	_, err = db.ExecContext(context.Background(), "PRAGMA busy_timeout = 200; BEGIN EXCLUSIVE; ROLLBACK")
	return primaryCode(err) == codes.SQLITE_BUSY
}

func removeData(folder string) error {
	entries, err := os.ReadDir(folder)
	err = errors.Join(err, os.RemoveAll(filepath.Join(folder, indexName)))
	for _, entry := range entries {
		if name := entry.Name(); dataName.MatchString(name) {
			path := filepath.Join(folder, name)
			if name == erasedName || entry.Type().IsRegular() {
				// Emptying it reaches a program that has it open without a lock, and a database behind a link.
				_ = os.Chmod(path, 0o600)
				err = errors.Join(err, os.Truncate(path, 0))
			}
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}
