package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/platform/store/salvage"
)

const readPatience = 5 * time.Second

// handles are the open connections. The writer is nil while the database can
// only be read, and both are nil while it cannot be opened at all.
type handles struct {
	reader, writer *sql.DB
	// private keeps alive a copy in memory, which is read in place of the file.
	private *sql.Conn
	file    os.FileInfo
}

func (h handles) close() error {
	var err error
	if h.private != nil {
		err = h.private.Close()
	}
	// The writer goes last, so that it folds the write-ahead log into the file.
	for _, db := range []*sql.DB{h.reader, h.writer} {
		if db == nil {
			continue
		}
		err = errors.Join(err, db.Close())
		// A read under way keeps its connection, and the file must not be moved or read raw beside it.
		for began := time.Now(); db.Stats().OpenConnections > 0 && time.Since(began) < readPatience; {
			time.Sleep(time.Millisecond)
		}
	}
	return err
}

// closeUntouched closes a damaged database. SQLite folds the log into the file when
// the last connection closes, so the last is one that cannot write.
func (h handles) closeUntouched(path string) {
	if last, err := connect(path, "mode=ro"); err == nil {
		_, _ = formatVersion(last)
		defer func() { _ = last.Close() }()
	}
	_ = h.close()
}

func connect(path string, options ...string) (*sql.DB, error) {
	return sql.Open("sqlite", address(path, append([]string{"_pragma=busy_timeout(5000)"}, options...)...))
}

func address(path string, options ...string) string {
	// A URI's path starts with a slash even on Windows: file:///C:/...
	uri := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: strings.Join(options, "&"),
	}
	return uri.String()
}

func hasLog(path string) bool {
	log, err := os.Stat(path + "-wal")
	return err == nil && log.Size() > 0
}

// connectUntouched opens an existing database without changing or creating any
// file that holds data. It needs no room on the disk unless there is a log.
func connectUntouched(path string) (*sql.DB, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	// Even an empty log may mean that another process is about to write.
	if _, err := os.Stat(path + "-wal"); err == nil {
		db, err := connect(path, "mode=ro")
		if err != nil {
			return nil, err
		}
		if _, err := formatVersion(db); hasLog(path) || !isSystemFailure(err) {
			return db, nil
		}
		_ = db.Close()
	}
	return connect(path, "mode=ro", "immutable=1")
}

// versionAt gives the version in the header even when SQLite fails.
func versionAt(path string) (int, error) {
	db, err := connectUntouched(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = db.Close() }()
	version, err := formatVersion(db)
	if err != nil {
		_ = db.Close()
		if file, err := salvage.Open(path); err == nil {
			defer file.Close()
			version, _ = file.Version()
		}
	}
	return version, err
}

// openReadOnly is the fallback for a read-only folder or a full disk. Data that is
// damaged, or in an older format, is rescued and upgraded in memory.
func openReadOnly(path string, schema Schema, damaged bool) (h handles, loss Loss) {
	h.file, _ = os.Stat(path)
	if h.file == nil || h.file.Size() == 0 {
		return handles{}, loss
	}
	if version, err := versionAt(path); !damaged && err == nil && version == len(schema.Formats) {
		h.reader, _ = connectUntouched(path)
		return h, loss
	}
	var err error
	if h.reader, err = connect(rand.Text(), "mode=memory", "cache=shared", "_pragma=temp_store(MEMORY)"); err == nil {
		if h.private, err = h.reader.Conn(context.Background()); err == nil {
			loss, err = rescue(h.private, path, schema)
		}
	}
	if err != nil {
		_ = h.close()
		return handles{}, Loss{AtLeast: damaged}
	}
	return h, loss
}

// openWritable opens and upgrades a database, creating it if need be.
func openWritable(path string, schema Schema) (h handles, err error) {
	// SQLite would let everybody read a new database, and gives its side files the same mode.
	if err := createPrivate(path); err != nil && !errors.Is(err, fs.ErrExist) {
		return h, err
	}
	if h.file, err = os.Stat(path); err != nil {
		return handles{}, err
	}
	if h.file.Mode().Perm()&0o200 == 0 {
		return handles{}, fs.ErrPermission
	}
	h.writer, err = connect(path, "_txlock=immediate", "_pragma=journal_mode(WAL)", "_pragma=synchronous(FULL)",
		"_pragma=foreign_keys(1)", "_pragma=cache_size(-16000)", "_pragma=journal_size_limit(16777216)")
	if err == nil {
		h.writer.SetMaxOpenConns(1)
		err = migrate(h.writer, filepath.Dir(path), schema)
	}
	if err == nil {
		h.reader, err = connect(path, "mode=ro")
	}
	switch {
	case err == nil:
		return h, nil
	case isDamage(err):
		h.closeUntouched(path)
	default:
		_ = h.close()
	}
	return handles{}, err
}
