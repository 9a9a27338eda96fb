package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/platform/store/salvage"
)

// latestCopy returns the latest automatic copy that is whole, or nil.
func latestCopy(ctx context.Context, folder string, schema Schema) *Backup {
	for _, kept := range copiesIn(folder) {
		if b, err := OpenBackup(ctx, kept.Path, schema); err == nil {
			return b
		}
	}
	return nil
}

// attachCopy lets a rescue read a copy, in the rescue's format, as the database "copy". It returns
// nil if it cannot, and the rescue then does without.
func attachCopy(ctx context.Context, conn *sql.Conn, b *Backup, folder string, schema Schema) (detach func()) {
	if b == nil {
		return nil
	}
	u, err := b.unpack(ctx, folder, schema, func(float64) {})
	if err != nil {
		return nil
	}
	_ = u.db.Close()
	if _, err := conn.ExecContext(ctx, "ATTACH ? AS copy", address(u.path, "mode=ro", "immutable=1", "cache=private")); err != nil {
		u.Close()
		return nil
	}
	return func() {
		_, _ = conn.ExecContext(ctx, "DETACH copy")
		u.Close()
	}
}

// refill takes from the attached copy the rows that the damage cost, and notes them in the traces.
// A row that was deleted since the copy stays deleted wherever a trace can tell.
func refill(ctx context.Context, tx *sql.Tx, schema Schema, traces map[string]salvage.Trace) error {
	if schema.Kin != "" {
		var related bool
		if tx.QueryRowContext(ctx, schema.Kin).Scan(&related) != nil || !related {
			return nil
		}
	}
	numbered, err := Column[string](ctx, tx, `SELECT s.name FROM main.sqlite_schema s, pragma_table_info(s.name, 'main') c
		WHERE s.type = 'table' AND c.pk AND s.sql NOT LIKE '%WITHOUT ROWID' GROUP BY s.name HAVING count(*) = 1 AND c.type = 'INTEGER'`)
	if err != nil {
		return err
	}
	for table, trace := range traces {
		insert := fmt.Sprintf(`INSERT OR IGNORE INTO main."%s" SELECT * FROM copy."%[1]s"`, table)
		switch {
		case trace.Whole || table == "sqlite_sequence":
		case slices.Contains(numbered, table):
			trace.Refilled, err = Column[int64](ctx, tx, insert+" WHERE NOT ? OR rowid IN (SELECT value FROM json_each(?)) RETURNING rowid", trace.Complete, List(trace.IDs))
		default:
			_, err = tx.ExecContext(ctx, insert)
		}
		if traces[table] = trace; err != nil {
			return err
		}
	}
	return nil
}
