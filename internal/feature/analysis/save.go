package analysis

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	bookmarkName = "analysis"
	retryAfter   = 3 * time.Second
)

// bookmark is where the board was left, for the next launch.
type bookmark struct {
	GameID int64              `json:"gameId"`
	FEN    string             `json:"fen"`
	Path   []int              `json:"path"`
	Engine view.EngineOptions `json:"engine"`
}

// recall goes back to where the last run left the board. If it cannot, the start position will do.
func (b *Board) recall() {
	if b.recalled {
		return
	}
	b.recalled = true
	ctx, mark := b.config.Context, bookmark{Engine: b.engine}
	if b.config.Store.Read(ctx, func(tx *sql.Tx) error { return store.GetValue(ctx, tx, bookmarkName, &mark) }) != nil {
		return
	}
	b.setEngine(mark.Engine)
	if mark.GameID != 0 {
		if b.openGame(mark.GameID) == nil {
			b.doc.follow(mark.Path)
		}
	} else if start, _, err := rules.ParseFEN(mark.FEN); err == nil {
		b.doc = positionDocument(start)
	}
}

func loadDocument(ctx context.Context, tx *sql.Tx, gameID int64) (*document, error) {
	game, err := library.Load(ctx, tx, gameID)
	if err != nil {
		return nil, err
	}
	var source string
	if err := tx.QueryRowContext(ctx, `SELECT source FROM games WHERE id = ?`, gameID).Scan(&source); err != nil {
		return nil, err
	}
	d := newDocument(game, place{key: key{gameID: gameID}, original: source != "analysis"})
	d.played = source == "played"
	d.you, err = userSide(ctx, tx, gameID)
	return d, err
}

// save writes the edited documents, any that are waiting from before, and the bookmark.
func (b *Board) save(edited ...*document) {
	for _, d := range edited {
		if !slices.Contains(b.unsaved, d) {
			b.unsaved = append(b.unsaved, d)
		}
	}
	b.saveErr = nil
	b.unsaved = slices.DeleteFunc(b.unsaved, func(d *document) bool {
		err := b.write(d)
		if err != nil {
			b.saveErr = err
		}
		return err == nil
	})
	if len(edited) == 0 {
		_ = b.write(nil) // a lost bookmark is not worth a warning
	}
	if b.saveErr != nil && b.retry == nil {
		b.retry = time.AfterFunc(retryAfter, func() { _ = b.config.Faults.Run(b.saveAgain) }) // a panic is logged
	}
}

func (b *Board) saveAgain() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.retry = nil
	if len(b.unsaved) > 0 {
		b.save()
	}
	if b.saveErr == nil {
		b.config.Emit(view.EventAnalysisSaved, nil)
	}
	return nil
}

// write stores the bookmark and, in the same transaction, a document if it is given one.
func (b *Board) write(d *document) error {
	ctx := context.WithoutCancel(b.config.Context)
	mark := bookmark{GameID: b.doc.place.gameID, FEN: b.doc.game.Start.FEN(), Path: b.doc.path(), Engine: b.engine}
	var saved place
	err := b.config.Store.Write(ctx, func(tx *sql.Tx) (err error) {
		if d != nil {
			if saved, err = writeGame(ctx, tx, d.version); err != nil {
				return err
			}
		}
		if d == b.doc {
			mark.GameID = saved.gameID
		}
		return store.PutValue(ctx, tx, bookmarkName, mark)
	})
	if err == nil && d != nil {
		*d.place = saved
	}
	return err
}

// writeGame stores a game and returns its place. If the game that it was read
// from has gone, or that id now names another, it becomes a new one.
func writeGame(ctx context.Context, tx *sql.Tx, v version) (place, error) {
	saved := *v.place
	if saved.scratch {
		return saved, nil
	}
	err := checkStored(ctx, tx, saved.key)
	switch {
	case errors.Is(err, errGameChanged):
		saved.original = false
		saved.gameID, err = library.AddAnalysis(ctx, tx, v.game)
	case err == nil:
		err = library.Update(ctx, tx, saved.gameID, v.game)
	}
	if err != nil {
		return saved, err
	}
	saved.line = v.line
	if _, err := tx.ExecContext(ctx, `DELETE FROM reviews WHERE game_id = ? AND line != ?`, saved.gameID, saved.line); err != nil {
		return saved, err
	}
	// What cannot be read back must not replace what can.
	return saved, checkStored(ctx, tx, saved.key)
}

// discard removes the game that an undone edit added to the library. If that
// fails, the library merely keeps a game too many.
func (b *Board) discard(added *place) {
	ctx := b.config.Context
	err := b.config.Store.Write(ctx, func(tx *sql.Tx) error {
		if err := checkStored(ctx, tx, added.key); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM games WHERE id = ? AND source = 'analysis'`, added.gameID)
		return err
	})
	if err == nil {
		added.gameID = 0
	}
}
