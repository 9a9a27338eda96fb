package reviews

import (
	"context"

	"github.com/tabiya-chess/tabiya/internal/feature"
)

// Restorer brings the reviews that are missing here, or were made by a later coach.
func Restorer() feature.Restorer {
	return feature.Restorer{Join: func(ctx context.Context, r *feature.Restore) error {
		return r.Copy(ctx, `SELECT local, line, method, white_accuracy, black_accuracy, reviewed_at, review
			FROM reviews JOIN local_games ON id = game_id WHERE same_line`,
			`INSERT OR REPLACE INTO reviews (game_id, line, method, white_accuracy, black_accuracy, reviewed_at, review)
			SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE NOT EXISTS (SELECT 1 FROM reviews WHERE game_id = ?1 AND method >= ?3)`)
	}}
}
