package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// The bounds on automatic copies. The latest is kept whatever its size.
const (
	MostCopies                    = 7
	leastCopyBytes, mostCopyBytes = 50_000_000, 500_000_000
)

// CopyBytes returns the room for automatic copies. Together with the copies from before upgrades, they
// may be as large as the database, which keeps the folder in proportion to the games.
func (s *Store) CopyBytes() int64 {
	sizeOf := func(path string) int64 {
		if info, err := os.Stat(path); err == nil {
			return info.Size()
		}
		return 0
	}
	room := sizeOf(s.Path())
	for _, path := range filesIn(s.folder, supersededName) {
		room -= sizeOf(path)
	}
	return min(max(room, leastCopyBytes), mostCopyBytes)
}

var errUnchanged = errors.New("nothing has changed since the last copy")

// Copy is an automatic backup in the data folder.
type Copy struct {
	Path string
	Size int64
	// Made is when the data was last known to be as the copy has it.
	Made time.Time
}

// Copies returns the automatic copies, the latest first.
func (s *Store) Copies() []Copy { return copiesIn(s.folder) }

// copiesIn goes by the number in a name, since the clock may have been wrong.
func copiesIn(folder string) (copies []Copy) {
	for _, path := range slices.Backward(filesIn(folder, copyName)) {
		if info, err := os.Stat(path); err == nil {
			copies = append(copies, Copy{path, info.Size(), info.ModTime()})
		}
	}
	return copies
}

// CopyDaily makes an automatic copy, unless there is one of today or nothing has changed since the last.
func (s *Store) CopyDaily(ctx context.Context) error {
	s.copying.Lock()
	defer s.copying.Unlock()
	if s.Health().Err != nil {
		return nil // that has its own warning
	}
	copies := s.Copies()
	if len(copies) == 0 {
		if blank, err := s.isBlank(ctx); blank || err != nil {
			return err
		}
	} else if made := copies[0].Made; made.Format(time.DateOnly) == time.Now().Format(time.DateOnly) || !s.writtenSince(made) {
		return nil
	}
	began, written := time.Now(), s.writeTimes()
	err := s.addCopy(ctx, func(made header) error {
		if len(copies) > 0 && holds(ctx, copies[0].Path, s.schema, made) {
			return errUnchanged
		}
		return nil
	})
	if errors.Is(err, errUnchanged) {
		// Dating it yesterday leaves today's copy to the first change.
		year, month, day := began.Date()
		s.checked, s.checkedWrites = began, written
		lastNight := time.Date(year, month, day, 0, 0, -1, 0, time.Local)
		return os.Chtimes(copies[0].Path, lastNight, lastNight)
	}
	size, room := int64(0), s.CopyBytes()
	for i, kept := range s.Copies() {
		if size += kept.Size; i >= MostCopies || i > 0 && size > room {
			err = errors.Join(err, os.Remove(kept.Path))
		}
	}
	return err
}

// writtenSince may also say yes to a write that changed nothing.
func (s *Store) writtenSince(made time.Time) bool {
	if !s.checked.IsZero() {
		made = s.checked
	}
	for i, written := range s.writeTimes() {
		// After the clock was put back, an old write would look new at every look.
		seen := written.After(time.Now()) && written.Equal(s.checkedWrites[i])
		if !seen && !written.Before(made.Add(-2*time.Second)) { // FAT keeps even seconds
			return true
		}
	}
	return made.After(time.Now())
}

// writeTimes are those of the database and its log, or zero for one that is empty.
func (s *Store) writeTimes() (times [2]time.Time) {
	for i, path := range []string{s.Path(), s.Path() + "-wal"} {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			times[i] = info.ModTime()
		}
	}
	return times
}

func holds(ctx context.Context, path string, schema Schema, written header) bool {
	latest, err := OpenBackup(ctx, path, schema)
	if err != nil {
		return false
	}
	defer latest.Close()
	return latest.header.Digest == written.Digest
}

func (s *Store) isBlank(ctx context.Context) (blank bool, err error) {
	if s.schema.Blank == "" {
		return false, nil
	}
	err = s.Read(ctx, func(tx *sql.Tx) error {
		queries, err := Column[string](ctx, tx, `SELECT printf('SELECT NOT EXISTS (SELECT 1 FROM "%w")', s.name)
			FROM sqlite_schema s, pragma_table_info(s.name) c WHERE s.type = 'table' AND c.name = 'person'`)
		for _, query := range append(queries, s.schema.Blank) {
			if err = cmp.Or(err, tx.QueryRowContext(ctx, query).Scan(&blank)); !blank {
				break
			}
		}
		return err
	})
	return blank, err
}

func (s *Store) addCopy(ctx context.Context, accept func(header) error) error {
	number, began := 0, time.Now()
	if copies := s.Copies(); len(copies) > 0 {
		_, _ = fmt.Sscanf(filepath.Base(copies[0].Path), copyPrefix+"%d", &number) // copyName has matched
	}
	_ = removeAll(filesIn(s.folder, draftOfCopyName))
	path := filepath.Join(s.folder, fmt.Sprintf("%s%05d-%s.%s", copyPrefix, number+1, began.Format(time.DateOnly), BackupExtension))
	if err := s.backUp(ctx, path, func(float64) {}, accept); err != nil {
		return err
	}
	s.checked = time.Time{}
	return os.Chtimes(path, began, began)
}
