package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// largeFolder holds "name" and a value too large for the database to be checked at launch.
func largeFolder(t *testing.T, damage func([]byte)) (folder string, damaged []byte) {
	t.Helper()
	folder, path := closedFolder(t)
	execute(t, path, `INSERT INTO settings VALUES ('zlarge', '"' || hex(zeroblob(4200000)) || '"')`)
	damaged = contents(t, path)
	damage(damaged)
	must(t, os.WriteFile(path, damaged, 0o600))
	return folder, damaged
}

func garble(data []byte) { copy(data[4096*100:], bytes.Repeat([]byte{0xff}, 4096)) }

func readLarge(t *testing.T, s *Store) error {
	return s.Read(t.Context(), func(tx *sql.Tx) error { return GetValue(t.Context(), tx, "zlarge", new(string)) })
}

func TestDamageMetInALargeDatabaseIsRescuedWithItsLogAndNotWrittenTo(t *testing.T) {
	folder, damaged := largeFolder(t, garble)
	s := openApp(t, folder)
	reset := make(chan struct{})
	s.OnReset(func() { close(reset) })
	must(t, s.Write(t.Context(), func(tx *sql.Tx) error {
		return SQL(`UPDATE settings SET value = '"Keres!"' WHERE name = 'name'`)(t.Context(), tx)
	}))
	must(t, readLarge(t, s))
	<-reset
	if aside := s.Health().SetAside; !bytes.Equal(contents(t, aside), damaged) || !hasLog(aside) {
		t.Error("the damaged file and its log were not kept as they were")
	}
	if got := get(t, s, "name"); got != "Keres!" {
		t.Errorf("got %q", got)
	}
	must(t, put(t, s, "name", "Tal"))
}

func TestAToolFindsAZeroedPageInALargeDatabaseBeforeWriting(t *testing.T) {
	// SQLite's own check passes the last page of a long text.
	folder, damaged := largeFolder(t, func(data []byte) { clear(data[len(data)-4096:]) })
	tool, err := Open(folder, testSchema())
	must(t, err)
	if err := put(t, tool, "name", "Tal"); !isDamage(err) || !strings.Contains(err.Error(), "Start Tabiya") {
		t.Errorf("got %v", err)
	}
	must(t, tool.Close())
	if !bytes.Equal(contents(t, tool.Path()), damaged) {
		t.Error("the file was changed")
	}
}

func TestDamageThatAToolMetIsKnownToEveryProcess(t *testing.T) {
	folder, damaged := largeFolder(t, garble)
	tool, err := Open(folder, testSchema())
	must(t, err)
	must(t, readLarge(t, tool))
	if tool.Health().Loss == nil || get(t, tool, "name") != "Morphy" {
		t.Errorf("health: %+v", tool.Health())
	}
	must(t, tool.Close())

	tool, err = Open(folder, testSchema())
	must(t, err)
	if err := errors.Join(put(t, tool, "name", "Tal"), tool.Close()); !isDamage(err) {
		t.Errorf("the next tool got %v", err)
	}
	app := openApp(t, folder)
	if !bytes.Equal(contents(t, app.Health().SetAside), damaged) || isSuspect(folder) {
		t.Error("the app did not set the file aside as it was")
	}
}

func TestARescueThatWasKilledBetweenItsRenamesIsFinished(t *testing.T) {
	folder, path := closedFolder(t)
	must(t, os.Rename(path, filepath.Join(folder, rescuedName)))
	if got := get(t, openApp(t, folder), "name"); got != "Morphy" {
		t.Errorf("got %q", got)
	}
}

func TestANewerFormatIsLeftAloneEvenWhenDamaged(t *testing.T) {
	folder, path := closedFolder(t)
	execute(t, path, "PRAGMA user_version = 999")
	must(t, os.Truncate(path, 4096))
	if health := openApp(t, folder).Health(); !errors.Is(health.Err, ErrNewer) || health.SetAside != "" {
		t.Errorf("health: %+v", health)
	}
}
