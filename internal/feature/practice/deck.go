package practice

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// ownDrill is a drill of one of the person's sides.
type ownDrill struct {
	identity
	row      int64
	motif    review.Motif
	own      feature.OwnSide
	schedule schedule
}

// ownDrills returns the drills that the coach caught and those of some sides.
func (s *Service) ownDrills(ctx context.Context, tx *sql.Tx, sides []feature.OwnSide) ([]ownDrill, error) {
	attempts, attemptsErr := s.log.history(ctx, tx)
	schedules := attempts.schedules()
	drills, keptErr := store.Collect(ctx, tx, func(rows *sql.Rows, d *ownDrill) error {
		var at int64
		err := rows.Scan(&d.row, &d.source, &d.position, &d.moves, &at, &d.motif, &d.own.Opponent.Level, &d.own.Opponent.Rating)
		year, month, day := time.Unix(at, 0).Date()
		d.own.Game.Day, d.schedule = year*10000+int(month)*100+day, schedules[d.identity]
		return err
	}, `SELECT id, source, position, moves, at, content ->> '$.drill.motif', coalesce(content ->> '$.opponent.level', 0), coalesce(content ->> '$.opponent.rating', 0)
		FROM kept_exercises JOIN exercises ON id = exercise WHERE person = ? ORDER BY at DESC`, s.env.Person)
	caught := len(drills)
	all, err := store.Collect(ctx, tx, func(rows *sql.Rows, d *ownDrill) error {
		return rows.Scan(&d.row, &d.source, &d.gameID, &d.position, &d.moves, &d.own.Side, &d.motif)
	}, "SELECT id, source, game_id, position, moves, side, motif FROM drills JOIN exercises ON id = exercise ORDER BY id")
	bySide := map[gameSide][]ownDrill{}
	for _, d := range all {
		bySide[gameSide{d.gameID, d.own.Side}] = append(bySide[gameSide{d.gameID, d.own.Side}], d)
	}
	for _, own := range sides {
		for _, d := range bySide[gameSide{own.Game.ID, own.Side}] {
			d.own, d.schedule = own, schedules[d.identity]
			if d.schedule.due != "" || !slices.ContainsFunc(drills[:caught], func(twin ownDrill) bool { return twin.position == d.position && twin.moves == d.moves }) {
				drills = append(drills, d)
			}
		}
	}
	return drills, cmp.Or(attemptsErr, keptErr, err)
}
