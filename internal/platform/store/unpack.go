package store

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gofrs/flock"
	"github.com/klauspost/compress/zstd"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Backup is a file that has been found to be a whole backup, in a format that this version knows.
type Backup struct {
	path   string
	file   io.ReaderAt
	close  func()
	header header
	// plain is set for the copy that an upgrade takes, which is the database as it is.
	plain bool
}

// upgradeBackupName has the format, and the start of the file's digest.
var upgradeBackupName = regexp.MustCompile(`^` + backupPrefix + `v\d+-([0-9a-f]{8})\.db$`)

// OpenBackup reads a file through, and refuses it with the cause unless it is a whole backup. It may
// have been packed again, as for a mail.
func OpenBackup(ctx context.Context, path string, schema Schema) (*Backup, error) {
	b := &Backup{path: path}
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return nil, b.refusal("foreign")
	}
	var file *os.File
	if err == nil {
		file, err = os.Open(path)
	}
	if err == nil {
		b.file, b.close = file, func() { _ = file.Close() }
		if err = b.verify(ctx, info.Size(), schema); err == nil {
			return b, nil
		}
		b.Close()
	}
	if errors.Is(err, b.refusal("foreign")) {
		var packed *files.File
		if packed, err = files.Open(ctx, path, files.Backups); err == nil {
			return ReadBackup(ctx, packed, schema)
		}
	}
	if failure, onFile := errors.AsType[*fs.PathError](err); onFile {
		return nil, text.Because(failure.Err, "backup.unreadable", "file", path)
	}
	return nil, err
}

// ReadBackup is OpenBackup for a stream or a packed file, which it takes over.
func ReadBackup(ctx context.Context, from *files.File, schema Schema) (*Backup, error) {
	content, err := from.Backup()
	b := &Backup{path: from.Name, file: content, close: from.Close}
	if errors.Is(err, files.ErrBinary) || errors.Is(err, files.ErrEmptyZip) {
		err = b.refusal("foreign")
	} else if err == nil {
		err = b.verify(ctx, content.Size(), schema)
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// Close releases the file.
func (b *Backup) Close() { b.close() }

func (b *Backup) refusal(cause string) error {
	return text.New("backup.refused-"+cause, "file", b.path)
}

func (b *Backup) verify(ctx context.Context, size int64, schema Schema) error {
	head := make([]byte, min(size, headerSize))
	if _, err := io.ReadFull(io.NewSectionReader(b.file, 0, size), head); err != nil {
		return err
	}
	_, _ = binary.Decode(head, binary.LittleEndian, &b.header) // a short one is refused below
	sound := b.header.encode()
	named := upgradeBackupName.FindStringSubmatch(filepath.Base(b.path))
	isDatabase := bytes.HasPrefix(head, []byte("SQLite format 3\x00"))
	switch {
	case isDatabase && named != nil:
		b.plain, b.header = true, header{Length: size}
	case isDatabase:
		return b.refusal("database")
	case size < headerSize && size > 0 && strings.HasPrefix(signature, string(head[:min(len(head), len(signature))])):
		return b.refusal("short")
	case size < headerSize || !bytes.HasPrefix(head, []byte(signature)) && !bytes.Equal(head[len(signature):], sound[len(signature):]):
		return b.refusal("foreign")
	case !bytes.Equal(head, sound):
		return b.refusal("damaged")
	case int(b.header.Format) > len(schema.Formats):
		return b.refusal("newer")
	case size-headerSize < b.header.Length:
		return b.refusal("short")
	case size-headerSize > b.header.Length:
		return b.refusal("damaged")
	}
	digest := sha256.New()
	if _, err := io.Copy(digest, b.body(ctx, func(float64) {})); err != nil {
		return err
	}
	if sum := digest.Sum(nil); b.plain && named[1] != fmt.Sprintf("%x", sum[:4]) || !b.plain && !bytes.Equal(sum, b.header.Digest[:]) {
		return b.refusal("damaged")
	}
	return nil
}

func (b *Backup) body(ctx context.Context, progress Progress) io.Reader {
	start := int64(headerSize)
	if b.plain {
		start = 0
	}
	return &watchedReader{ctx, io.NewSectionReader(b.file, start, b.header.Length), progress}
}

type watchedReader struct {
	ctx      context.Context
	section  *io.SectionReader
	progress Progress
}

func (r *watchedReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	at, _ := r.section.Seek(0, io.SeekCurrent)
	r.progress(float64(at) / float64(max(r.section.Size(), 1)))
	return r.section.Read(p)
}

// Unpacked is a backup's database as a scratch file in a data folder.
type Unpacked struct {
	// Tx lasts until Close, and may write.
	Tx *sql.Tx

	db    *sql.DB
	path  string
	inUse *flock.Flock
}

// Unpack returns a backup's database in the store's format.
func (s *Store) Unpack(ctx context.Context, b *Backup, progress Progress) (*Unpacked, error) {
	u, err := b.unpack(ctx, s.folder, s.schema, progress)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), explain(err, s.folder))
	}
	if u.Tx, err = u.db.BeginTx(context.WithoutCancel(ctx), nil); err == nil {
		err = s.Read(ctx, func(tx *sql.Tx) error {
			ours, err := Columns(ctx, tx)
			if theirs, _ := Columns(ctx, u.Tx); err == nil && fmt.Sprint(ours) != fmt.Sprint(theirs) {
				return b.refusal("foreign")
			}
			return err
		})
	}
	if err != nil {
		u.Close()
		return nil, cmp.Or(ctx.Err(), err)
	}
	return u, nil
}

func (b *Backup) unpack(ctx context.Context, folder string, schema Schema, progress Progress) (u *Unpacked, err error) {
	sweep(folder)
	u = &Unpacked{inUse: flock.New(filepath.Join(folder, unpackingLockName))}
	defer func() {
		if err != nil {
			u.Close()
		}
	}()
	_ = u.inUse.RLock() // a folder that cannot be locked cannot be swept either
	file, err := os.CreateTemp(folder, unpackedPattern)
	if err != nil {
		return u, err
	}
	u.path = file.Name()
	if err := errors.Join(b.writeTo(ctx, file, progress), file.Close()); err != nil {
		return u, err
	}
	u.db, err = connect(u.path, "_pragma=locking_mode(EXCLUSIVE)", "_pragma=journal_mode(OFF)", "_pragma=synchronous(OFF)",
		"_pragma=foreign_keys(1)", "_pragma=trusted_schema(0)")
	if err != nil {
		return u, err
	}
	u.db.SetMaxOpenConns(1)
	version, err := formatVersion(u.db)
	switch {
	case isDamage(err) || err == nil && version < 1:
		return u, b.refusal("foreign")
	case err != nil:
		return u, err
	case version > len(schema.Formats):
		return u, b.refusal("newer")
	}
	return u, transact(ctx, u.db, func(tx *sql.Tx) error { return schema.upgradeFrom(version)(ctx, tx) })
}

func (b *Backup) writeTo(ctx context.Context, w io.Writer, progress Progress) error {
	body := b.body(ctx, progress)
	if !b.plain {
		unpacker, err := zstd.NewReader(body, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(8<<20))
		if err != nil {
			return err
		}
		defer unpacker.Close()
		body = unpacker
	}
	_, err := io.Copy(w, body)
	return err
}

// Close removes the scratch file.
func (u *Unpacked) Close() {
	if u.Tx != nil {
		_ = u.Tx.Commit() // without a journal there is no rolling back
	}
	if u.db != nil {
		_ = u.db.Close()
	}
	_, _ = os.Remove(u.path), u.inUse.Close()
}

// sweep removes the scratch files of killed processes.
func sweep(folder string) {
	left := filesIn(folder, unpackedName)
	if len(left) == 0 {
		return
	}
	unused := flock.New(filepath.Join(folder, unpackingLockName))
	defer func() { _ = unused.Close() }()
	if alone, _ := unused.TryLock(); alone {
		_ = removeAll(left)
	}
}

// Columns returns the names of every table's columns.
func Columns(ctx context.Context, tx *sql.Tx) (map[string][]string, error) {
	columns := map[string][]string{}
	_, err := Collect(ctx, tx, func(rows *sql.Rows, table *string) error {
		var column string
		err := rows.Scan(table, &column)
		columns[*table] = append(columns[*table], column)
		return err
	}, `SELECT s.name, c.name FROM main.sqlite_schema s, pragma_table_info(s.name, 'main') c WHERE s.type = 'table' AND s.name NOT LIKE 'sqlite%' ORDER BY s.name, c.cid`)
	return columns, err
}
