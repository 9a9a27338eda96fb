package store

import (
	"errors"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// The reasons for which a data folder cannot be used.
var (
	ErrNewer   = errors.New("the data was written by a newer version of Tabiya")
	ErrDamaged = errors.New("the database is damaged")
	ErrInUse   = errors.New("another Tabiya window is using the data folder")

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
