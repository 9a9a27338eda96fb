package practice

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/coach/drill"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// roundLength keeps a round short enough to finish, however many drills are due.
const roundLength = 20

// StartDrills begins a round of the drills that are due. With a motif it takes
// the drills of that kind instead, those that are due first.
func (s *Service) StartDrills(ctx context.Context, motif string) (view.ExerciseReply, error) {
	var ids []int64
	err := s.config.Store.Read(ctx, func(tx *sql.Tx) (err error) {
		// Repeats come before new drills, which would otherwise crowd them out after an import.
		ids, err = store.Collect(ctx, tx, scanValue[int64], `SELECT id FROM own_drills WHERE iif(?1 = '', due <= ?2, motif = ?1)
			ORDER BY due > ?2, due = '', tried_at, game_id DESC, id LIMIT ?3`, motif, dayOf(s.config.Now()), roundLength)
		return err
	})
	if err != nil {
		return view.ExerciseReply{}, err
	}
	return s.startRound(ctx, &round{drills: ids, total: len(ids)})
}

// loadDrill returns nil if the drill has gone since the round began.
func loadDrill(ctx context.Context, tx *sql.Tx, id int64) (*exercise, error) {
	var source view.DrillSource
	var stored schedule
	var text string
	err := tx.QueryRowContext(ctx, "SELECT game_id, opponent, day, streak, due, drill FROM drills JOIN own_games USING (game_id, color) WHERE id = ?", id).
		Scan(&source.GameID, &source.Opponent, &source.Day, &stored.streak, &stored.due, &text)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	var d drill.Drill
	if err == nil {
		err = json.Unmarshal([]byte(text), &d)
	}
	if err != nil {
		return nil, err
	}
	position, err := d.Position()
	if err != nil {
		return nil, err
	}
	e, err := newExercise(id, position, strings.Join(d.Solution, " "))
	if err != nil {
		return nil, err
	}
	played, err := position.ParseMove(d.Played)
	if err != nil {
		return nil, err
	}
	source.Ply, source.Played, source.Opponent = d.Ply-1, view.NewMove(position, played), opponentName(source.Opponent)
	e.drill, e.source, e.schedule, e.last = &d, source, stored, leadUp(d)
	return e, nil
}

// leadUp describes the move before a drill, if there was one.
func leadUp(d drill.Drill) *view.Move {
	d.FEN = d.PreviousFEN
	before, err := d.Position()
	if err != nil {
		return nil
	}
	move, err := before.ParseMove(d.Previous)
	if err != nil {
		return nil // a null move
	}
	return new(view.NewMove(before, move))
}

func opponentName(name string) string {
	if name == "" {
		return "an unknown player"
	}
	return strings.TrimPrefix(name, "Tabiya ")
}

func gradeDrill(ctx context.Context, tx *sql.Tx, id int64, next schedule, now time.Time) error {
	_, err := tx.ExecContext(ctx, "UPDATE drills SET streak = ?, due = ?, tried_at = ? WHERE id = ?", next.streak, next.due, now.Unix(), id)
	return err
}
