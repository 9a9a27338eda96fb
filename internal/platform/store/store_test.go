package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func testSchema(later ...Format) Schema {
	first := Format{SQL("CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID")}
	return Schema{Formats: append([]Format{first}, later...)}
}

func openApp(t *testing.T, folder string) *Store {
	t.Helper()
	s := OpenForApp(folder, testSchema())
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func put(t *testing.T, s *Store, name, value string) error {
	return s.Write(t.Context(), func(tx *sql.Tx) error { return PutValue(t.Context(), tx, name, value) })
}

func get(t *testing.T, s *Store, name string) (value string) {
	t.Helper()
	must(t, s.Read(t.Context(), func(tx *sql.Tx) error { return GetValue(t.Context(), tx, name, &value) }))
	return value
}

func execute(t *testing.T, path, statements string) {
	t.Helper()
	db, err := connect(path)
	must(t, err)
	_, err = db.ExecContext(t.Context(), statements)
	must(t, errors.Join(err, db.Close()))
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// closedFolder returns a data folder with one value in it, and its database.
func closedFolder(t *testing.T) (folder, path string) {
	t.Helper()
	s := OpenForApp(t.TempDir(), testSchema())
	must(t, errors.Join(put(t, s, "name", "Morphy"), s.Close()))
	return s.Folder(), s.Path()
}

func TestFolderFollowsTabiyaHome(t *testing.T) {
	home := t.TempDir()
	t.Setenv("TABIYA_HOME", home)
	if got := Folder(); got != home {
		t.Errorf("Folder() = %q, want %q", got, home)
	}
	t.Setenv("TABIYA_HOME", "")
	if got := Folder(); filepath.Base(got) != "tabiya" || !filepath.IsAbs(got) {
		t.Errorf("default folder is %q", got)
	}
}

func TestDataSurvivesInAFolderWithAnAwkwardName(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "my #1 %20 échecs & more", "data")
	s := openApp(t, folder)
	must(t, errors.Join(put(t, s, "name", "Morphy"), s.Close()))
	if _, err := os.Stat(filepath.Join(folder, databaseName)); err != nil {
		t.Fatal(err)
	}
	if got := get(t, openApp(t, folder), "name"); got != "Morphy" {
		t.Errorf("got %q", got)
	}
}

func TestASecondAppCannotWriteButAToolCan(t *testing.T) {
	first := openApp(t, t.TempDir())
	second := openApp(t, first.Folder())
	if err := put(t, second, "name", "second"); !errors.Is(err, ErrInUse) {
		t.Fatalf("second app's write: %v", err)
	}
	tool, err := Open(first.Folder(), testSchema())
	must(t, err)
	must(t, errors.Join(put(t, tool, "name", "tool"), tool.Close()))
	if got := get(t, first, "name"); got != "tool" {
		t.Errorf("got %q", got)
	}
	must(t, first.Close())
	must(t, put(t, second, "name", "second"))
}

func TestAWriteWaitsForFewBatchesOfAnImport(t *testing.T) {
	app := openApp(t, t.TempDir())
	tool, err := Open(app.Folder(), testSchema())
	must(t, err)
	defer func() { _ = tool.Close() }()
	for name, importer := range map[string]*Store{"same process": app, "tool": tool} {
		const limit = 2000
		var batches atomic.Int64
		var stop atomic.Bool
		started, done := make(chan struct{}), make(chan error)
		go func() {
			var err error
			for err == nil && !stop.Load() && batches.Load() < limit {
				err = importer.WriteBulk(t.Context(), func(tx *sql.Tx) error {
					if batches.Add(1) == 1 {
						close(started)
					}
					return PutValue(t.Context(), tx, "batch", batches.Load())
				})
			}
			done <- err
		}()
		<-started
		must(t, put(t, app, "move", "e4"))
		stop.Store(true)
		must(t, <-done)
		if batches.Load() == limit {
			t.Errorf("%s: the move was saved only after the import", name)
		}
	}
}

func TestAFailedOrPanickingWriteLeavesNothing(t *testing.T) {
	s := openApp(t, t.TempDir())
	func() {
		defer func() { _ = recover() }()
		_ = s.Write(t.Context(), func(tx *sql.Tx) error {
			must(t, PutValue(t.Context(), tx, "half", "done"))
			panic("bug")
		})
	}()
	must(t, put(t, s, "name", "Morphy"))
	if got := get(t, s, "half"); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	for _, journal := range []string{"WAL", "DELETE"} {
		folder, path := closedFolder(t)
		execute(t, path, "PRAGMA journal_mode = "+journal+"; PRAGMA user_version = 999")
		before := contents(t, path)
		s := openApp(t, folder)
		_, toolErr := Open(folder, testSchema())
		for _, err := range []error{s.Health().Err, put(t, s, "a", "b"), Erase(folder, testSchema()), toolErr} {
			if !errors.Is(err, ErrNewer) {
				t.Errorf("%s: got %v, want ErrNewer", journal, err)
			}
		}
		must(t, s.Close())
		if files, _ := filepath.Glob(filepath.Join(folder, "*.db*")); len(files) != 1 || !bytes.Equal(before, contents(t, path)) {
			t.Errorf("%s: the data was touched: %v", journal, files)
		}
	}
}

func TestADamagedDatabaseIsSetAside(t *testing.T) {
	damages := map[string]func([]byte) []byte{
		"not a database": func([]byte) []byte { return bytes.Repeat([]byte("junk"), 2000) },
		"cut short":      func(data []byte) []byte { return data[:len(data)/2] },
		"zeroed pages":   func(data []byte) []byte { clear(data[4096:8192]); return data },
	}
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			folder, path := closedFolder(t)
			damaged := damage(contents(t, path))
			must(t, os.WriteFile(path, damaged, 0o600))
			tool, err := Open(folder, testSchema())
			must(t, err)
			if err := put(t, tool, "name", "Tal"); !isDamage(err) {
				t.Errorf("a tool's write got %v", err)
			}
			must(t, tool.Close())
			s := openApp(t, folder)
			must(t, s.Health().Err)
			if !bytes.Equal(contents(t, s.Health().SetAside), damaged) {
				t.Error("the damaged file was not kept as it was")
			}
			must(t, put(t, s, "name", "Tal"))
		})
	}
}

func TestAnotherProgramsDatabaseIsSetAside(t *testing.T) {
	folder := t.TempDir()
	execute(t, filepath.Join(folder, databaseName), "CREATE TABLE games (title)")
	if health := openApp(t, folder).Health(); health.Err != nil || health.SetAside == "" {
		t.Errorf("health: %+v", health)
	}
}

func TestManyToolsCanMakeTheSameNewFolderAtOnce(t *testing.T) {
	for range 10 {
		folder := filepath.Join(t.TempDir(), "new")
		var tools errgroup.Group
		for range 4 {
			tools.Go(func() error {
				s, err := Open(folder, testSchema())
				if err != nil {
					return err
				}
				return errors.Join(s.Health().Err, put(t, s, "name", "Tal"), s.Close())
			})
		}
		must(t, tools.Wait())
	}
}

func TestAReadOnlyDatabaseIsReadAndLaterWritten(t *testing.T) {
	folder, path := closedFolder(t)
	must(t, os.Chmod(path, 0o400))
	s := openApp(t, folder)
	if got := get(t, s, "name"); got != "Morphy" || put(t, s, "name", "Tal") == nil {
		t.Fatalf("read %q, or the write did not fail", got)
	}
	must(t, os.Chmod(path, 0o600))
	must(t, put(t, s, "name", "Tal"))
	if got := get(t, s, "name"); got != "Tal" {
		t.Errorf("got %q", got)
	}
}

func TestMigrationTakesABackupAndIsAllOrNothing(t *testing.T) {
	folder, _ := closedFolder(t)
	rename := `UPDATE settings SET value = '"Tal"';`

	broken := newStore(folder, testSchema(Format{SQL(rename), SQL("NOT SQL")}))
	if broken.reopen() == nil {
		t.Fatal("a broken migration passed")
	}
	must(t, broken.Close())
	old := openApp(t, folder)
	if got := get(t, old, "name"); got != "Morphy" {
		t.Errorf("after a failed migration: %q", got)
	}
	must(t, old.Close())

	next := newStore(folder, testSchema(Format{SQL(rename)}))
	must(t, next.reopen())
	defer func() { _ = next.Close() }()
	if got := get(t, next, "name"); got != "Tal" {
		t.Errorf("after the migration: %q", got)
	}
	backups, _ := filepath.Glob(filepath.Join(folder, backupPrefix+"*"))
	if len(backups) != 1 || !bytes.Contains(contents(t, backups[0]), []byte("Morphy")) {
		t.Errorf("backups: %v", backups)
	}
}

func TestEraseLeavesNoTraceAndSparesOtherFiles(t *testing.T) {
	folder, _ := closedFolder(t)
	for _, name := range []string{backupPrefix + "v1.db", damagedPrefix + "1.db-wal", draftName, logName} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("Morphy"), 0o600))
	}
	must(t, os.WriteFile(filepath.Join(folder, "tabiya.log-notes.txt"), []byte("mine"), 0o600))
	s := openApp(t, folder)
	must(t, put(t, s, "again", "Morphy"))
	must(t, errors.Join(s.Close(), Erase(folder, testSchema())))
	s = openApp(t, folder)

	if got := get(t, s, "name"); got != "" {
		t.Errorf("got %q", got)
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	for _, file := range files {
		if bytes.Contains(contents(t, file), []byte("Morphy")) {
			t.Errorf("%s still holds the data", file)
		}
	}
	if string(contents(t, filepath.Join(folder, "tabiya.log-notes.txt"))) != "mine" {
		t.Error("another file was changed")
	}
	must(t, put(t, s, "name", "Tal"))
}

func TestEraseChangesNothingWhileAnotherProgramHasTheDatabaseOpen(t *testing.T) {
	folder, path := closedFolder(t)
	for name, open := range map[string]func() io.Closer{
		"a tool": func() io.Closer {
			tool, err := Open(folder, testSchema())
			must(t, err)
			return tool
		},
		"a reader": func() io.Closer {
			db, err := connect(path, "mode=ro")
			must(t, err)
			_, err = formatVersion(db)
			must(t, err)
			return db
		},
	} {
		holder := open()
		if err := Erase(folder, testSchema()); !errors.Is(err, text.New("store.erase-held")) {
			t.Errorf("%s: got %v", name, err)
		}
		must(t, holder.Close())
		s := openApp(t, folder)
		if got := get(t, s, "name"); got != "Morphy" {
			t.Errorf("%s: got %q", name, got)
		}
		must(t, s.Close())
	}

	unlocked, err := os.Open(path)
	must(t, err)
	defer unlocked.Close()
	if err = Erase(folder, testSchema()); runtime.GOOS == "windows" {
		// There any open file is as good as locked.
		if !errors.Is(err, text.New("store.erase-held")) {
			t.Errorf("got %v", err)
		}
		return
	}
	must(t, err)
	if left, _ := io.ReadAll(unlocked); len(left) > 0 {
		t.Error("the data can still be read through an open file")
	}
}

func TestACancelledTransactionSaysSoWhateverItsWorkMeets(t *testing.T) {
	s := openApp(t, t.TempDir())
	for _, run := range []func(context.Context, func(*sql.Tx) error) error{s.Read, s.Write, s.WriteBulk} {
		ctx, cancel := context.WithCancel(t.Context())
		err := run(ctx, func(tx *sql.Tx) (err error) {
			for cancel(); err == nil; {
				_, err = tx.ExecContext(t.Context(), "SELECT 1")
			}
			return err
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
	must(t, put(t, s, "after", "kept"))
}
