package practice

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/drill"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// kept is an exercise that needs no game of the library. Its JSON form is stored.
type kept struct {
	identity
	at time.Time
	// Drill is a mistake that the coach caught in a game against Opponent.
	Drill    *drill.Drill  `json:"drill,omitempty"`
	Opponent view.Opponent `json:"opponent,omitzero"`
	Own      *material     `json:"own,omitempty"`
}

// store reports whether the exercise is new to a person.
func (k kept) store(ctx context.Context, tx *sql.Tx, person int64) (added bool, err error) {
	content, err := json.Marshal(k)
	if err != nil {
		return false, err
	}
	row, err := k.keep(ctx, tx)
	if err != nil {
		return false, err
	}
	result, err := tx.ExecContext(ctx, "INSERT OR IGNORE INTO kept_exercises (exercise, person, at, content) VALUES (?, ?, ?, ?)", row, person, k.at.Unix(), string(content))
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

func keeper(person int64) func(context.Context, *sql.Tx, kept) error {
	return func(ctx context.Context, tx *sql.Tx, k kept) error {
		_, err := k.store(ctx, tx, person)
		return err
	}
}

// KeepMistake makes a drill of a mistake that the coach has caught in the position after a game's
// last move. It neither waits nor searches.
func (s *Service) KeepMistake(game line.Line, verdict review.Move, against view.Opponent) {
	if verdict.Reason == nil || len(verdict.BestLine) == 0 {
		return
	}
	position := game.Position()
	d := &drill.Drill{
		Ply: len(game.Moves) + 1, Side: term.SideOf(position.Turn()), FEN: position.FEN(), Chess960: position.Chess960(),
		Played: verdict.UCI, Loss: verdict.Loss, Accepted: verdict.BestLine[:1], Solution: verdict.BestLine,
		Motif: verdict.Reason.Motif, Reason: verdict.Reason,
	}
	if last := len(game.Moves) - 1; last >= 0 && game.Moves[last] != rules.NoMove {
		before := game.Upto(last).Position()
		d.Previous, d.PreviousFEN = before.UCI(game.Moves[last]), before.FEN()
	}
	s.caught.add(kept{identity: identity{fromDrill, 0, line.KeyOf(&position), d.Played}, at: time.Now(), Drill: d, Opponent: against})
	s.env.Jobs.Start(func(context.Context) error {
		s.caught.save()
		s.changed()
		return nil
	}, nil)
}
