package bound

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/tree"
)

func archive(ctx context.Context, tx *sql.Tx, _ *tree.Game) (id int64, err error) {
	err = tx.QueryRowContext(ctx, `INSERT INTO games (source, white, black, result, date, plies, added_at, pgn) VALUES ('played', '', '', '*', '', 0, 0, '*') RETURNING id`).Scan(&id)
	return id, err
}
