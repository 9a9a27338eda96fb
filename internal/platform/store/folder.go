package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"github.com/adrg/xdg"
)

// The files of the data folder.
const (
	databaseName      = "tabiya.db"
	indexName         = "tabiya-index" // a folder
	draftName         = "tabiya-unfinished.tmp"
	rescuedName       = "tabiya-rescued.tmp"
	erasedName        = "tabiya-erased.tmp"
	suspectName       = "tabiya-check.tmp"
	enginesName       = "tabiya-engines.json"
	logName           = "tabiya.log"
	ownerLockName     = "tabiya.lock"
	usersLockName     = "tabiya-open.lock"
	openingLockName   = "tabiya-opening.lock"
	turnLockName      = "tabiya-writing.lock"
	unpackingLockName = "tabiya-unpacking.lock"
	restoredName      = "tabiya-restored.tmp"
	forgetName        = "tabiya-forget.tmp"
	compactName       = "tabiya-compact.tmp"
	unpackedPattern   = "tabiya-unpacked-*.tmp"
	copyPrefix        = "tabiya-copy-"
	wholeSuffix       = "-rescued" // of a damaged database that lost no game
	backupPrefix      = "tabiya-backup-"
	damagedPrefix     = "tabiya-damaged-"
)

// TABIYA_HOME may be a folder with other things in it, so Tabiya's files are told by name.
var (
	dataName = regexp.MustCompile(
		`^tabiya(\.log(\.old)?|-engines\.json|((-backup-v\d.*|-damaged-\d.*)?\.db|-(unfinished|rescued|erased|check|forget|compact|restored)\.tmp)(-wal|-shm|-journal)?)$|` +
			copyName.String() + "|" + draftOfCopyName.String() + "|" + unpackedName.String())
	copyName        = regexp.MustCompile(`^tabiya-copy-\d{5}-[\d-]+\.tabiya$`)
	draftOfCopyName = regexp.MustCompile(`^\.tabiya-[0-9a-f]{16}$`)
	unpackedName    = regexp.MustCompile(`^tabiya-unpacked-\d+\.tmp(-wal|-journal)?$`)
	// supersededName is for the old databases that hold no game which is missed.
	supersededName = regexp.MustCompile(`^tabiya-(backup-v\d.*|damaged-\d.*-rescued(-\d+)?)\.db(-wal|-shm)?$`)
	otherName      = regexp.MustCompile(`^(tabiya-index|tabiya(-open|-opening|-writing|-unpacking)?\.lock|window\.json)$`)
)

// Folder returns the data folder: TABIYA_HOME, or else the platform's place
// for an app's data. It creates nothing.
func Folder() string {
	home := os.Getenv("TABIYA_HOME")
	if home == "" {
		return defaultFolder()
	}
	if absolute, err := filepath.Abs(home); err == nil {
		return absolute
	}
	return home
}

func defaultFolder() string { return filepath.Join(xdg.DataHome, "tabiya") }

// LogPath returns the log file of a data folder.
func LogPath(folder string) string { return filepath.Join(folder, logName) }

// EnginesPath returns the file that lists the computer's other engines. It is erased with the data, but is in no backup.
func EnginesPath(folder string) string { return filepath.Join(folder, enginesName) }

// makePrivate takes other accounts' rights to Tabiya's files away, and to the folder
// too unless it was chosen by the user and holds other things.
func makePrivate(folder string) {
	entries, err := os.ReadDir(folder)
	isDefault, shared := folder == defaultFolder(), err != nil
	for _, entry := range entries {
		switch name := entry.Name(); {
		case !isDefault && !dataName.MatchString(name) && !otherName.MatchString(name):
			shared = true
		case entry.Type()&fs.ModeSymlink == 0 || name == databaseName:
			keepToOwner(filepath.Join(folder, name))
		}
	}
	if !shared {
		keepToOwner(folder)
	}
}

// keepToOwner does what it can: not every file system has modes.
func keepToOwner(path string) {
	if info, err := os.Stat(path); err == nil && info.Mode()&0o077 != 0 && info.Mode()&fs.ModeSticky == 0 && runtime.GOOS != "windows" {
		_ = os.Chmod(path, info.Mode()&^0o077)
	}
}

func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// createDraft replaces whatever a killed process left.
func createDraft(path string) error {
	_, _ = os.Remove(path), os.Remove(path+"-journal")
	return createPrivate(path)
}

// unusedPath returns a path for a copy of the database that overwrites nothing.
func unusedPath(folder, prefix, suffix string) string {
	stem := filepath.Join(folder, prefix+time.Now().Format("20060102-150405")+suffix)
	path := stem + ".db"
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d.db", stem, n)
	}
}

// filesIn returns the paths of the files whose names match, in their order.
func filesIn(folder string, name *regexp.Regexp) (paths []string) {
	entries, _ := os.ReadDir(folder) // what cannot be listed cannot be used
	for _, entry := range entries {
		if name.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

func removeAll(paths []string) (err error) {
	for _, path := range paths {
		if failure := os.Remove(path); !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, failure)
		}
	}
	return err
}
