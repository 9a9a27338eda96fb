package app

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/insights"
)

// Insights binds the figures on the person's games.
type Insights struct{ app *App }

func (i *Insights) Report(months int) (insights.Report, error) {
	return Call(i.app, func(s *Session) (insights.Report, error) { return s.Insights.Report(months) })
}

func (i *Insights) Games(months int, by, key string) ([]int64, error) {
	return Call(i.app, func(s *Session) ([]int64, error) { return s.Insights.Games(months, insights.Aspect(by), key) })
}

func (i *Insights) ReviewMore(months int) error {
	return Try(i.app, func(s *Session) error { return s.Insights.ReviewMore(months) })
}

// toReview puts the games that were asked for before those that are to give drills.
func (s *Session) toReview(ctx context.Context, tx *sql.Tx) ([]feature.OwnSide, error) {
	sides, err := s.Practice.ToReview(ctx, tx)
	return append(s.Insights.ToReview(), sides...), err
}
