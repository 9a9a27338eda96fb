package reviews

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Load returns a game's stored review, or nil. One that cannot be read counts as missing, so that
// it is made again.
func (s *Service) Load(ctx context.Context, tx *sql.Tx, of feature.Subject) (*review.Review, error) {
	found, err := store.Column[[]byte](ctx, tx, `SELECT review FROM reviews WHERE game_id = ? AND line = ?`, of.GameID, of.Line.Digest())
	var result review.Review
	if len(found) == 0 || json.Unmarshal(found[0], &result) != nil || len(result.Moves) != len(of.Line.Moves) {
		return nil, err
	}
	return &result, nil
}

// Summaries describes every stored review, by its game.
func (s *Service) Summaries(ctx context.Context, tx *sql.Tx) (map[int64]feature.ReviewSummary, error) {
	return store.ByID(ctx, tx, func(r *feature.ReviewSummary) []any {
		return []any{&r.Line, &r.Method, &r.Accuracy.White, &r.Accuracy.Black}
	}, `SELECT game_id, line, method, white_accuracy, black_accuracy FROM reviews`)
}

// Accuracies returns the accuracies of those games that have a review.
func (s *Service) Accuracies(ctx context.Context, tx *sql.Tx, ids []int64) (map[int64]view.Accuracies, error) {
	return store.ByID(ctx, tx, func(a *view.Accuracies) []any { return []any{&a.White, &a.Black} },
		`SELECT game_id, white_accuracy, black_accuracy FROM reviews WHERE game_id IN (SELECT value FROM json_each(?))`, store.List(ids))
}

// KeepOnly forgets a game's reviews, stored or under way, of any main line but the one with a digest.
func (s *Service) KeepOnly(ctx context.Context, tx *sql.Tx, gameID int64, digest string) error {
	s.eachJob(func(j *job) {
		if j.key.gameID == gameID && j.key.line != digest {
			s.drop(j)
		}
	})
	return DropOthers(ctx, tx, gameID, digest)
}

// DropOthers is KeepOnly for the stored review alone.
func DropOthers(ctx context.Context, tx *sql.Tx, gameID int64, digest string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM reviews WHERE game_id = ? AND line != ?`, gameID, digest)
	return err
}

// UniteGames gives a game that has no review that of its copy, which is about to go.
func UniteGames(ctx context.Context, tx *sql.Tx, kept, gone int64) error {
	_, err := tx.ExecContext(ctx, `UPDATE OR IGNORE reviews SET game_id = ? WHERE game_id = ?`, kept, gone)
	return err
}

func (s *Service) save(ctx context.Context, tx *sql.Tx, of key, result review.Review) error {
	now, err := s.config.Subject(ctx, tx, of.gameID)
	if err == nil && keyOf(now) != of {
		err = store.ErrNotFound // the line has been edited meanwhile
	}
	encoded, encodeErr := json.Marshal(result)
	if err = cmp.Or(err, encodeErr); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT OR REPLACE INTO reviews (game_id, line, method, white_accuracy, black_accuracy, reviewed_at, review)
		VALUES (?, ?, ?, ?, ?, unixepoch(), ?)`, of.gameID, of.line, result.Method, result.Accuracy.White, result.Accuracy.Black, string(encoded))
	return err
}
