package library

import (
	"context"
	"database/sql"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/positions"
	"github.com/tabiya-chess/tabiya/rules"
)

// positionFilter keeps a search to the games whose main lines reach a position. Nil keeps them all.
type positionFilter struct {
	fen    string
	lookup lookup
}

// newPositionFilter reads a FEN, or moves from the start.
func (l *Library) newPositionFilter(typed string) (*positionFilter, error) {
	if strings.TrimSpace(typed) == "" {
		return nil, nil
	}
	position, err := readPosition(typed)
	if err != nil {
		return nil, &QueryError{"position", notation.Message(err)}
	}
	return &positionFilter{position.FEN(), l.newLookup(position, false)}, nil
}

func readPosition(typed string) (rules.Position, error) {
	const leastSlashes = 3 // a draw has two
	if strings.Count(typed, "/") >= leastSlashes {
		position, _, err := rules.ParseFEN(typed)
		return position, err
	}
	if position, isPlain := playTyped(typed); isPlain {
		return position, nil
	}
	game, err := pgn.Parse(typed)
	if err != nil {
		return rules.Position{}, err
	}
	return game.Line().Position(), nil
}

// playTyped reads bare moves with the letters of the language in use, which PGN would only try after English.
func playTyped(typed string) (position rules.Position, isPlain bool) {
	position = rules.Start()
	for word := range strings.FieldsSeq(typed) {
		if move, err := notation.ParseMove(&position, word); err == nil {
			position.Play(move)
		} else if strings.Trim(word, "0123456789.…") != "" {
			return position, false
		}
	}
	return position, true
}

// apply waits for any games that are not indexed yet, and returns the position's FEN.
func (p *positionFilter) apply(ctx context.Context, tx *sql.Tx, where *filter) (fen string, err error) {
	if p == nil {
		return "", nil
	}
	var ids []int64
	_, err = p.lookup.run(ctx, tx, func(hits []positions.Hit) error {
		for _, hit := range hits {
			ids = append(ids, hit.ID)
		}
		return nil
	})
	where.require("id "+inList, idList(ids))
	return p.fen, err
}
