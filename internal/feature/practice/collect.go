package practice

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/drill"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

const (
	// Imported games are reviewed in batches, the latest first. After the first batch, reviews go on
	// only while fewer drills than leastWaiting wait their turn.
	reviewBatch  = 20
	leastWaiting = 2 * dailyArrivals
)

type gameSide struct {
	gameID int64
	side   term.Side
}

// undrilled returns the sides that may still give drills: those with no review, and those whose
// present review has not been searched.
func (s *Service) undrilled(ctx context.Context, tx *sql.Tx, sides []feature.OwnSide, reviews map[int64]feature.ReviewSummary) ([]gameSide, error) {
	type search struct {
		gameSide
		line   string
		method int
	}
	searched := map[search]bool{}
	_, err := store.Collect(ctx, tx, func(rows *sql.Rows, one *search) error {
		err := rows.Scan(&one.gameID, &one.side, &one.line, &one.method)
		searched[*one] = true
		return err
	}, "SELECT game_id, side, line, method FROM drilled_sides")
	var waiting []gameSide
	for _, own := range sides {
		at := gameSide{own.Game.ID, own.Side}
		summary, reviewed := reviews[at.gameID]
		_, failed := s.failed.Load(at.gameID)
		if !failed && !searched[search{at, summary.Line, summary.Method}] && (reviewed || !s.config.Reviews.Skipped(at.gameID)) {
			waiting = append(waiting, at)
		}
	}
	return waiting, err
}

// ToReview returns the person's sides that are worth a review unasked, the latest first.
func (s *Service) ToReview(ctx context.Context, tx *sql.Tx) ([]feature.OwnSide, error) {
	d, deckErr := s.readDeck(ctx, tx)
	reviews, reviewsErr := s.config.Reviews.Summaries(ctx, tx)
	sides, err := s.wanted(ctx, tx, d, reviews)
	return sides, cmp.Or(deckErr, reviewsErr, err)
}

// wanted returns the sides that are to give drills now. Years of imported games wait until they are needed.
func (s *Service) wanted(ctx context.Context, tx *sql.Tx, d deck, reviews map[int64]feature.ReviewSummary) (sides []feature.OwnSide, err error) {
	open, err := s.undrilled(ctx, tx, d.sides, reviews)
	isOpen := map[int64]bool{}
	for _, one := range open {
		isOpen[one.gameID] = true
	}
	needsMore := d.count(func(c card) bool { return c.source == fromDrill && c.state == Waiting }) < leastWaiting
	seen, reach := 0, reviewBatch
	for _, own := range d.sides {
		_, isWanted := reviews[own.Game.ID]
		if own.Game.Source == view.SourceImported && d.allows(own) {
			if seen++; seen > reach && needsMore {
				reach += reviewBatch
			}
			isWanted, needsMore = isWanted || seen <= reach, needsMore && !isOpen[own.Game.ID]
		}
		if isWanted || own.Game.Source != view.SourceImported {
			sides = append(sides, own)
		}
	}
	return sides, err
}

// collectNext searches the latest reviewed side that is waiting for drills.
func (s *Service) collectNext(ctx context.Context) (more bool) {
	var next gameSide
	var of feature.Subject
	var judged *review.Review
	err := s.read(func(ctx context.Context, tx *sql.Tx) error {
		sides, sidesErr := s.config.People.OwnSides(ctx, tx)
		reviews, reviewsErr := s.config.Reviews.Summaries(ctx, tx)
		waiting, err := s.undrilled(ctx, tx, sides, reviews)
		at := slices.IndexFunc(waiting, func(one gameSide) bool { return reviews[one.gameID].Line != "" })
		if err = cmp.Or(sidesErr, reviewsErr, err); err != nil || at < 0 {
			return err
		}
		next = waiting[at]
		if of, err = s.config.Subject(ctx, tx, next.gameID); err == nil {
			judged, err = s.config.Reviews.Load(ctx, tx, of)
		}
		return err
	})
	if next.gameID == 0 {
		return false // trouble with the data folder has its own warning
	}
	if err == nil {
		err = s.env.Jobs.Log.Run(func() error { return s.collect(ctx, of, next.side, judged) })
	}
	if err != nil && ctx.Err() == nil {
		s.env.Jobs.Log.Printf("make drills from game %d: %v", next.gameID, err)
		s.failed.Store(next.gameID, true)
	}
	s.config.Reviews.Wake()
	s.changed()
	return true
}

// collect adds a side's drills and renews those it has. It removes none, so no review erases progress.
func (s *Service) collect(ctx context.Context, of feature.Subject, side term.Side, judged *review.Review) error {
	if judged == nil {
		return errors.New("its review cannot be read")
	}
	if err := s.countSlipOfNewGame(of); err != nil {
		return err
	}
	drills, err := drill.Find(ctx, of.Line, *judged, s.env.Search(s.env.Engines.Client(engines.Background)), side.Color())
	if err != nil {
		return err
	}
	return s.env.Store.WriteBulk(ctx, func(tx *sql.Tx) error {
		renewed, err := renewedDrills(ctx, tx, gameSide{of.GameID, side}, judged)
		for _, d := range append(renewed, drills...) {
			err = cmp.Or(err, keepDrill(ctx, tx, of.GameID, d))
		}
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, "INSERT OR REPLACE INTO drilled_sides (game_id, side, line, method) VALUES (?, ?, ?, ?)",
			of.GameID, side, of.Line.Digest(), judged.Method)
		return err
	})
}

// renewedDrills returns the stored drills of a side for which a review has a reason, with that reason.
func renewedDrills(ctx context.Context, tx *sql.Tx, of gameSide, judged *review.Review) (renewed []drill.Drill, err error) {
	stored, err := store.Column[[]byte](ctx, tx, "SELECT drill FROM drills JOIN exercises ON id = exercise WHERE game_id = ? AND side = ?", of.gameID, of.side)
	for _, encoded := range stored {
		var d drill.Drill
		if json.Unmarshal(encoded, &d) != nil || d.Ply < 1 || d.Ply > len(judged.Moves) {
			continue
		}
		if move := judged.Moves[d.Ply-1]; move.UCI == d.Played && move.Reason != nil {
			d.Reason, d.Motif = move.Reason, move.Reason.Motif
			renewed = append(renewed, d)
		}
	}
	return renewed, err
}

func keepDrill(ctx context.Context, tx *sql.Tx, gameID int64, d drill.Drill) error {
	position, positionErr := d.Position()
	encoded, err := json.Marshal(d)
	if err = cmp.Or(positionErr, err); err != nil {
		return err
	}
	row, err := identity{fromDrill, gameID, line.KeyOf(&position), d.Played}.keep(ctx, tx)
	if err == nil {
		_, err = tx.ExecContext(ctx, "INSERT OR REPLACE INTO drills (exercise, side, motif, drill) VALUES (?, ?, ?, ?)", row, d.Side, d.Motif, string(encoded))
	}
	return err
}
