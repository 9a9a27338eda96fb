package practice

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// extraPositions is the length of a round of the repertoire when nothing is due.
const extraPositions = 10

// Repertoire has the opening moves that the person means to play.
type Repertoire interface {
	Positions(context.Context, *sql.Tx) ([]feature.PreparedPosition, error)
	Preparation(context.Context, *sql.Tx, feature.PreparedPosition) (feature.Preparation, error)
	Slip(context.Context, *sql.Tx, feature.Subject) (position line.Key, slipped bool, err error)
}

// Rehearsal counts the positions of a repertoire. Waiting ones have not arrived yet.
type Rehearsal struct {
	Positions int `json:"positions"`
	Due       int `json:"due"`
	Waiting   int `json:"waiting"`
}

// Prepared describes a position of the repertoire.
type Prepared struct {
	Way     view.Way `json:"way"`
	Opening string   `json:"opening"`
	// Moves are all that are right. They are told only once the exercise is over.
	Moves     []view.NotedMove `json:"moves"`
	DueInDays int              `json:"dueInDays"`
}

// A position alone names such an exercise, so its attempts outlive any change to the repertoire.
func preparedAt(position line.Key) identity { return identity{fromRepertoire, 0, position, ""} }

// readRepertoire is apart from readDeck, so that work in the background never loads a repertoire.
func (s *Service) readRepertoire(ctx context.Context, tx *sql.Tx, attempts history) (d deck, err error) {
	positions, err := s.config.Repertoire.Positions(ctx, tx)
	schedules, day := attempts.schedules(), today()
	for _, position := range positions {
		c := card{identity: preparedAt(position.Key), own: feature.OwnSide{Side: position.Side}}
		c.schedule = schedules[c.identity]
		c.state = c.stateOn(day)
		d.cards = append(d.cards, c)
	}
	d.admit(day)
	return d, err
}

// rehearsal counts both sides if it is given none.
func (d *deck) rehearsal(side term.Side) Rehearsal {
	count := func(states ...State) int {
		return d.count(func(c card) bool { return cmp.Or(side, c.own.Side) == c.own.Side && slices.Contains(states, c.state) })
	}
	return Rehearsal{count(Due, Waiting, Later), count(Due), count(Waiting)}
}

// Rehearsal counts one side's positions.
func (s *Service) Rehearsal(side term.Side) (counts Rehearsal, err error) {
	err = s.read(func(ctx context.Context, tx *sql.Tx) error {
		attempts, logErr := s.log.history(ctx, tx)
		d, err := s.readRepertoire(ctx, tx, attempts)
		counts = d.rehearsal(side)
		return cmp.Or(logErr, err)
	})
	return counts, err
}

// StartRepertoire begins a round of the positions that are due, of one side or with none of both. If
// none is due it takes some others.
func (s *Service) StartRepertoire(side term.Side) (Reply, error) {
	ofSide, dueOnly := func(c card) bool { return side == "" || c.own.Side == side }, false
	return s.startRound(round{next: func(ctx context.Context, tx *sql.Tx, r *round) (*exercise, error) {
		attempts, logErr := s.log.history(ctx, tx)
		d, err := s.readRepertoire(ctx, tx, attempts)
		if len(r.offered) == 0 {
			if dueOnly, r.total = slices.ContainsFunc(r.unoffered(d.cards, ofSide), isDue), extraPositions; dueOnly {
				r.total = roundLength
			}
		}
		cards := r.unoffered(d.cards, func(c card) bool { return ofSide(c) && (isDue(c) || !dueOnly) })
		if r.total = min(r.total, len(r.offered)+len(cards)); cmp.Or(logErr, err) != nil || len(r.offered) >= r.total {
			return nil, cmp.Or(logErr, err)
		}
		return s.loadPrepared(ctx, tx, slices.MinFunc(cards, byUrgency))
	}})
}

func (s *Service) loadPrepared(ctx context.Context, tx *sql.Tx, c card) (*exercise, error) {
	p, err := s.config.Repertoire.Preparation(ctx, tx, feature.PreparedPosition{Side: c.own.Side, Key: c.position})
	if err != nil {
		return nil, err
	}
	e := &exercise{identity: c.identity, schedule: c.schedule, played: p.Way, solution: p.Moves[:1], firstMoveOnly: true}
	e.notTheAnswer = new(text.New("repertoire.drill.notPrepared"))
	e.judge = func(_ context.Context, move rules.Move, _ review.Options) (review.Verdict, error) {
		return review.Verdict{Accepted: slices.Contains(p.Moves, move)}, nil
	}
	e.describe = func(shown *Exercise) {
		shown.Prepared = &Prepared{Way: view.NewWay(p.Way), Opening: openings.Of(p.Way).Name, Moves: []view.NotedMove{}, DueInDays: e.schedule.daysUntilDue(today())}
		for i := 0; i < len(p.Moves) && e.status != Open; i++ {
			shown.Prepared.Moves = append(shown.Prepared.Moves, view.NotedMove{Move: view.NewMove(p.Way.Position(), p.Moves[i]), Comment: p.Words[i]})
		}
	}
	return e, nil
}

// countSlipOfNewGame spares a game whose review is only being renewed, which may be older than the repertoire.
func (s *Service) countSlipOfNewGame(of feature.Subject) error {
	var known bool
	err := s.read(func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM drilled_sides WHERE game_id = ?)", of.GameID).Scan(&known)
	})
	if err == nil && !known {
		_, err = s.CountSlip(of)
	}
	return err
}

// CountSlip logs it as a miss if the person left their repertoire in a game of the library, once for
// each game. It reports whether that position is due.
func (s *Service) CountSlip(of feature.Subject) (due bool, err error) {
	var position line.Key
	var slipped bool
	var last schedule
	err = s.read(func(ctx context.Context, tx *sql.Tx) (err error) {
		if position, slipped, err = s.config.Repertoire.Slip(ctx, tx, of); slipped && err == nil {
			var attempts history
			attempts, err = s.log.history(ctx, tx)
			last = attempts.schedules()[preparedAt(position)]
		}
		return err
	})
	if !slipped || of.GameID == 0 || err != nil {
		return false, err
	}
	var isNew int64
	err = s.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		result, err := tx.ExecContext(ctx, "INSERT OR IGNORE INTO counted_slips (game_id, person) SELECT id, ? FROM games WHERE id = ?", s.env.Person, of.GameID)
		if err != nil {
			return err
		}
		if isNew, err = result.RowsAffected(); isNew == 0 {
			return err
		}
		return s.log.write(ctx, tx, entry{preparedAt(position), last.attemptAt(time.Now(), missed)})
	})
	if isNew > 0 {
		s.changed()
	}
	return err == nil && (isNew > 0 || last.daysUntilDue(today()) == 0), err
}
