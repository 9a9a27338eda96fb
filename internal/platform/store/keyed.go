package store

import (
	"context"
	"database/sql"
)

// ByID runs a query whose first column is an id, and returns the other columns as the fields of a value for each.
func ByID[T any](ctx context.Context, tx *sql.Tx, fields func(*T) []any, query string, args ...any) (map[int64]T, error) {
	found := map[int64]T{}
	_, err := Collect(ctx, tx, func(rows *sql.Rows, value *T) error {
		var id int64
		err := rows.Scan(append([]any{&id}, fields(value)...)...)
		found[id] = *value
		return err
	}, query, args...)
	return found, err
}
