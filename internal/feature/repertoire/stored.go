package repertoire

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// The limits on one repertoire, and how many of its changes can be undone.
const (
	mostChapters = 5000
	mostBytes    = 4 << 20
	mostUndos    = 20
)

var errTooLarge = text.New("repertoire.cannot.grow", "chapters", mostChapters, "megabytes", mostBytes>>20)

// owner names a repertoire.
type owner struct {
	person int64
	side   term.Side
}

const ofOwner = " WHERE person = ?1 AND side = ?2"

type storedChapter struct {
	id  int64
	pgn string
}

func (o owner) texts(ctx context.Context, tx *sql.Tx) ([]storedChapter, error) {
	return store.Collect(ctx, tx, func(rows *sql.Rows, c *storedChapter) error { return rows.Scan(&c.id, &c.pgn) },
		"SELECT id, pgn FROM repertoire_chapters"+ofOwner+" ORDER BY id", o.person, o.side)
}

// game returns as much as can be read.
func (c storedChapter) game() *tree.Game {
	entry, _ := pgn.NewReader(strings.NewReader(c.pgn)).Next()
	return cmp.Or(entry.Game, tree.New(rules.Start()))
}

func (o owner) bookOf(texts []storedChapter) *book {
	chapters := make([]*chapter, len(texts))
	for i, stored := range texts {
		chapters[i] = &chapter{Game: stored.game(), id: stored.id}
	}
	return newBook(o.side, chapters)
}

// change edits the repertoire, and keeps what it takes to undo that. The id is 0 if nothing changed.
func (o owner) change(ctx context.Context, tx *sql.Tx, kind ChangeKind, edit func(*book) error) (done Change, err error) {
	texts, err := o.texts(ctx, tx)
	if err != nil {
		return done, err
	}
	b := o.bookOf(texts)
	before := b.size()
	if err := edit(b); err != nil {
		return done, err
	}
	done = Change{Kind: kind, Moves: max(b.size()-before, before-b.size())}
	former, grown, err := o.write(ctx, tx, texts, b.chapters)
	if err != nil || len(former) == 0 {
		return done, err
	}
	// A restore must lose nothing, and a removal is the way back under the limits.
	if kind != Restore && kind != Removal && (len(b.chapters) > mostChapters || grown > mostBytes) {
		return done, errTooLarge
	}
	encoded, _ := json.Marshal(former) // strings always encode
	err = tx.QueryRowContext(ctx, "INSERT INTO repertoire_changes (person, side, kind, former) VALUES (?, ?, ?, ?) RETURNING id",
		o.person, o.side, kind, string(encoded)).Scan(&done.ID)
	if err == nil {
		_, err = tx.ExecContext(ctx, "DELETE FROM repertoire_changes WHERE id IN (SELECT id FROM repertoire_changes"+ofOwner+" ORDER BY id DESC LIMIT -1 OFFSET ?3)",
			o.person, o.side, mostUndos)
	}
	return done, err
}

// write stores what differs between some texts and the chapters. It returns the texts that it replaced, and the new size.
func (o owner) write(ctx context.Context, tx *sql.Tx, texts []storedChapter, chapters []*chapter) (former map[int64]string, size int, err error) {
	former = map[int64]string{}
	for _, stored := range texts {
		former[stored.id] = stored.pgn
	}
	stays := map[int64]bool{}
	for _, c := range chapters {
		was := former[c.id]
		written := was
		if c.changed {
			written = pgn.Format(c.Game)
		}
		if size += len(written); written == was {
			delete(former, c.id)
			continue
		}
		if _, err := pgn.Parse(written); err != nil {
			return nil, 0, text.Because(err, "repertoire.cannot.write")
		}
		if c.id, err = o.put(ctx, tx, c.id, written); err != nil {
			return nil, 0, err
		}
		former[c.id], stays[c.id] = was, true
	}
	for id := range former {
		if !stays[id] && err == nil {
			_, err = o.put(ctx, tx, id, "")
		}
	}
	return former, size, err
}

// put stores a chapter, under a new id if it has none, or with no text deletes it.
func (o owner) put(ctx context.Context, tx *sql.Tx, id int64, written string) (_ int64, err error) {
	if written == "" {
		_, err = tx.ExecContext(ctx, "DELETE FROM repertoire_chapters WHERE id = ?", id)
		return id, err
	}
	err = tx.QueryRowContext(ctx, "INSERT OR REPLACE INTO repertoire_chapters (id, person, side, pgn) VALUES (nullif(?, 0), ?, ?, ?) RETURNING id",
		id, o.person, o.side, written).Scan(&id)
	return id, err
}

// lastChange is zero if there is none. Its id also tells one state of the repertoire from another.
func (o owner) lastChange(ctx context.Context, tx *sql.Tx) (last Change, err error) {
	err = tx.QueryRowContext(ctx, "SELECT id, kind FROM repertoire_changes"+ofOwner+" ORDER BY id DESC LIMIT 1", o.person, o.side).Scan(&last.ID, &last.Kind)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return last, err
}

func (o owner) undo(ctx context.Context, tx *sql.Tx, id int64) error {
	if last, err := o.lastChange(ctx, tx); err != nil || last.ID != id || id == 0 {
		return cmp.Or[error](err, text.New("repertoire.cannot.undo"))
	}
	var encoded []byte
	var former map[int64]string
	err := tx.QueryRowContext(ctx, "DELETE FROM repertoire_changes WHERE id = ? RETURNING former", id).Scan(&encoded)
	err = cmp.Or(err, json.Unmarshal(encoded, &former))
	for id, written := range former {
		if err == nil {
			_, err = o.put(ctx, tx, id, written)
		}
	}
	return err
}
