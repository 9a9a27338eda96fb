package play

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// ResumeLeft puts a game that was left back on the board, with its opponent and its clocks. It stays
// in the library meanwhile, so that nothing is lost by leaving it again.
func (t *Table) ResumeLeft(gameID int64, replace bool) Reply {
	return t.change(func() *view.Refusal {
		var left *game
		var elsewhere bool
		ctx := t.env.Jobs.Context()
		err := t.env.Store.Read(ctx, func(tx *sql.Tx) (err error) {
			if left, err = t.loadLeft(ctx, tx, gameID); err != nil {
				return err
			}
			return tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM live_games WHERE key = ? AND person != ?)", left.Key, t.env.Person).Scan(&elsewhere)
		})
		if err != nil {
			return view.RefusalOf(err)
		}
		// The board may have the same game, and a restore may have brought other moves of it.
		switch seated := t.games[left.mode()]; {
		case elsewhere:
			return view.RefusalOf(text.New("refusal.resumed-elsewhere"))
		case seated == nil || seated.Key != left.Key:
		case startsWith(seated.history.Moves(), left.history.Moves()):
			t.turnTo(left.mode())
			t.moved()
			return nil
		case startsWith(left.history.Moves(), seated.history.Moves()):
			t.turnTo(left.mode())
			left.notes, t.games[left.mode()] = seated.notes, left
			t.moved()
			return nil
		}
		return t.seat(left, replace)
	})
}

// loadLeft makes a live game from its PGN, which has all that the record lacks.
func (t *Table) loadLeft(ctx context.Context, tx *sql.Tx, gameID int64) (*game, error) {
	var o origin
	err := tx.QueryRowContext(ctx, `SELECT key, user_color, level, rating, iif(white_person, white_person, ?3), iif(black_person, black_person, ?3)
		FROM played_games WHERE game_id = ?1 AND outcome = 'abandoned' AND ?2 IN (person, white_person, black_person)`, gameID, t.env.Person, Guest).
		Scan(&o.Key, &o.You, &o.Options.Level, &o.Options.Rating, &o.Options.White, &o.Options.Black)
	if err != nil {
		return nil, store.Found(err)
	}
	stored, err := t.config.Library.Load(ctx, tx, gameID)
	if err != nil {
		return nil, err
	}
	written, usual := stored.Game, t.choices.Computer
	o.Options.Mode, o.Options.Side, o.Options.HumanLike = Computer, o.You, o.Options.Rating > 0
	o.Options.Level, o.Options.Rating = cmp.Or(o.Options.Level, usual.Level), cmp.Or(o.Options.Rating, usual.Rating)
	if o.You == "" {
		o.Options.Mode = Together
	} else {
		o.Options.White, o.Options.Black = Host, Host
	}
	o.Options.Match = o.Options.HumanLike && usual.Match
	o.readControls(written)
	o.Started = startOf(written)
	o.Options.Chess960 = written.Start.Chess960()
	if o.Options.Opening = readOpening(written); !o.Options.hasOpening() {
		o.placeAt(written.Start)
	}

	g := newGame(o, written.Start)
	for _, node := range written.MainLine() {
		mover := g.turn().Color()
		if err := g.play(node.Move); err != nil {
			return nil, err
		}
		if left, known := node.Clock(); known && g.clock != nil {
			g.times[len(g.moves)][mover] = max(left, time.Second) // PGN has whole seconds
			g.clock.Set(g.times[len(g.moves)])
		}
	}
	g.pause()
	return g, o.Options.check()
}

// placeAt tells a usual start, in Chess960 or at odds too, from a set-up position.
func (o *origin) placeAt(start rules.Position) {
	odds, missing := &o.Options.Odds, turned(o.You, missingFrom(start))
	odds.OwnPiece, odds.OtherPiece = missing[0], missing[1]
	for o.Number960 = range 960 {
		if usual, _ := o.start(); usual.FEN() == start.FEN() {
			return
		}
		if !start.Chess960() {
			break
		}
	}
	o.Number960, o.FEN, odds.OwnPiece, odds.OtherPiece = 0, start.FEN(), "", ""
}

// startOf returns when a game began, as nearly as its tags say.
func startOf(written *tree.Game) time.Time {
	if started, err := time.Parse("2006.01.02 15:04:05", written.Tag("UTCDate")+" "+written.Tag("UTCTime")); err == nil {
		return started.Local()
	}
	if started, err := time.ParseInLocation("2006.01.02", written.Tag("Date"), time.Local); err == nil {
		return started
	}
	return time.Now()
}

// Live returns the game on the board with its notes, the key that names it, and the person's side against the computer.
func (t *Table) Live() (game *tree.Game, key string, you term.Side) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.game().export(), t.game().Key, t.game().You
}

// Annotate keeps notes with the unfinished game that a key names, and reports whether there is one.
func (t *Table) Annotate(key string, annotated *tree.Game) (found bool) {
	t.publish(func() {
		for _, g := range t.games {
			if g.Key == key && g.ending == nil && g.personHasMoved() {
				g.notes, g.unsaved, found = pgn.Format(annotated), true, true
			}
		}
	})
	return found
}
