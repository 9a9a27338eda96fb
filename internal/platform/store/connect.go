package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// checkedSize is the largest database that is checked in full on opening. In a
// larger one that would slow the start, so damage is found when it is met.
const checkedSize = 8 << 20

// handles are the open connections. The writer is nil while the database can
// only be read, and both are nil while it cannot be opened at all.
type handles struct {
	reader, writer *sql.DB
	file           os.FileInfo
}

func (h handles) close() error {
	var err error
	// The writer goes last, so that it folds the write-ahead log into the file.
	for _, db := range []*sql.DB{h.reader, h.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return err
}

func connect(path string, options ...string) (*sql.DB, error) {
	// A URI's path starts with a slash even on Windows: file:///C:/...
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: strings.Join(append([]string{"_pragma=busy_timeout(5000)"}, options...), "&"),
	}
	return sql.Open("sqlite", address.String())
}

// connectUntouched opens an existing database without changing or creating any
// file that holds data.
func connectUntouched(path string) (*sql.DB, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		return connect(path, "mode=ro")
	}
	return connect(path, "mode=ro", "immutable=1")
}

// openReadOnly is the fallback for a read-only folder or a full disk.
func openReadOnly(path string, schema Schema) handles {
	reader, err := connectUntouched(path)
	if err != nil {
		return handles{}
	}
	if version, err := formatVersion(reader); err != nil || version != len(schema.Formats) {
		_ = reader.Close()
		return handles{}
	}
	return handles{reader: reader}
}

// refuseNewer looks before any connection that could write is made.
func refuseNewer(path string, schema Schema) error {
	if db, err := connectUntouched(path); err == nil {
		defer func() { _ = db.Close() }()
		if version, err := formatVersion(db); err == nil && version > len(schema.Formats) {
			return ErrNewer
		}
	}
	return nil
}

// openWritable opens, checks and migrates a database, creating it if need be.
func openWritable(path string, schema Schema) (h handles, err error) {
	if err := refuseNewer(path, schema); err != nil {
		return h, err
	}
	var size int64
	if info, err := os.Stat(path); err == nil {
		// SQLite would give its side files the same mode, and they would keep it.
		if info.Mode().Perm()&0o200 == 0 {
			return h, errReadOnly
		}
		size = info.Size()
	}
	defer func() {
		if err != nil {
			_ = h.close()
			h = handles{}
		}
	}()
	h.writer, err = connect(path, "_txlock=immediate", "_pragma=journal_mode(WAL)", "_pragma=synchronous(FULL)",
		"_pragma=foreign_keys(1)", "_pragma=cache_size(-16000)", "_pragma=journal_size_limit(16777216)")
	if err != nil {
		return h, err
	}
	h.writer.SetMaxOpenConns(1)
	if size <= checkedSize {
		if err = check(h.writer); err != nil {
			return h, err
		}
	}
	if err = migrate(h.writer, filepath.Dir(path), schema); err != nil {
		return h, err
	}
	if h.file, err = os.Stat(path); err != nil {
		return h, err
	}
	h.reader, err = connect(path, "_pragma=query_only(1)")
	return h, err
}

func check(db *sql.DB) error {
	var verdict string
	if err := db.QueryRowContext(context.Background(), "PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: %s", ErrDamaged, verdict)
	}
	return nil
}
