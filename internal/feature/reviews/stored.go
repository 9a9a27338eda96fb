package analysis

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// subject is a main line to review.
type subject struct {
	key
	game line.Line
	// you is the side that the sentences address, or empty.
	you string
}

// key names a review. The line tells it from that of the same game before an edit.
type key struct {
	gameID int64
	line   string
}

// lineDigest is stored, so it is made from notation and not from a move's bits.
func lineDigest(game *tree.Game) string {
	position := game.Start
	words := []string{position.FEN()}
	for _, move := range game.Moves() {
		words = append(words, position.UCI(move))
		line.Play(&position, move)
	}
	sum := sha256.Sum256([]byte(strings.Join(words, " ")))
	return hex.EncodeToString(sum[:12])
}

func loadSubject(ctx context.Context, tx *sql.Tx, gameID int64) (subject, error) {
	game, err := library.Load(ctx, tx, gameID)
	if err != nil {
		return subject{}, err
	}
	you, err := userSide(ctx, tx, gameID)
	return subject{key{gameID, lineDigest(game)}, game.Line(), you}, err
}

// userSide returns the side that the user had, against the computer or under
// one of their names in an imported game, or "".
func userSide(ctx context.Context, tx *sql.Tx, gameID int64) (side string, err error) {
	err = tx.QueryRowContext(ctx, `SELECT coalesce(
		(SELECT user_color FROM played_games WHERE game_id = ?1),
		(SELECT color FROM own_sides WHERE game_id = ?1 AND NOT shared), '')`, gameID).Scan(&side)
	return side, err
}

// loadReview counts a review that cannot be read as missing, so that it is made again.
func loadReview(ctx context.Context, tx *sql.Tx, of subject) (result review.Review, found bool, err error) {
	var text []byte
	err = tx.QueryRowContext(ctx, `SELECT review FROM reviews WHERE game_id = ? AND line = ?`, of.gameID, of.line).Scan(&text)
	if errors.Is(err, sql.ErrNoRows) {
		return review.Review{}, false, nil
	}
	if err != nil {
		return review.Review{}, false, err
	}
	if readable := json.Unmarshal(text, &result) == nil; !readable || len(result.Moves) != len(of.game.Moves) {
		return review.Review{}, false, nil
	}
	return result, true, nil
}

var errGameChanged = errors.New("the game has changed")

func saveReview(ctx context.Context, tx *sql.Tx, of key, result review.Review) error {
	if err := checkStored(ctx, tx, of); err != nil {
		return err
	}
	text, err := json.Marshal(result)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT OR REPLACE INTO reviews (game_id, line, white_accuracy, black_accuracy, reviewed_at, review)
		VALUES (?, ?, ?, ?, ?, ?)`,
		of.gameID, of.line, result.Accuracy.White, result.Accuracy.Black, time.Now().Unix(), string(text))
	return err
}

// checkStored returns errGameChanged unless the library has that game with that main line.
func checkStored(ctx context.Context, tx *sql.Tx, want key) error {
	game, err := library.Load(ctx, tx, want.gameID)
	if errors.Is(err, library.ErrNotFound) || err == nil && lineDigest(game) != want.line {
		return errGameChanged
	}
	return err
}

// unreviewedGames lists the games that were finished here and have no review, the latest first.
func unreviewedGames(ctx context.Context, tx *sql.Tx) ([]int64, error) {
	return store.Collect(ctx, tx, func(rows *sql.Rows, id *int64) error { return rows.Scan(id) }, `
		SELECT games.id FROM played_games JOIN games ON games.id = game_id
		WHERE outcome != 'abandoned' AND deleted_at IS NULL AND plies > 0
		AND games.id NOT IN (SELECT game_id FROM reviews)
		ORDER BY played_games.id DESC`)
}
