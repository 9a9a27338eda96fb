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
	first, last := hits[0].ID, hits[len(hits)-1].ID
	which, arguments := "BETWEEN ? AND ?", []any{s.Collection, first, last}
	if areFew := len(hits)*8 <= int(last-first); areFew {
		ids := make([]int64, len(hits))
		for i, hit := range hits {
			ids[i] = hit.ID
		}
		which, arguments = inList, []any{s.Collection, idList(ids)}
	} else if all, err := holdsRun(ctx, tx, s.Collection, first, last); all || err != nil {
		return hits, err
	}
	var packed string
	err := tx.QueryRowContext(ctx, "SELECT json_group_array(game_id) FROM collection_games WHERE collection_id = ? AND game_id "+which, arguments...).Scan(&packed)
	members := parseList(packed)
	slices.Sort(members)
	return slices.DeleteFunc(hits, func(hit positions.Hit) bool { return !among(members, hit.ID) }), err
}

// holdsRun reports whether a collection has every id from first to last, as an imported one mostly does.
// Skipping rows is several times quicker than counting or listing them.
func holdsRun(ctx context.Context, tx *sql.Tx, collection, first, last int64) (all bool, err error) {
	err = tx.QueryRowContext(ctx, `SELECT coalesce((SELECT collection_id = ?1 AND game_id = ?3 FROM collection_games
		WHERE (collection_id, game_id) >= (?1, ?2) ORDER BY collection_id, game_id LIMIT 1 OFFSET ?3 - ?2), FALSE)`, collection, first, last).Scan(&all)
	return all, err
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
