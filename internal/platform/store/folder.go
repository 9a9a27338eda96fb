package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/adrg/xdg"
)

// The files of the data folder.
const (
	databaseName  = "tabiya.db"
	logName       = "tabiya.log"
	ownerLockName = "tabiya.lock"
	turnLockName  = "tabiya-writing.lock"
	usersLockName = "tabiya-open.lock"
	erasedSuffix  = "-erased"
	backupPrefix  = "tabiya-backup-"
	damagedPrefix = "tabiya-damaged-"
)

var dataName = regexp.MustCompile(`^tabiya(\.log(\.old)?|(-backup-.*|-damaged-.*)?\.db(-wal|-shm|-journal|-erased)?)$`)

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

// holdsData tells the names of the database, its copies and the log.
func holdsData(name string) bool { return dataName.MatchString(name) }
