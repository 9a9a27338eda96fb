package salvage

import (
	"context"
	"database/sql"
	"encoding/json"
	"strings"
)

// tree is a table or an index, as the fresh database describes it.
type tree struct {
	Name, Table, SQL string
	Root             uint32
	ByRowID, Partial bool
	// Columns are in the order in which they are stored.
	Columns []column

	// gap is set when a page of the tree cannot be read, and cutOff when pages may hang below it.
	gap, cutOff bool
	// rootless is set when the file no longer says where the tree starts.
	rootless bool
	// spoiled is set when a row could not be read.
	spoiled bool
	mark    string
	ids     []int64
	inserts map[int]*sql.Stmt
}

type column struct {
	Name, Type string
	// RowID marks an INTEGER PRIMARY KEY, which is stored as NULL.
	RowID, NotNull bool
	// Optional marks a column that may have been added after a row was written.
	Optional bool
}

const treesQuery = `
	WITH trees AS (
		SELECT s.*, s.type = 'table' AND NOT l.wr AS by_rowid
		FROM sqlite_schema s JOIN pragma_table_list(s.tbl_name) l WHERE l.schema = 'main' AND rootpage > 0),
	columns AS (
		SELECT t.name AS tree, c.cid AS place, c.name, c.type, c."notnull" OR c.type = '' AS needed,
			c.dflt_value NOT NULL OR NOT c."notnull" AND c.type != '' AS optional,
			c.pk AND c.type = 'INTEGER' AND (SELECT max(pk) FROM pragma_table_info(t.name)) = 1 AS is_rowid
		FROM trees t, pragma_table_info(t.name) c WHERE by_rowid
		UNION ALL
		SELECT t.name, x.seqno, x.name, iif(x.cid = -1, 'INTEGER', c.type), c."notnull", c.dflt_value NOT NULL AND t.type = 'table', 0
		FROM trees t, pragma_index_xinfo(t.name) x LEFT JOIN pragma_table_xinfo(t.tbl_name) c ON c.cid = x.cid WHERE NOT by_rowid)
	SELECT json_group_array(json_object('Name', name, 'Table', tbl_name, 'SQL', sql, 'Root', rootpage,
		'ByRowID', json(iif(by_rowid, 'true', 'false')), 'Partial', json(iif(type = 'index' AND sql LIKE '%WHERE%', 'true', 'false')),
		'Columns', json((SELECT json_group_array(json_object('Name', name, 'Type', type,
			'RowID', json(iif(is_rowid, 'true', 'false')), 'NotNull', json(iif(needed, 'true', 'false')),
			'Optional', json(iif(optional, 'true', 'false'))) ORDER BY place)
			FROM columns WHERE tree = trees.name))) ORDER BY name != 'sqlite_sequence')
	FROM trees`

// treesOf puts sqlite_sequence first, so that its rows stand before an insert would make them.
func treesOf(ctx context.Context, tx *sql.Tx) (trees []*tree, err error) {
	var described []byte
	if err := tx.QueryRowContext(ctx, treesQuery).Scan(&described); err != nil {
		return nil, err
	}
	return trees, json.Unmarshal(described, &trees)
}

func (t *tree) isTable() bool { return t.Name == t.Table }

// fits accepts a short row, which was written before a column was added.
func (t *tree) fits(r row) bool {
	if r.values == nil || len(r.values) > len(t.Columns) {
		return false
	}
	for i, c := range t.Columns {
		if i < len(r.values) && !c.fits(r.values[i]) || i >= len(r.values) && !c.Optional {
			return false
		}
	}
	return true
}

func (c column) fits(value any) bool {
	if value == nil || c.RowID {
		return value == nil && (c.RowID || !c.NotNull)
	}
	switch _, isText := value.(string); c.Type {
	case "TEXT":
		return isText
	case "INTEGER", "REAL":
		return !isText
	}
	return true
}

// claim says how well a page suits the tree, with 0 for not at all. The tree's mark counts
// most, then rows with all its columns, and last the root that it has in the fresh database.
func (t *tree) claim(n *node, number uint32) (strength int) {
	for _, r := range n.rows {
		if r.values == nil {
			continue
		}
		last, _ := r.values[len(r.values)-1].(string)
		switch {
		case n.byRowID != t.ByRowID || !t.fits(r) || !strings.HasPrefix(last, t.mark):
			return 0
		case t.mark != "":
			strength = 6
		case len(r.values) == len(t.Columns):
			strength = 4
		default:
			strength = max(strength, 2)
		}
	}
	if strength > 0 && t.rootless && t.Root == number {
		strength++
	}
	return strength
}

func (t *tree) insert(ctx context.Context, tx *sql.Tx, r row) (err error) {
	var names []string
	for i, c := range t.Columns[:len(r.values)] {
		if names = append(names, `"`+c.Name+`"`); c.RowID {
			r.values[i] = r.id
		}
	}
	if t.inserts[len(names)] == nil {
		t.inserts[len(names)], err = tx.PrepareContext(ctx,
			`INSERT OR IGNORE INTO "`+t.Name+`" (`+strings.Join(names, ", ")+`) VALUES (?`+strings.Repeat(", ?", len(names)-1)+`)`)
		if err != nil {
			return err
		}
	}
	_, err = t.inserts[len(names)].ExecContext(ctx, r.values...)
	return err
}
