package repertoire

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Positions returns those of both repertoires in which the person has a move, the earliest in a game first.
func (s *Service) Positions(ctx context.Context, tx *sql.Tx) ([]feature.PreparedPosition, error) {
	white, whiteErr := s.book(ctx, tx, term.White)
	black, err := s.book(ctx, tx, term.Black)
	spots := slices.Concat(white.prepared(), black.prepared())
	slices.SortStableFunc(spots, func(x, y *spot) int { return cmp.Compare(x.ply, y.ply) })
	positions := make([]feature.PreparedPosition, len(spots))
	for i, at := range spots {
		positions[i] = feature.PreparedPosition{Side: []term.Side{term.White, term.Black}[at.ply&1], Key: at.key}
	}
	return positions, cmp.Or(whiteErr, err)
}

// Preparation returns the moves for one of those positions.
func (s *Service) Preparation(ctx context.Context, tx *sql.Tx, position feature.PreparedPosition) (p feature.Preparation, err error) {
	b, err := s.book(ctx, tx, position.Side)
	at := b.spots[position.Key]
	if !at.hasMoves() {
		return p, cmp.Or[error](err, store.ErrNotFound)
	}
	p.Way = at.way()
	for _, c := range at.choices {
		p.Moves, p.Words = append(p.Moves, c.move), append(p.Words, c.words())
	}
	return p, err
}

// Departure says where one of the person's games left their repertoire.
func (s *Service) Departure(of feature.Subject) (Departure, error) {
	if of.You == "" {
		return Departure{Expected: []view.Move{}}, nil
	}
	b, err := s.open(of.You)
	return b.departure(of.Line), err
}

// Slip returns the position in which the person left their repertoire in a game, if it was they who did.
func (s *Service) Slip(ctx context.Context, tx *sql.Tx, of feature.Subject) (position line.Key, slipped bool, err error) {
	if of.You == "" {
		return 0, false, nil
	}
	b, err := s.book(ctx, tx, of.You)
	left := b.departure(of.Line)
	return line.KeyOf(new(of.Line.Upto(left.Ply).Position())), left.Cause == ByMe, err
}

// departure goes by the last position that the book has, so another order of moves does not count as leaving.
func (b *book) departure(game line.Line) Departure {
	left := Departure{Side: b.side, Expected: []view.Move{}}
	if b.size() == 0 || len(game.Moves) == 0 {
		return left
	}
	if b.at(new(game.Position())) != nil {
		left.Cause = Never
		return left
	}
	var last *spot
	ply := 0
	for position := range game.Steps() {
		if at := b.at(position); at != nil {
			last, left.Ply = at, ply
		}
		ply++
	}
	switch {
	case last == nil || left.Ply == 0 && !last.hasMoves():
		return left
	case !last.hasMoves():
		left.Cause = AtEnd
	case last.mine:
		left.Cause = ByMe
	default:
		left.Cause = ByOpponent
	}
	position := game.Upto(left.Ply).Position()
	left.Move = new(view.NewMove(position, game.Moves[left.Ply]))
	for _, c := range last.choices {
		left.Expected = append(left.Expected, view.NewMove(position, c.move))
	}
	return left
}
