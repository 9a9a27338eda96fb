package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
)

// GetValue decodes the small value kept under name into value, which stays as
// it is if there is none.
func GetValue(ctx context.Context, tx *sql.Tx, name string, value any) error {
	var text string
	err := tx.QueryRowContext(ctx, "SELECT value FROM settings WHERE name = ?", name).Scan(&text)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), value)
}

// PutValue keeps value under name, as JSON.
func PutValue(ctx context.Context, tx *sql.Tx, name string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", name, string(text))
	return err
}

// Collect runs a query and returns what scan makes of each row. The slice is
// never nil.
func Collect[T any](ctx context.Context, tx *sql.Tx, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := tx.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	items := []T{}
	for rows.Next() {
		var item T
		if err := scan(rows, &item); err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, rows.Err()
}

// Column returns the values of a query's only column. The slice is never nil.
func Column[T any](ctx context.Context, tx *sql.Tx, query string, args ...any) ([]T, error) {
	return Collect(ctx, tx, func(rows *sql.Rows, value *T) error { return rows.Scan(value) }, query, args...)
}

// List makes one argument of any number of values, for "IN (SELECT value FROM json_each(?))".
func List[T ~int | ~int64 | ~string](values []T) string {
	list, _ := json.Marshal(append([]T{}, values...)) // numbers and strings always encode
	return string(list)
}

// Found turns the error of a query that found no row into ErrNotFound.
func Found(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// DeleteValues removes the values whose names have a prefix.
func DeleteValues(ctx context.Context, tx *sql.Tx, prefix string) error {
	_, err := tx.ExecContext(ctx, "DELETE FROM settings WHERE instr(name, ?) = 1", prefix)
	return err
}
