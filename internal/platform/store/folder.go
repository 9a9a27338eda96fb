package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
)

// The files of the data folder.
const (
	databaseName  = "tabiya.db"
	logName       = "tabiya.log"
	ownerLockName = "tabiya.lock"
	turnLockName  = "tabiya-writing.lock"
	backupPrefix  = "tabiya-backup-"
	damagedPrefix = "tabiya-damaged-"
)

// Folder returns the data folder: TABIYA_HOME, or else the platform's place
// for an app's data. It creates nothing.
func Folder() string {
	home := os.Getenv("TABIYA_HOME")
	if home == "" {
		return filepath.Join(xdg.DataHome, "tabiya")
	}
	if absolute, err := filepath.Abs(home); err == nil {
		return absolute
	}
	return home
}

// LogPath returns the log file of a data folder.
func LogPath(folder string) string { return filepath.Join(folder, logName) }

// unusedPath returns a path for a copy of the database that overwrites nothing.
func unusedPath(folder, prefix string) string {
	stem := filepath.Join(folder, prefix+time.Now().Format("20060102-150405"))
	path := stem + ".db"
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d.db", stem, n)
	}
}

// moveAside renames a database together with its write-ahead log, which may
// hold the latest games, and returns its new path.
func moveAside(database string) (string, error) {
	aside := unusedPath(filepath.Dir(database), damagedPrefix)
	// The log goes first: left behind, it would be applied to the new database.
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := os.Rename(database+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("set the damaged database aside: %w", err)
		}
	}
	return aside, nil
}

// removeCopies deletes the backups, the damaged databases and the log. It goes
// by name, because TABIYA_HOME may be a folder with other things in it.
func removeCopies(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, backupPrefix) || strings.HasPrefix(name, damagedPrefix) || strings.HasPrefix(name, logName) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
		}
	}
	return err
}
