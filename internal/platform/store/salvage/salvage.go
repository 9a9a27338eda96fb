// Package salvage reads the rows of a damaged SQLite database page by page, where
// SQLite itself stops at the first bad one. It follows sqlite.org/fileformat.html.
// SQLite's own recovery extension is not part of the Go driver.
package salvage

import (
	"context"
	"database/sql"
	"slices"
)

// Trace is what is known of the rows that a table with row ids once had.
type Trace struct {
	// IDs come from the table and its indexes, whether or not the row was readable.
	IDs []int64
	// Complete says that no row is missing from IDs, and Whole that every row was read.
	Complete, Whole bool
	// Refilled is for the caller to note the rows that it found elsewhere.
	Refilled []int64
}

// entry is a row of sqlite_schema.
type entry struct {
	root uint32
	sql  string
}

// survey is one pass over the file, in which no page is taken twice.
type survey struct {
	*File
	taken map[uint32]bool
}

// Likeness returns how many of the tables and indexes of an empty database the file has too.
func (f *File) Likeness(ctx context.Context, tx *sql.Tx) (same int, err error) {
	trees, err := treesOf(ctx, tx)
	entries := survey{f, f.freePages()}.schema()
	for _, t := range trees {
		if found, ok := entries[t.Name]; ok && found.sql == t.SQL {
			same++
		}
	}
	return same, err
}

// CopyInto copies every readable row into a fresh database of the file's format,
// whose foreign keys are off. It returns the tables' traces by name. marks gives, for tables
// that could be taken for others, how their last column always begins.
func (f *File) CopyInto(ctx context.Context, tx *sql.Tx, marks map[string]string) (map[string]Trace, error) {
	trees, err := treesOf(ctx, tx)
	if err != nil {
		return nil, err
	}
	take := func(t *tree, n *node) {
		for _, r := range n.rows {
			fits, id := t.fits(r), r.id
			if t.spoiled = t.spoiled || !fits; fits && !t.isTable() {
				id, _ = r.values[len(r.values)-1].(int64)
			}
			if id != 0 {
				t.ids = append(t.ids, id)
			} else if !fits {
				t.gap = true
			}
			if fits && t.isTable() && err == nil {
				err = t.insert(ctx, tx, r)
			}
		}
	}
	s := survey{f, f.freePages()}
	entries := s.schema()
	for _, t := range trees {
		t.inserts, t.mark = map[int]*sql.Stmt{}, marks[t.Name]
		if found, ok := entries[t.Name]; ok {
			s.walk(t, found.root, take)
		} else {
			t.rootless, t.cutOff = true, true
		}
	}
	whole := s.adopt(trees, take)

	traces := map[string]Trace{}
	for _, t := range trees {
		trace := traces[t.Table]
		trace.IDs = append(trace.IDs, t.ids...)
		trace.Complete = trace.Complete || !t.gap && !t.Partial && (!t.rootless || whole && len(t.ids) > 0)
		trace.Whole = trace.Whole || t.isTable() && !t.gap && !t.rootless && !t.spoiled
		traces[t.Table] = trace
	}
	return traces, err
}

// walk visits a tree level by level.
func (s survey) walk(t *tree, root uint32, visit func(*tree, *node)) {
	for level := []uint32{root}; len(level) > 0; {
		var next []uint32
		var gap, leaves bool
		for _, number := range level {
			n := s.node(number)
			if s.taken[number] || n == nil || n.byRowID != t.ByRowID {
				gap = true
				continue
			}
			s.taken[number] = true
			next, leaves = append(next, n.children...), leaves || n.children == nil
			visit(t, n)
		}
		// All leaves are on one level, so nothing hangs below a lost page beside a leaf.
		t.gap, t.cutOff, level = t.gap || gap, t.cutOff || gap && !leaves, next
	}
}

// adopt gives each page that no tree reaches to the one cut-off tree with the strongest claim.
// It reports whether all the children of such pages are readable.
func (s survey) adopt(trees []*tree, visit func(*tree, *node)) (whole bool) {
	whole = true
	cutOff := slices.DeleteFunc(slices.Clone(trees), func(t *tree) bool { return !t.cutOff })
	for number := uint32(2); len(cutOff) > 0 && number <= s.pages; number++ {
		if s.taken[number] {
			continue
		}
		n := s.node(number)
		if n == nil {
			continue
		}
		whole = whole && !slices.ContainsFunc(n.children, func(child uint32) bool { return s.node(child) == nil })
		var owner *tree
		strongest := 0
		for _, t := range cutOff {
			if claim := t.claim(n, number); claim > strongest {
				owner, strongest = t, claim
			} else if claim == strongest {
				owner = nil
			}
		}
		if owner != nil {
			s.taken[number] = true
			visit(owner, n)
		}
	}
	return whole
}

// schema returns what is left of sqlite_schema, by name.
func (s survey) schema() map[string]entry {
	text := column{Type: "TEXT", NotNull: true}
	schema := &tree{ByRowID: true, Columns: []column{text, text, text, {Type: "INTEGER", NotNull: true}, {Type: "TEXT"}}}
	entries := map[string]entry{}
	visit := func(_ *tree, n *node) {
		for _, r := range n.rows {
			if schema.fits(r) {
				root, _ := r.values[3].(int64)
				sql, _ := r.values[4].(string)
				entries[r.values[1].(string)] = entry{uint32(root), sql}
			}
		}
	}
	s.walk(schema, 1, visit)
	s.adopt([]*tree{schema}, visit)
	return entries
}
