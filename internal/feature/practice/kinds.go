package practice

import (
	"context"
	"database/sql"
	"maps"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
)

// themeFor returns the theme of the puzzles that train a kind of mistake, or "".
func themeFor(motif review.Motif) string {
	if slices.Contains(puzzles.Offered(), string(motif)) && themesOf[motif] == "" {
		return string(motif)
	}
	return themesOf[motif]
}

// Trainable returns the kinds of mistake that have drills or puzzles. It may name other themes too.
func (s *Service) Trainable() (kinds []string, err error) {
	err = s.read(func(ctx context.Context, tx *sql.Tx) error {
		d, err := s.readDeck(ctx, tx)
		counts, _ := d.mistakes()
		kinds = slices.Clone(puzzles.Offered())
		for _, motif := range slices.AppendSeq(slices.Collect(maps.Keys(counts)), maps.Keys(themesOf)) {
			kinds = append(kinds, string(motif))
		}
		return err
	})
	return kinds, err
}

// StartKind begins a round of the person's drills of one kind, or if they have none of puzzles on it.
func (s *Service) StartKind(motif review.Motif) (Reply, error) {
	reply, err := s.StartDrills(motif)
	if theme := themeFor(motif); reply.Exercise == nil && err == nil && theme != "" {
		return s.StartPuzzles(Filter{Theme: theme})
	}
	return reply, err
}
