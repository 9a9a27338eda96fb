package library

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

var errNotAFile = errors.New("it is not an ordinary file")

// Export writes games as PGN in the order given, and returns how many. It
// leaves out those that are gone.
func (l *Library) Export(ctx context.Context, w io.Writer, ids []int64) (games int, err error) {
	buffer := bufio.NewWriterSize(w, 1<<16)
	for batch := range slices.Chunk(ids, batchGames) {
		// No transaction is open while writing, which a pipe may hold up for ever.
		texts, err := l.texts(ctx, batch)
		if err != nil {
			return games, err
		}
		for _, text := range texts {
			if _, err := buffer.WriteString(text); err != nil {
				return games, err
			}
			games++
		}
	}
	return games, buffer.Flush()
}

func (l *Library) texts(ctx context.Context, ids []int64) (texts []string, err error) {
	err = l.store.Read(ctx, func(tx *sql.Tx) error {
		texts, err = store.Collect(ctx, tx, func(rows *sql.Rows, text *string) error { return rows.Scan(text) }, `
			SELECT game_texts.pgn FROM json_each(?) AS wanted
			JOIN games ON games.id = wanted.value AND deleted_at IS NULL
			JOIN game_texts ON game_id = games.id
			ORDER BY wanted.key`, idList(ids))
		return err
	})
	return texts, err
}

// ExportFile is Export to a file, whole or not at all.
func (l *Library) ExportFile(ctx context.Context, path string, ids []int64) (games int, err error) {
	err = files.Write(path, func(w io.Writer) (err error) {
		games, err = l.Export(ctx, w, ids)
		return err
	})
	return games, err
}

func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

// FileName suggests a name for an export: for one game, that of its players.
func (l *Library) FileName(ctx context.Context, ids []int64) string {
	if len(ids) == 1 {
		if rows, err := l.Rows(ctx, ids); err == nil && len(rows) == 1 {
			white, black := fileWords(rows[0].White.Name), fileWords(rows[0].Black.Name)
			if white != "" && black != "" {
				return white + " - " + black + ".pgn"
			}
		}
	}
	return "tabiya-games.pgn"
}

// fileWords keeps the part of a name that every file system accepts.
func fileWords(name string) string {
	const longest = 28 // two names of four-byte letters still fit in 255 bytes
	parts := strings.FieldsFunc(clip(name, longest), func(letter rune) bool {
		return !unicode.In(letter, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	return strings.Join(parts, " ")
}
