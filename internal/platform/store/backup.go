package store

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/store/salvage"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// BackupExtension ends the name of a backup.
const BackupExtension = "tabiya"

// A backup is a header and then the database, packed with Zstandard. The header is a frame that
// Zstandard skips, so any unpacker gives a plain SQLite file. Its layout never changes.
type header struct {
	Signature [24]byte
	Format    uint32
	// Length and Digest are those of the packed database, and Checksum is that of the fields above it.
	Length   int64
	Digest   [sha256.Size]byte
	Checksum uint32
}

const (
	signature  = files.BackupSignature
	headerSize = 72
)

func (h header) encode() []byte {
	copy(h.Signature[:], signature)
	encoded, _ := binary.Append(nil, binary.LittleEndian, h) // its fields have fixed sizes
	fields := encoded[:headerSize-crc32.Size]
	return binary.LittleEndian.AppendUint32(fields, crc32.ChecksumIEEE(fields))
}

// Progress is told how far a job has come, from 0 to 1.
type Progress func(done float64)

// BackUp writes the data as it stands at one moment to a private file. No write waits for it, and it
// needs no room in the data folder.
func (s *Store) BackUp(ctx context.Context, path string, progress Progress) error {
	if s.isOwnFile(path) {
		return text.New("backup.own-file", "file", path)
	}
	blank, err := s.isBlank(ctx)
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	return s.backUp(ctx, path, progress, func(written header) error {
		switch health := s.Health(); {
		case s.owner == nil && health.Loss != nil:
			// A nightly job must not replace a good backup with what is left of a damaged database.
			return cmp.Or[error](health.Err, ErrDamaged)
		case blank && isOtherBackup(path, written):
			// On a new computer it is easy to back up in place of restoring.
			return text.New("backup.nothing-stored", "file", path)
		}
		return nil
	})
}

func isOtherBackup(path string, written header) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	var old header
	return binary.Read(file, binary.LittleEndian, &old) == nil && string(old.Signature[:]) == signature && old.Digest != written.Digest
}

// backUp lets accept refuse the file before it gets its name.
func (s *Store) backUp(ctx context.Context, path string, progress Progress, accept func(header) error) error {
	var fileErr error // kept from Read, which would blame the data folder
	err := s.Read(ctx, func(tx *sql.Tx) error {
		fileErr = files.WritePrivate(path, func(file *os.File) error {
			written, err := pack(ctx, tx, file, progress)
			if err != nil {
				return err
			}
			return accept(written)
		})
		if isDamage(fileErr) {
			return fileErr
		}
		return nil
	})
	switch {
	case err == nil && fileErr == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case fileErr != nil && !isDamage(fileErr):
		return fileErr
	}
	return err
}

// isOwnFile knows the files of any data folder, in any case, since some file systems ignore that.
func (s *Store) isOwnFile(path string) bool {
	target, _ := os.Stat(path)
	if database, _ := os.Stat(s.Path()); os.SameFile(target, database) {
		return true
	}
	if real, err := filepath.EvalSymlinks(path); err == nil {
		path = real
	}
	name := strings.ToLower(filepath.Base(path))
	_, err := os.Lstat(filepath.Join(filepath.Dir(path), databaseName))
	return err == nil && (dataName.MatchString(name) || otherName.MatchString(name))
}

func pack(ctx context.Context, tx *sql.Tx, file *os.File, progress Progress) (h header, err error) {
	const packingShare = 0.8 // the rest of the time goes to the check
	if _, err := file.Seek(headerSize, io.SeekStart); err != nil {
		return h, err
	}
	digest := sha256.New()
	packer, err := zstd.NewWriter(io.MultiWriter(file, digest), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20))
	if err != nil {
		return h, err
	}
	sawBlank, err := copyPages(ctx, tx, packer, func(done float64) { progress(packingShare * done) })
	if err != nil {
		return h, err
	}
	if err := packer.Close(); err != nil {
		return h, err
	}
	if err := check(ctx, tx, sawBlank); err != nil {
		return h, err
	}
	version, err := formatVersion(tx)
	if err != nil {
		return h, err
	}
	end, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return h, err
	}
	h = header{Format: uint32(version), Length: end - headerSize, Digest: [sha256.Size]byte(digest.Sum(nil))}
	_, err = file.WriteAt(h.encode(), 0)
	return h, err
}

// copyPages writes the database without what is left in it of deleted rows. It reports a page of
// zeros that is in use, which may be damage.
func copyPages(ctx context.Context, tx *sql.Tx, w io.Writer, progress Progress) (sawBlank bool, err error) {
	var pages uint32
	if err := tx.QueryRowContext(ctx, "PRAGMA page_count").Scan(&pages); err != nil {
		return false, err
	}
	wiper := salvage.NewWiper(func(number uint32) (page []byte) {
		// A page that cannot be read fails again below.
		_ = tx.QueryRowContext(ctx, "SELECT data FROM sqlite_dbpage WHERE pgno = ?", number).Scan(&page)
		return page
	})
	rows, err := tx.QueryContext(ctx, "SELECT data FROM sqlite_dbpage")
	if err != nil {
		return false, err
	}
	defer func() { _ = rows.Close() }()
	page, blank := make([]byte, 0, salvage.PageSize), make([]byte, salvage.PageSize)
	for number := uint32(1); rows.Next(); number++ {
		var stored sql.RawBytes
		if err := rows.Scan(&stored); err != nil {
			return false, err
		}
		page = append(page[:0], stored...)
		if inUse := wiper.Wipe(number, page); inUse && bytes.Equal(page, blank) {
			sawBlank = true
		}
		if _, err := w.Write(page); err != nil {
			return false, err
		}
		if number%256 == 0 {
			progress(float64(number) / float64(pages))
		}
	}
	return sawBlank, rows.Err()
}
