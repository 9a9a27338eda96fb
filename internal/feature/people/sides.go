package people

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

// Names returns the names under which the person plays in imported games.
func (s *Service) Names(ctx context.Context, tx *sql.Tx) ([]string, error) {
	return store.Column[string](ctx, tx, "SELECT name FROM own_names WHERE person = ? ORDER BY name", s.env.Person)
}

// SetNames replaces those names.
func (s *Service) SetNames(names []string) error {
	return s.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM own_names WHERE person = ?1;
			INSERT OR IGNORE INTO own_names (person, name) SELECT ?1, value FROM json_each(?2) WHERE value != ''`, s.env.Person, store.List(names))
		return err
	})
}

// OwnSides returns the person's sides in the finished and imported games that have moves, the latest first.
func (s *Service) OwnSides(ctx context.Context, tx *sql.Tx) ([]feature.OwnSide, error) {
	me, err := s.identify(ctx, tx)
	if err != nil {
		return nil, err
	}
	var finished []int64
	for id, played := range me.played {
		if !played.Abandoned {
			finished = append(finished, id)
		}
	}
	games, err := s.config.Summaries(ctx, tx, finished)
	if err == nil && len(me.keys) > 0 {
		var imported []view.GameSummary
		imported, err = s.config.ImportedWith(ctx, tx, me.keys)
		games = append(games, imported...)
	}
	slices.SortFunc(games, func(a, b view.GameSummary) int { return cmp.Or(cmp.Compare(b.When, a.When), cmp.Compare(b.ID, a.ID)) })
	var sides []feature.OwnSide
	for _, game := range games {
		if game.Plies > 0 {
			sides = append(sides, me.sidesIn(game)...)
		}
	}
	return sides, err
}

// SideIn returns the person's side in a game. It is the zero value if they had neither side, or both.
func (s *Service) SideIn(ctx context.Context, tx *sql.Tx, gameID int64) (side feature.OwnSide, err error) {
	me, err := s.identify(ctx, tx)
	if err != nil {
		return side, err
	}
	games, err := s.config.Summaries(ctx, tx, []int64{gameID})
	for _, game := range games {
		if sides := me.sidesIn(game); len(sides) == 1 {
			side = sides[0]
		}
	}
	return side, err
}

// Mine returns what a search needs to find the person's games.
func (s *Service) Mine(ctx context.Context, tx *sql.Tx) (view.Ownership, error) {
	me, err := s.identify(ctx, tx)
	mine := view.Ownership{Keys: me.keys}
	for id, played := range me.played {
		if played.Sides[rules.White] {
			mine.White = append(mine.White, id)
		}
		if played.Sides[rules.Black] {
			mine.Black = append(mine.Black, id)
		}
		if played.Resumable {
			mine.Left = append(mine.Left, id)
		}
	}
	return mine, err
}

// Outcomes returns how those of some games went in which the person had one side, or which they can resume.
func (s *Service) Outcomes(ctx context.Context, tx *sql.Tx, ids []int64) (map[int64]string, error) {
	me, meErr := s.identify(ctx, tx)
	games, err := s.config.Summaries(ctx, tx, ids)
	outcomes := map[int64]string{}
	for _, game := range games {
		if sides := me.sidesIn(game); me.played[game.ID].Resumable {
			outcomes[game.ID] = string(view.Abandoned)
		} else if len(sides) == 1 && game.Result != term.Unfinished {
			outcomes[game.ID] = string(view.OutcomeFor(sides[0].Side, game.Result))
		}
	}
	return outcomes, cmp.Or(meErr, err)
}

// identity is what tells a person's games from others.
type identity struct {
	played map[int64]feature.PlayedGame
	keys   []string
}

func (s *Service) identify(ctx context.Context, tx *sql.Tx) (identity, error) {
	me := identity{played: map[int64]feature.PlayedGame{}}
	names, namesErr := s.Names(ctx, tx)
	for _, name := range names {
		me.keys = append(me.keys, fold.Text(name))
	}
	games, err := s.config.Played(ctx, tx)
	for _, game := range games {
		me.played[game.GameID] = game
	}
	return me, cmp.Or(namesErr, err)
}

func (me identity) sidesIn(game view.GameSummary) (sides []feature.OwnSide) {
	played, here := me.played[game.ID]
	for _, seat := range []struct {
		side       term.Side
		key, other string
	}{{term.White, game.WhiteKey, game.Black}, {term.Black, game.BlackKey, game.White}} {
		own := feature.OwnSide{Game: game, Side: seat.side, Opponent: view.Opponent{Name: seat.other}, Counted: game.Setup != view.SetupPosition}
		switch {
		case here && played.Sides[seat.side.Color()]:
			own.Opponent, own.Counted = cmp.Or(played.Opponent, own.Opponent), played.Counted
		case !game.Source.GoesByName() || !slices.Contains(me.keys, seat.key):
			continue
		}
		sides = append(sides, own)
	}
	for i := range sides {
		sides[i].Shared = len(sides) > 1
	}
	return sides
}
