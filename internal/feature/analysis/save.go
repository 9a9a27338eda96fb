package analysis

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

const bookmarkName = "analysis"

// bookmark is where the board was left, for the next launch. It is stored.
type bookmark struct {
	GameID int64        `json:"gameId"`
	FEN    string       `json:"fen"`
	Path   []int        `json:"path"`
	Engine storedEngine `json:"engine"`
}

type storedEngine struct {
	On    bool `json:"on"`
	Lines int  `json:"lines"`
}

// recall goes back to where the last run left the board. If it cannot, the start position will do.
func (b *Board) recall() {
	mark := bookmark{Engine: storedEngine(b.engine)}
	if b.recalled {
		return
	}
	if b.recalled = true; b.env.Recall(bookmarkName, &mark) != nil {
		return
	}
	b.setEngine(EngineOptions(mark.Engine))
	if mark.GameID != 0 {
		if b.openGame(mark.GameID) == nil {
			b.doc.follow(mark.Path)
		}
	} else if start, _, err := rules.ParseFEN(mark.FEN); err == nil {
		b.doc = positionDocument(start)
	}
}

func (b *Board) remember(ctx context.Context, tx *sql.Tx, gameID int64) error {
	return b.env.Remember(ctx, tx, bookmarkName, bookmark{gameID, b.doc.game.Start.FEN(), b.doc.path(), storedEngine(b.engine)})
}

func (b *Board) saveBookmark() {
	if b.recalled {
		// A lost bookmark is not worth a warning.
		_ = b.env.Save(func(ctx context.Context, tx *sql.Tx) error { return b.remember(ctx, tx, b.doc.place.gameID) })
	}
}

func (b *Board) loadDocument(ctx context.Context, tx *sql.Tx, gameID int64) (*document, error) {
	stored, err := b.config.Library.Load(ctx, tx, gameID)
	if err != nil {
		return nil, err
	}
	d := newDocument(stored.Game, place{gameID: gameID, revision: stored.Revision, original: stored.Source == view.SourcePlayed || stored.Source == view.SourceImported})
	d.played = stored.Source == view.SourcePlayed
	if d.entered = stored.Source == view.SourceEntered; d.entered && d.game.Result() != d.game.Line().Game().Result() {
		d.stated = term.Result(d.game.Result())
	}
	d.own, err = b.config.OwnSide(ctx, tx, gameID)
	return d, err
}

// saveEdit saves the document on the board, after any that are waiting from before.
func (b *Board) saveEdit() {
	if at := b.doc.place; at.live != "" {
		if b.config.Live.Annotate(at.live, b.doc.game) {
			return
		}
		at.live = "" // the game has left the play screen, so the notes need a place of their own
	}
	if !slices.Contains(b.unsaved, b.doc) {
		b.unsaved = append(b.unsaved, b.doc)
	}
	b.save()
}

func (b *Board) save() {
	var failure error
	b.unsaved = slices.DeleteFunc(b.unsaved, func(d *document) bool {
		var saved place
		err := b.env.Save(func(ctx context.Context, tx *sql.Tx) (err error) {
			if saved, err = b.writeGame(ctx, tx, d.version); err != nil || d != b.doc {
				return err
			}
			return b.remember(ctx, tx, saved.gameID)
		})
		if failure = cmp.Or(failure, err); err == nil {
			*d.place = saved
		}
		return err == nil
	})
	b.report(failure)
}

// writeGame stores a game and returns its place. If the game that it was read
// from has gone, or that id now names another, it becomes a new one.
func (b *Board) writeGame(ctx context.Context, tx *sql.Tx, v version) (place, error) {
	saved := *v.place
	if saved.scratch {
		return saved, nil
	}
	stored, err := b.isStored(ctx, tx, saved)
	switch {
	case err != nil:
	case stored:
		err = b.config.Library.Update(ctx, tx, saved.gameID, saved.revision, v.game)
	default:
		saved = place{}
		saved.gameID, err = b.config.Library.AddAnalysis(ctx, tx, v.game)
	}
	if err == nil && !saved.original {
		err = b.config.Library.SetEntered(ctx, tx, saved.gameID, v.entered)
	}
	if saved.line = v.line; err != nil {
		return saved, err
	}
	return saved, b.config.OnSaved(ctx, tx, saved.gameID, saved.line)
}

// isStored reports whether the library has that game with that main line.
func (b *Board) isStored(ctx context.Context, tx *sql.Tx, at place) (bool, error) {
	stored, err := b.config.Library.Load(ctx, tx, at.gameID)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil && stored.Game.Line().Digest() == at.line, err
}

// discard removes the game that an undone edit added to the library. If that
// fails, the library merely keeps a game too many.
func (b *Board) discard(added *place) {
	err := b.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		if stored, err := b.isStored(ctx, tx, *added); !stored {
			return err
		}
		return b.config.Library.RemoveAnalysis(ctx, tx, added.gameID)
	})
	if err == nil {
		added.gameID = 0
	}
}

// Unsaved returns the games whose latest edits are not on disk.
func (b *Board) Unsaved() (games []feature.UnsavedGame) {
	b.locked(func() {
		for _, d := range b.unsaved {
			games = append(games, feature.UnsavedGame{ID: d.place.gameID, Game: d.game.Clone()})
		}
	})
	return games
}
