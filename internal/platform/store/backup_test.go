package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func unwatched(float64) {}

// withSecrets stores rows of many lengths, and deletes those that say SECRET.
func withSecrets(t *testing.T) *Store {
	s := openApp(t, t.TempDir())
	for _, script := range []string{`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 900)
		INSERT INTO settings SELECT i * 7919 % 1000, '"' || replace(hex(zeroblob(iif(i % 50, i % 90, 2000) + 1)), '00', iif(i % 3, 'SECRET', 'public')) || '"' FROM n`,
		"DELETE FROM settings WHERE value LIKE '%SECRET%'"} {
		must(t, s.Write(t.Context(), func(tx *sql.Tx) error { return SQL(script)(t.Context(), tx) }))
	}
	return s
}

// unpacked returns the bytes of a backup's database, having checked it.
func unpacked(t *testing.T, s *Store, path string, rows int) []byte {
	t.Helper()
	b, err := OpenBackup(t.Context(), path, s.schema)
	must(t, err)
	defer b.Close()
	u, err := s.Unpack(t.Context(), b, unwatched)
	must(t, err)
	defer u.Close()
	must(t, check(t.Context(), u.Tx, true))
	if names, err := Column[string](t.Context(), u.Tx, "SELECT name FROM settings"); len(names) != rows {
		t.Fatalf("%d rows, want %d: %v", len(names), rows, err)
	}
	return contents(t, u.path)
}

func TestABackupIsPrivateAndHoldsNoDeletedText(t *testing.T) {
	s, path := withSecrets(t), filepath.Join(t.TempDir(), "b")
	must(t, os.WriteFile(path, nil, 0o644))
	must(t, s.BackUp(t.Context(), path, unwatched))
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("its mode is %v", info.Mode())
	}
	if bytes.Contains(unpacked(t, s, path, 300), []byte("SECRET")) {
		t.Error("it holds deleted text")
	}
}

func TestABackupThatFailsLeavesTheOldFileAndNoOther(t *testing.T) {
	s, path := withSecrets(t), filepath.Join(t.TempDir(), "b")
	must(t, put(t, s, "long", strings.Repeat("x", 2<<20)))
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	ctx, cancel := context.WithCancel(t.Context())
	err := s.BackUp(ctx, path, func(float64) { cancel() })
	if left, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, context.Canceled) || len(left) != 1 || string(contents(t, path)) != "old" {
		t.Errorf("%v left %v", err, left)
	}
	if err := s.BackUp(t.Context(), s.Path(), unwatched); !errors.Is(err, text.New("backup.own-file")) {
		t.Errorf("over the database: %v", err)
	}
}

func TestOnlyAWholeBackupOpens(t *testing.T) {
	s, path := openApp(t, t.TempDir()), filepath.Join(t.TempDir(), "b")
	must(t, s.BackUp(t.Context(), path, unwatched))
	whole := contents(t, path)
	refused := func(data []byte, schema Schema, cause string) {
		t.Helper()
		must(t, os.WriteFile(path, data, 0o600))
		if _, err := OpenBackup(t.Context(), path, schema); !errors.Is(err, text.New("backup.refused-"+cause)) {
			t.Fatalf("%d bytes of %d: %v, want %s", len(data), len(whole), err, cause)
		}
	}
	for at := range whole {
		changed := slices.Clone(whole)
		changed[at] ^= 1 << (at % 8)
		refused(changed, s.schema, "damaged")
		refused(whole[:at], s.schema, map[bool]string{true: "foreign", false: "short"}[at == 0])
	}
	refused(append(whole, 0), s.schema, "damaged")
	refused(whole, Schema{}, "newer")
	refused([]byte(strings.Repeat("1. e4 e5 *\n", 20)), s.schema, "foreign")
	refused([]byte("SQLite format 3\x00"), s.schema, "database")
}

func TestOlderBackupsAreUpgraded(t *testing.T) {
	old, path := withSecrets(t), filepath.Join(t.TempDir(), "b")
	must(t, errors.Join(old.BackUp(t.Context(), path, unwatched), old.Close()))
	s, err := Open(old.folder, testSchema(Format{SQL("INSERT INTO settings VALUES ('new', '1')")}))
	must(t, err)
	defer s.Close()
	unpacked(t, s, path, 301)
	unpacked(t, s, filesIn(s.folder, upgradeBackupName)[0], 301)
}

func TestCopiesAreDailyAndBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openApp(t, t.TempDir())
		after := func(wait time.Duration, value string, want int) {
			t.Helper()
			if time.Sleep(wait); value != "" {
				must(t, put(t, s, "name", value))
			}
			if must(t, s.CopyDaily(t.Context())); len(s.Copies()) != want {
				t.Fatalf("%v, want %d", s.Copies(), want)
			}
		}
		after(0, "first", 1)
		after(time.Second, "the same day", 1)
		after(24*time.Hour, "", 2)
		after(24*time.Hour, "", 2)
		after(time.Second, "later that day", 3)
		for day := range 6 {
			after(24*time.Hour, fmt.Sprint(day), min(4+day, MostCopies))
		}
		must(t, os.Truncate(s.Copies()[1].Path, leastCopyBytes))
		after(24*time.Hour, "large", 2)
		must(t, errors.Join(s.Close(), Erase(s.folder, s.schema)))
		if len(s.Copies()) > 0 {
			t.Errorf("Erase left %v", s.Copies())
		}
	})
}

func TestForgettingLeavesNoTraceAndGivesTheSpaceBack(t *testing.T) {
	s := withSecrets(t)
	must(t, errors.Join(put(t, s, "name", "SECRET"), s.CopyDaily(t.Context()), put(t, s, "name", "public")))
	const missed = "tabiya-damaged-20260101-120000.db"
	for _, name := range []string{"tabiya-backup-v1-00000000.db", "tabiya-damaged-20260101-120000-rescued.db", "tabiya-unpacked-1.tmp", missed} {
		must(t, os.WriteFile(filepath.Join(s.folder, name), []byte("SECRET"), 0o600))
	}
	closing, cancel := context.WithCancel(t.Context())
	cancel()
	if err := s.Forget(closing); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	openings := s.Health().Openings
	tidied := make(chan error)
	go func() { tidied <- s.Tidy(t.Context()) }()
	for range 5 {
		must(t, put(t, s, "name", "a move"))
	}
	must(t, errors.Join(<-tidied, put(t, s, "name", "the last move")))

	size := 0
	for _, path := range filesIn(s.folder, dataName) {
		if data := contents(t, path); bytes.Contains(data, []byte("SECRET")) != (filepath.Base(path) == missed) {
			t.Errorf("%s is as it should not be", path)
		} else if !strings.HasSuffix(path, "-shm") {
			size += len(data)
		}
	}
	if copies := s.Copies(); len(copies) != 1 || bytes.Contains(unpacked(t, s, copies[0].Path, 301), []byte("SECRET")) {
		t.Errorf("the copies are %v", copies)
	}
	if size > 300_000 || s.Health().Openings != openings || get(t, s, "name") != "the last move" || len(filesIn(s.folder, supersededName)) > 0 {
		t.Errorf("%d bytes are left, and the health is %+v", size, s.Health())
	}
}
