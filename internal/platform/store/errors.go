package store

import (
	"errors"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// ErrNotFound means that a game, or whatever else was asked for, is not stored.
var ErrNotFound = text.New("store.not-found")

// The reasons for which a data folder cannot be used.
var (
	ErrNewer   = text.New("store.newer")
	ErrDamaged = errors.New("the database is damaged")
	ErrInUse   = text.New("store.in-use")

	errReadOnly = errors.New("the database is read-only")
	errClosed   = errors.New("the database is closed")
)

// primaryCode returns SQLite's result code without its extension, or 0.
func primaryCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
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
