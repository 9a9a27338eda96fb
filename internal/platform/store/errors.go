package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// ErrNotFound means that a game, or whatever else was asked for, is not stored.
var ErrNotFound = text.New("store.not-found")

// The reasons for which a data folder cannot be used.
var (
	ErrNewer   = text.New("store.newer")
	ErrDamaged = text.New("store.damaged")
	ErrInUse   = text.New("store.in-use")

	errClosed  = text.New("store.closed")
	errForeign = fmt.Errorf("%w: it is not Tabiya's", ErrDamaged)
)

// primaryCode returns SQLite's result code without its extension, or 0.
func primaryCode(err error) int { return extendedCode(err) & 0xff }

func extendedCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return 0
}

// IsOrphan reports a row that was refused because the row which it belongs to is gone.
func IsOrphan(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code() == codes.SQLITE_CONSTRAINT_FOREIGNKEY
}

func isDamage(err error) bool {
	code := primaryCode(err)
	return code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB || errors.Is(err, ErrDamaged)
}

// needsReopening reports a failure that lasts as long as the connection does,
// even when its cause has gone.
func needsReopening(err error) bool {
	code := primaryCode(err)
	return code == codes.SQLITE_READONLY || code == codes.SQLITE_CANTOPEN
}

// isSystemFailure reports trouble with the disk or the folder, and not with the data.
func isSystemFailure(err error) bool {
	_, onPath := errors.AsType[*fs.PathError](err)
	_, onLink := errors.AsType[*os.LinkError](err)
	code := primaryCode(err)
	return onPath || onLink || needsReopening(err) || code == codes.SQLITE_FULL || code == codes.SQLITE_IOERR
}

// explain names the folder and what to do, if the error is the disk's or the folder's.
func explain(err error, folder string) error {
	switch code := primaryCode(err); {
	case code == codes.SQLITE_FULL || extendedCode(err) == codes.SQLITE_IOERR_SHMSIZE || isDiskFull(err):
		return text.Because(err, "store.disk-full", "folder", folder)
	case needsReopening(err) || errors.Is(err, fs.ErrPermission) || isDiskReadOnly(err):
		return text.Because(err, "store.read-only", "folder", folder)
	case code == codes.SQLITE_BUSY:
		return text.Because(err, "store.busy", "folder", folder)
	case code == codes.SQLITE_IOERR:
		return text.Because(err, "store.disk-failed", "folder", folder)
	}
	return err
}

// explainOpening is explain for an error that can only be the store's own.
func explainOpening(err error, folder string) error {
	if isDamage(err) {
		return text.Because(err, "store.damaged-unrescued", "folder", folder)
	}
	err = explain(err, folder)
	if _, worded := errors.AsType[text.Message](err); worded || err == nil {
		return err
	}
	return text.Because(err, "store.cannot-open", "folder", folder)
}
