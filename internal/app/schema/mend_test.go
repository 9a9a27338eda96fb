package schema

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/store/salvage"
)

const pageSize = salvage.PageSize

// moreGames gives the tables interior, overflow and free pages. The deleted games must stay deleted.
const moreGames = `
	WITH RECURSIVE n(i) AS (SELECT 101 UNION ALL SELECT i + 1 FROM n WHERE i < 160)
	INSERT INTO games (id, source, added_at, result, white, black, date, plies, fingerprint)
	SELECT i, 'imported', i, '*', printf('%.100c', 'w'), 'b', '', 1, i FROM n;
	INSERT INTO game_texts SELECT id, printf('[Event "%d"]%s1. e4 {%.*c} *%s', id, char(10, 10), iif(id % 30, 300, 11000), 'x', char(10, 10))
	FROM games WHERE id > 100;
	DELETE FROM games WHERE id BETWEEN 122 AND 149`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func column(t *testing.T, s *store.Store, query string, args ...any) (values []string) {
	t.Helper()
	must(t, s.Read(t.Context(), func(tx *sql.Tx) (err error) {
		values, err = store.Column[string](t.Context(), tx, query, args...)
		return err
	}))
	return values
}

func open(t *testing.T, data []byte, schema store.Schema) *store.Store {
	t.Helper()
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "tabiya.db"), data, 0o600))
	s, err := store.Open(folder, schema)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// sample is a sound database, and what each of its pages holds.
type sample struct {
	data   []byte
	texts  []string
	pages  map[int]string
	counts []string
}

const textsQuery = "SELECT id || pgn FROM games JOIN game_texts ON game_id = id WHERE deleted_at IS NULL"

func rowCounts(t *testing.T, s *store.Store) (counts []string) {
	for _, table := range column(t, s, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name") {
		counts = append(counts, table+column(t, s, "SELECT ' ' || count(*) FROM "+table)[0])
	}
	return counts
}

// newSample writes its games in format 1, so that an upgraded one has rows without the later columns.
func newSample(t *testing.T, version int) (made sample) {
	released, err := os.ReadFile("../testdata/format-1.db")
	must(t, err)
	s := open(t, released, store.Schema{Formats: Current().Formats[:1]})
	must(t, s.Write(t.Context(), func(tx *sql.Tx) error { return store.SQL(moreGames)(t.Context(), tx) }))
	must(t, s.Close())
	s, err = store.Open(s.Folder(), store.Schema{Formats: Current().Formats[:version]})
	must(t, err)
	made.texts, made.pages = column(t, s, textsQuery), map[int]string{}
	for _, page := range column(t, s, `SELECT pageno || ' ' || iif(type = 'index', 'index', name) || '/' || pagetype
		FROM dbstat LEFT JOIN sqlite_schema USING (name)`) {
		var number int
		var kind string
		_, _ = fmt.Sscan(page, &number, &kind)
		made.pages[number] = kind
	}
	must(t, s.Close())
	made.data, err = os.ReadFile(s.Path())
	must(t, err)
	made.counts = rowCounts(t, open(t, made.data, Current()))
	return made
}

// rescue returns how many games are missing, having checked that none is altered or made up.
func (made sample) rescue(t *testing.T, damaged []byte) (s *store.Store, missing int) {
	t.Helper()
	s = open(t, damaged, Current())
	texts := column(t, s, textsQuery)
	for _, text := range texts {
		if !slices.Contains(made.texts, text) {
			t.Errorf("made up: %.40q", text)
		}
	}
	missing = len(made.texts) - len(texts)
	loss := s.Health().Loss
	if loss == nil && missing > 0 || loss != nil && (loss.Games > missing || loss.Games < missing && !loss.AtLeast) {
		t.Errorf("%d games are missing, and the loss is %+v", missing, loss)
	}
	if left, _ := os.ReadFile(s.Path()); loss != nil && !bytes.Equal(left, damaged) {
		t.Error("the damaged file was changed")
	}
	if dangling := column(t, s, `SELECT "table" FROM pragma_foreign_key_check`); len(dangling) > 0 {
		t.Errorf("rows without their parents in %v", dangling)
	}
	return s, missing
}

func TestAZeroedPageCostsOnlyTheRowsOnIt(t *testing.T) {
	for version := 1; version <= len(Current().Formats); version++ {
		made := newSample(t, version)
		for number := 1; number <= len(made.data)/pageSize; number++ {
			kind := made.pages[number]
			t.Run(fmt.Sprintf("format %d page %d %s", version, number, kind), func(t *testing.T) {
				damaged := slices.Clone(made.data)
				page := damaged[(number-1)*pageSize:][:pageSize]
				want := map[string]int{"game_texts/leaf": int(page[4]), "game_texts/overflow": 1}[kind]
				clear(page)
				s, missing := made.rescue(t, damaged)
				// A leaf may also hold a game whose deletion can still be undone.
				if loss := s.Health().Loss; missing > want || missing < want-1 || kind != "" && (loss == nil || loss.AtLeast) {
					t.Errorf("%d games are missing, want %d; the loss is %+v", missing, want, loss)
				}
				holdsNoRows := strings.HasPrefix(kind, "sqlite_schema") || strings.HasPrefix(kind, "index") || strings.HasSuffix(kind, "internal") ||
					kind == "people/leaf"
				if blank := column(t, s, "SELECT id FROM games WHERE plies < 0"); holdsNoRows && len(blank) > 0 {
					t.Errorf("catalogue rows were lost: %v", blank)
				}
				if counts := rowCounts(t, s); holdsNoRows && !slices.Equal(counts, made.counts) {
					t.Errorf("rows: %v, want %v", counts, made.counts)
				}
			})
		}
	}
}

func TestAFileCutShortKeepsWhatIsLeft(t *testing.T) {
	made := newSample(t, len(Current().Formats))
	for cut, most := range map[int]int{1: 1, 100: 1, pageSize: 13, 3*pageSize + 7: 26, len(made.data) / 2: 99, len(made.data) - 50: 99} {
		s, missing := made.rescue(t, made.data[:len(made.data)-cut])
		if s.Health().Loss == nil || missing > most {
			t.Errorf("cut by %d: %d games are missing, and the loss is %+v", cut, missing, s.Health().Loss)
		}
	}
}

func FuzzRescue(f *testing.F) {
	released, err := os.ReadFile("../testdata/format-1.db")
	if err != nil {
		f.Fatal(err)
	}
	for _, at := range []uint{103, 108, pageSize + 3, 3*pageSize - 90, 7*pageSize + 8} {
		f.Add(at, []byte{0xff, 0x7f, 0xff, 0xff, 0x81})
	}
	f.Fuzz(func(t *testing.T, at uint, junk []byte) {
		damaged := slices.Clone(released[:len(released)-1])
		copy(damaged[100+at%uint(len(damaged)-100):], junk)
		folder := t.TempDir()
		must(t, os.WriteFile(filepath.Join(folder, "tabiya.db"), damaged, 0o600))
		s := store.OpenForApp(folder, Current())
		defer s.Close()
		if health := s.Health(); health.Err != nil || health.SetAside == "" {
			t.Errorf("health: %+v", health)
		}
	})
}

func TestARescueDrawsOnTheLatestCopy(t *testing.T) {
	s := open(t, newSample(t, len(Current().Formats)).data, Current())
	must(t, s.CopyDaily(t.Context()))
	copied := s.Copies()[0].Path
	must(t, s.Write(t.Context(), func(tx *sql.Tx) error {
		return store.SQL(`DELETE FROM games WHERE id = 105;
			INSERT INTO games (id, source, added_at, result, white, black, date, plies) VALUES (200, 'imported', 0, '*', '', '', '', 0);
			INSERT INTO game_texts VALUES (200, '[Event "since the copy"]')`)(t.Context(), tx)
	}))
	made := sample{texts: column(t, s, textsQuery), counts: rowCounts(t, s)}
	leaves := column(t, s, "SELECT pageno FROM dbstat WHERE ncell > 0 AND name IN ('games', 'game_texts', 'people', 'settings', 'attempts', 'played_games', 'live_games')")
	must(t, s.Close())
	sound, err := os.ReadFile(s.Path())
	must(t, err)
	rescue := func(damaged []byte) (missing int, rescued *store.Store) {
		folder := t.TempDir()
		must(t, errors.Join(os.Link(copied, filepath.Join(folder, filepath.Base(copied))), os.WriteFile(filepath.Join(folder, "tabiya.db"), damaged, 0o600)))
		rescued = store.OpenForApp(folder, Current())
		t.Cleanup(func() { _ = rescued.Close() })
		must(t, rescued.Health().Err)
		texts := column(t, rescued, textsQuery)
		return len(slices.DeleteFunc(slices.Clone(made.texts), func(text string) bool { return slices.Contains(texts, text) })), rescued
	}
	var lost, fromCopy int
	for _, leaf := range leaves {
		number, _ := strconv.Atoi(leaf)
		damaged := slices.Clone(sound)
		clear(damaged[(number-1)*pageSize:][:pageSize])
		missing, rescued := rescue(damaged)
		loss, counts := rescued.Health().Loss, rowCounts(t, rescued)
		if loss.Games != missing || loss.AtLeast || missing == 0 && !slices.Equal(counts, made.counts) {
			t.Errorf("page %d: %d missing, the loss is %+v, and the rows are %v, want %v", number, missing, loss, counts, made.counts)
		}
		lost, fromCopy = lost+missing, fromCopy+loss.FromCopy
	}
	if lost != 1 || fromCopy < 20 {
		t.Errorf("%d games were lost and %d came back; only the one since the copy may be lost", lost, fromCopy)
	}
	for _, ruined := range [][]byte{nil, make([]byte, len(sound))} {
		if missing, rescued := rescue(ruined); missing != 1 || !rescued.Health().Loss.AtLeast {
			t.Errorf("with nothing readable, %d are missing and the loss is %+v", missing, rescued.Health().Loss)
		}
	}
}
