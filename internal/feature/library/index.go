package library

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/positions"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// The index of positions is derived from the games, and is checked against them at each use. So whatever
// is done here in advance only saves time, and a failure to do it loses nothing.

// errIndexUnsaved stops work in advance where its result cannot be kept.
var errIndexUnsaved = errors.New("the index of positions cannot be saved")

func (l *Library) index() positions.Folder { return positions.Folder(l.store.IndexFolder()) }

// blocksIn returns the blocks that have games, without those games, from one number down to another.
func blocksIn(ctx context.Context, tx *sql.Tx, first, last int64) ([]positions.Block, error) {
	scan := func(rows *sql.Rows, block *positions.Block) error {
		var state sql.RawBytes
		err := rows.Scan(&block.Number, &state)
		sum := sha256.Sum256(state)
		block.Version = positions.Version(sum[:])
		return err
	}
	return store.Collect(ctx, tx, scan, `
		WITH RECURSIVE ends (id) AS (
			SELECT max(id) FROM games WHERE id < (?3 + 1) << ?1
			UNION ALL SELECT (SELECT max(id) FROM games WHERE id < (ends.id >> ?1) << ?1) FROM ends WHERE id >> ?1 > ?2)
		SELECT id >> ?1, printf('%d %d %s %s', id, fingerprint,
			hex((SELECT stamp FROM game_stamps WHERE block = id >> ?1)), hex((SELECT stamp FROM game_stamps WHERE block = -1)))
		FROM ends CROSS JOIN games USING (id) WHERE id >> ?1 >= ?2`, positions.BlockBits, first, last)
}

func allBlocks(ctx context.Context, tx *sql.Tx) ([]positions.Block, error) {
	return blocksIn(ctx, tx, 0, positions.BlockOf(1<<62))
}

// buildBlock reads the games that the block's file lacks, unless their main lines are known by fingerprint.
func (l *Library) buildBlock(ctx context.Context, tx *sql.Tx, block positions.Block, known map[int64]line.Line) (built positions.Built, err error) {
	scan := func(rows *sql.Rows, g *positions.Game) error {
		return rows.Scan(&g.ID, &g.Fingerprint, &g.When, (*string)(&g.Result), &g.Source, &g.White, &g.Black)
	}
	block.Games, err = store.Collect(ctx, tx, scan, `
		SELECT id, fingerprint, `+whenPlayed+`, result, source, white_key, black_key FROM games
		WHERE id >= ?2 << ?1 AND id < (?2 + 1) << ?1 AND deleted_at IS NULL`, positions.BlockBits, block.Number)
	if err != nil {
		return built, err
	}
	return l.index().Build(block, func(games []positions.Game, add func(int64, line.Line)) error {
		var unread []int64
		for _, game := range games {
			if main, isKnown := known[game.Fingerprint]; isKnown {
				add(game.ID, main)
			} else {
				unread = append(unread, game.ID)
			}
		}
		return readMainLines(ctx, tx, unread, add)
	})
}

// readMainLines passes over a text that is no longer a whole game.
func readMainLines(ctx context.Context, tx *sql.Tx, ids []int64, add func(int64, line.Line)) error {
	var parser pgn.Parser
	_, err := store.Collect(ctx, tx, func(rows *sql.Rows, id *int64) error {
		var written string
		if err := cmp.Or(rows.Scan(id, &written), store.Intact(written)); err != nil {
			return err
		}
		if game, err := parser.Parse(written); err == nil && isWhole(written) {
			add(*id, game.Line())
		}
		return nil
	}, "SELECT game_id, pgn FROM game_texts WHERE game_id "+inList, idList(ids))
	return err
}

// indexBlock brings one block's file up to date.
func (l *Library) indexBlock(ctx context.Context, number int64, known map[int64]line.Line) error {
	if l.store.Health().Err != nil {
		return errIndexUnsaved
	}
	var saveErr error // kept from Read, which would blame the database
	err := l.store.Read(ctx, func(tx *sql.Tx) error {
		blocks, err := blocksIn(ctx, tx, number, number)
		if len(blocks) == 0 {
			return err
		}
		if file, err := l.index().Open(number, blocks[0].Version); err == nil {
			file.Close()
			return nil
		}
		built, err := l.buildBlock(ctx, tx, blocks[0], known)
		if err == nil && built.Save() != nil {
			l.index().Discard(number) // it may name games that are gone
			saveErr = errIndexUnsaved
		}
		return err
	})
	return cmp.Or(err, saveErr)
}

// Index brings the index of positions up to date, a block at a time, and removes what it has of games
// that are gone. No write waits for it. progress may be nil.
func (l *Library) Index(ctx context.Context, progress store.Progress) error {
	if l.store.Health().Err != nil {
		return nil // that has its own warning
	}
	var stale []int64
	err := l.index().Prune(func() (inUse []int64, err error) {
		var blocks []positions.Block
		err = l.store.Read(ctx, func(tx *sql.Tx) (err error) {
			blocks, err = allBlocks(ctx, tx)
			return err
		})
		for _, block := range blocks {
			inUse = append(inUse, block.Number)
			if file, err := l.index().Open(block.Number, block.Version); err == nil {
				file.Close()
			} else {
				stale = append(stale, block.Number)
			}
		}
		return inUse, err
	})
	// The oldest come first, since a hurried query begins with the latest.
	for left := len(stale) - 1; err == nil && left >= 0; left-- {
		if err = l.indexBlock(ctx, stale[left], nil); progress != nil {
			progress(1 - float64(left)/float64(len(stale)))
		}
		if errors.Is(err, errIndexUnsaved) {
			for _, number := range stale[:left] {
				l.index().Discard(number)
			}
			return nil
		}
	}
	return err
}

// KeepIndexed has a runner index in the background whenever the returned function is called.
func (l *Library) KeepIndexed(runner *jobs.Runner) (wake func()) {
	l.wakeIndexer = runner.Backlog(func(ctx context.Context) (more bool) {
		// An import has its games' moves in hand, and wakes this when it ends.
		if l.importing.Load() > 0 {
			return false
		}
		if err := l.Index(ctx, nil); err != nil && ctx.Err() == nil && l.store.Health().Err == nil {
			runner.Log.Printf("index positions: %v", err)
		}
		return false
	})
	return l.wakeIndexer
}
