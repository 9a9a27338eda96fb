package practice

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// solvingEffort is the search for the solution of a position that came without one.
const solvingEffort = 8

// material is an exercise of the person's own. Moves are in UCI notation, and the JSON form is stored.
type material struct {
	FEN      string `json:"fen"`
	Chess960 bool   `json:"chess960,omitempty"`
	// Previous is the opponent's move from FEN, if the exercise begins with one.
	Previous []string `json:"previous,omitempty"`
	// Solution is empty where the engine is the judge.
	Solution []string `json:"solution,omitempty"`
	// Right and Wrong are first moves that are given as such. Listed ones are right if the engine agrees.
	Right  []string `json:"right,omitempty"`
	Wrong  []string `json:"wrong,omitempty"`
	Listed []string `json:"listed,omitempty"`
	Title  string   `json:"title,omitempty"`
	Task   string   `json:"task,omitempty"`
	// Single is set for a position that was added by itself, and so need not wait its turn.
	Single bool `json:"single,omitempty"`
}

func materialAt(fen string) (*material, error) {
	position, _, err := rules.ParseFEN(fen)
	if err != nil {
		return nil, notation.Message(err)
	}
	return &material{FEN: position.FEN(), Chess960: position.Chess960(), Single: true}, nil
}

// exercise takes the id of its row, or 0 if it is not kept.
func (m *material) exercise(id int64) (*exercise, error) {
	parse := rules.ParseFEN
	if m.Chess960 {
		parse = rules.ParseFEN960
	}
	first, _, err := parse(m.FEN)
	if err != nil {
		return nil, err
	}
	whole, err := line.Parse(first, slices.Concat(m.Previous, m.Solution))
	if err != nil {
		return nil, err
	}
	e := &exercise{played: whole.Upto(len(m.Previous)), solution: whole.Moves[len(m.Previous):], knownRight: m.Right, unlogged: id == 0}
	position := e.played.Position()
	if position.Ending() != rules.NoEnding {
		return nil, text.New("practice.own.over")
	}
	e.identity = identity{fromOwn, 0, line.KeyOf(&position), strings.Join(m.Solution, " ")}
	e.judge = func(ctx context.Context, move rules.Move, search review.Options) (review.Verdict, error) {
		isIn := func(moves []string) bool {
			return len(e.played.Moves) == len(m.Previous) && slices.Contains(moves, position.UCI(move))
		}
		if isIn(m.Right) {
			return review.Verdict{Accepted: true}, nil
		}
		verdict, err := review.Try(ctx, e.played, move, search)
		verdict.Accepted = verdict.Accepted && !isIn(m.Wrong) && (len(m.Solution) == 0 || isIn(m.Listed))
		return verdict, err
	}
	e.solve = func(ctx context.Context, search review.Options) error {
		allowed := slices.DeleteFunc(position.LegalMoves(), func(move rules.Move) bool { return slices.Contains(m.Wrong, position.UCI(move)) })
		lines, err := search.Ask(ctx, e.played, review.Query{Effort: solvingEffort, Only: allowed})
		if err == nil {
			// A short mate is played out to its end.
			best := lines[0]
			e.firstMoveOnly = len(best.Moves) != 2*best.Score.Mate-1 || len(best.Moves) > shownSolution
			e.solution = best.Moves[:min(len(best.Moves), shownSolution)]
		}
		return err
	}
	e.describe = func(shown *Exercise) {
		shown.Own = &Own{ID: id, FEN: position.FEN(), Title: m.Title, Task: m.Task, DueInDays: e.schedule.daysUntilDue(today())}
	}
	return e, nil
}

func (m *material) kept() (kept, error) {
	e, err := m.exercise(0)
	if err != nil {
		return kept{}, err
	}
	return kept{identity: e.identity, at: time.Now(), Own: m}, nil
}

// StartPosition begins a round of one position, which is not kept.
func (s *Service) StartPosition(fen string) (Reply, error) {
	m, err := materialAt(fen)
	if err != nil {
		return Reply{}, err
	}
	e, err := m.exercise(0)
	if err != nil {
		return Reply{}, err
	}
	return s.startRound(round{total: 1, next: func(_ context.Context, _ *sql.Tx, r *round) (*exercise, error) {
		if len(r.offered) > 0 {
			return nil, nil
		}
		return e, nil
	}})
}

// StartOwn begins a round of the person's own positions, those that are due first.
func (s *Service) StartOwn() (Reply, error) {
	return s.startCards(func(c card) bool { return c.source == fromOwn && c.state.inUse() })
}

// AddPosition adds a position to practice, or brings it back, and reports whether it was not there.
func (s *Service) AddPosition(fen string) (added bool, err error) {
	m, err := materialAt(fen)
	if err != nil {
		return false, err
	}
	k, err := m.kept()
	if err != nil {
		return false, err
	}
	defer s.changed()
	err = s.env.Save(func(ctx context.Context, tx *sql.Tx) (err error) {
		var back int64
		row, rowErr := k.keep(ctx, tx)
		result, err := tx.ExecContext(ctx, "UPDATE retirements SET retired = 0, at = max(?, at + 1) WHERE exercise = ? AND person = ? AND retired", k.at.Unix(), row, s.env.Person)
		if err = cmp.Or(rowErr, err); err == nil {
			back, _ = result.RowsAffected()
			added, err = k.store(ctx, tx, s.env.Person)
		}
		added = added || back > 0
		return err
	})
	return added, err
}

// RemoveOwn deletes all the person's own positions, with their progress in them.
func (s *Service) RemoveOwn() error {
	defer s.changed()
	return s.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		const theirs = " WHERE person = ?1 AND exercise IN (SELECT id FROM exercises WHERE source = ?2);"
		_, err := tx.ExecContext(ctx, "DELETE FROM attempts"+theirs+"DELETE FROM retirements"+theirs+"DELETE FROM kept_exercises"+theirs+
			"DELETE FROM exercises WHERE source = ?2 AND id NOT IN (SELECT exercise FROM kept_exercises)", s.env.Person, fromOwn)
		return err
	})
}
