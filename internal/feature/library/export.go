package library

import (
	"bufio"
	"cmp"
	"context"
	"database/sql"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Unsaved holds edits that could not be stored, as PGN in export format.
type Unsaved struct {
	// Texts stand in for the stored games with these ids.
	Texts map[int64]string
	// Extra games are not in the library, and are written last.
	Extra []string
}

// Export writes games as PGN in the order given. It leaves out those that are gone, and counts
// those whose stored text is damaged as lost.
func (l *Library) Export(ctx context.Context, w io.Writer, ids []int64, unsaved Unsaved) (export Exported, err error) {
	buffer := bufio.NewWriterSize(w, 1<<16)
	write := func(written string) error {
		if !isWhole(written) {
			export.Lost++
			return nil
		}
		export.Games++
		_, err := buffer.WriteString(written)
		return err
	}
	for batch := range slices.Chunk(ids, batchGames) {
		// No transaction is open while writing, which a pipe may hold up for ever.
		games, err := l.texts(ctx, batch)
		for i := 0; err == nil && i < len(games); i++ {
			err = write(cmp.Or(unsaved.Texts[games[i].id], games[i].pgn))
		}
		if err != nil {
			return export, err
		}
	}
	for _, written := range unsaved.Extra {
		if err := write(written); err != nil {
			return export, err
		}
	}
	return export, buffer.Flush()
}

// isWhole reports whether a text starts and ends as a game in export format does, with nothing but text between.
func isWhole(written string) bool {
	moves, isClosed := strings.CutSuffix(written, "\n\n")
	result := moves[strings.LastIndexAny(moves, " \n")+1:]
	return isClosed && strings.HasPrefix(written, `[Event "`) && strings.Contains(written, "\n[Result \""+result+"\"]\n") &&
		utf8.ValidString(written)
}

type storedText struct {
	id  int64
	pgn string
}

func (l *Library) texts(ctx context.Context, ids []int64) (texts []storedText, err error) {
	scan := func(rows *sql.Rows, game *storedText) error {
		return cmp.Or(rows.Scan(&game.id, &game.pgn), store.Intact(game.pgn))
	}
	err = l.store.Read(ctx, func(tx *sql.Tx) error {
		texts, err = store.Collect(ctx, tx, scan, `
			SELECT games.id, coalesce(game_texts.pgn, '') FROM json_each(?) AS wanted
			JOIN games ON games.id = wanted.value AND deleted_at IS NULL
			LEFT JOIN game_texts ON game_id = games.id
			ORDER BY wanted.key`, idList(ids))
		return err
	})
	return texts, err
}

// ExportFile is Export to a file, which replaces an earlier one only once it is whole.
func (l *Library) ExportFile(ctx context.Context, path string, ids []int64, unsaved Unsaved) (export Exported, err error) {
	err = files.Write(path, func(w io.Writer) (err error) {
		export, err = l.Export(ctx, w, ids, unsaved)
		return err
	})
	export.Path = path
	return export, err
}

// FileName suggests a name for an export: for one game, that of its players.
func (l *Library) FileName(ctx context.Context, ids []int64) string {
	if len(ids) == 1 {
		if rows, err := l.Rows(ctx, ids); err == nil && len(rows) == 1 {
			if name := files.NameOf(rows[0].White.Name, rows[0].Black.Name); name != "" {
				return name + ".pgn"
			}
		}
	}
	return "tabiya-games.pgn"
}
