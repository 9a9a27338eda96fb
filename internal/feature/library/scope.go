package library

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/positions"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// scope is [filter] for the games of the index, which is several times quicker than the catalogue.
type scope struct {
	view.PositionQuery
	name []string
	mine view.Ownership
}

func (l *Library) newScope(ctx context.Context, tx *sql.Tx, query view.PositionQuery) (s *scope, err error) {
	s = &scope{PositionQuery: query, name: firstWords(query.Player)}
	if query.Mine {
		s.mine, err = l.Mine(ctx, tx)
		for _, ids := range [][]int64{s.mine.White, s.mine.Black, s.mine.Left} {
			slices.Sort(ids)
		}
	}
	return s, err
}

// narrow keeps the hits of one block that are asked for.
func (s *scope) narrow(ctx context.Context, tx *sql.Tx, hits []positions.Hit) ([]positions.Hit, error) {
	hits = slices.DeleteFunc(hits, func(hit positions.Hit) bool { return !s.has(&hit.Game) })
	if s.Collection == 0 || len(hits) == 0 {
		return hits, nil
	}
	// A collection mostly has all of a run of ids or none, and counting is much quicker than listing.
	const between = " FROM collection_games WHERE collection_id = ? AND game_id BETWEEN ? AND ?"
	first, last := hits[0].ID, hits[len(hits)-1].ID
	var count int64
	if err := tx.QueryRowContext(ctx, "SELECT count(*)"+between, s.Collection, first, last).Scan(&count); err != nil || count == 0 {
		return nil, err
	}
	if count == last-first+1 {
		return hits, nil
	}
	var packed string
	err := tx.QueryRowContext(ctx, "SELECT json_group_array(game_id)"+between, s.Collection, first, last).Scan(&packed)
	members := parseList(packed)
	slices.Sort(members)
	return slices.DeleteFunc(hits, func(hit positions.Hit) bool { return !among(members, hit.ID) }), err
}

func among(sorted []int64, id int64) bool {
	_, found := slices.BinarySearch(sorted, id)
	return found
}

func (s *scope) has(game *positions.Game) bool {
	isDraft := view.GameSource(game.Source) == view.SourceAnalysis && game.Result == term.Unfinished
	return !(s.NoDrafts && isDraft) && s.hasPlayer(game) && (!s.Mine || s.isMine(game))
}

// hasPlayer takes the player named first to be the one whose name has the first word that tells the two apart.
func (s *scope) hasPlayer(game *positions.Game) bool {
	var side term.Side
	for _, word := range s.name {
		switch white, black := strings.Contains(game.White, word), strings.Contains(game.Black, word); {
		case !white && !black:
			return false
		case side != "" || white && black:
		case white:
			side = term.White
		default:
			side = term.Black
		}
	}
	return s.Mine || s.Side == "" || side == "" || side == s.Side
}

func (s *scope) isMine(game *positions.Game) bool {
	byName := view.GameSource(game.Source).GoesByName()
	white := among(s.mine.White, game.ID) || byName && slices.Contains(s.mine.Keys, game.White)
	black := among(s.mine.Black, game.ID) || byName && slices.Contains(s.mine.Keys, game.Black)
	switch s.Side {
	case term.White:
		return white
	case term.Black:
		return black
	}
	return white || black || among(s.mine.Left, game.ID)
}
