package library

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// batchBytes ends a batch early when its games are long.
const batchBytes = 2 << 20

// Tally counts the games of an import. A file without games counts as one refused.
type Tally struct {
	Added      int `json:"added"`
	Duplicates int `json:"duplicates"`
	Refused    int `json:"refused"`
}

// Outcome is what became of one game of a file.
type Outcome struct {
	// Number counts the file's games from 1, and is 0 if it has none.
	Number       int
	White, Black string
	Warnings     []text.Message
	Refusal      *pgn.Refusal
	// ID is the game that was added or, for a duplicate, the one stored before.
	ID        int64
	Duplicate bool
}

// readError is a failure of the file being imported, and not of the library.
type readError struct{ Cause error }

func (e *readError) Error() string { return e.Cause.Error() }
func (e *readError) Unwrap() error { return e.Cause }

// batch is the games of one transaction. A refused game has an empty record.
type batch struct {
	outcomes  []Outcome
	records   []record
	bytesRead int64
	// err is what ended the reading: io.EOF at the end of the file.
	err error
}

// Import adds the games of a PGN file, except duplicates. After each batch is
// saved, report is given its games and the number of bytes read so far. The
// batches saved before an error or a cancellation stay, and are in the tally.
func (l *Library) Import(ctx context.Context, file io.Reader, report func(games []Outcome, bytesRead int64)) (Tally, error) {
	ctx, stopReading := context.WithCancel(ctx)
	defer stopReading()
	batches := make(chan batch, 1)
	go readBatches(ctx, file, batches)

	var tally Tally
	for {
		var next batch
		select {
		case next = <-batches:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return tally, ctx.Err()
		}
		// A batch is short, and letting it finish keeps the tally exact.
		if err := l.save(context.WithoutCancel(ctx), next); err != nil {
			return tally, err
		}
		tally.Count(next.outcomes)
		report(next.outcomes, next.bytesRead)
		switch {
		case errors.Is(next.err, io.EOF):
			return tally, nil
		case next.err != nil:
			return tally, &readError{next.err}
		}
	}
}

// Count adds games to the tally.
func (t *Tally) Count(games []Outcome) {
	for _, game := range games {
		switch {
		case game.Refusal != nil:
			t.Refused++
		case game.Duplicate:
			t.Duplicates++
		default:
			t.Added++
		}
	}
}

// readBatches prepares one batch while the one before is being saved.
func readBatches(ctx context.Context, file io.Reader, batches chan<- batch) {
	packed := &counted{file: file}
	reader, games := pgn.NewReader(files.FromStream(ctx, "-", packed, files.Games).Text(files.Encoding{})), new(recorder)
	reader.ReuseGame = true
	for {
		next := readBatch(reader, games)
		next.bytesRead = packed.bytes.Load()
		select {
		case batches <- next:
		case <-ctx.Done():
			return
		}
		if next.err != nil {
			return
		}
	}
}

func readBatch(reader *pgn.Reader, games *recorder) (next batch) {
	defer func() {
		// Nobody else can catch a panic on this goroutine.
		if value := recover(); value != nil {
			next.err = fmt.Errorf("something went wrong inside Tabiya: %v\n%.1000s", value, debug.Stack())
		}
	}()
	for size := 0; size < batchBytes && len(next.outcomes) < batchGames; {
		entry, err := reader.Next()
		if err != nil {
			next.err = err
			break
		}
		outcome := Outcome{Number: entry.Number, Warnings: entry.Warnings, Refusal: entry.Refusal}
		if entry.Game != nil {
			outcome.White, outcome.Black = knownTag(entry.Game, "White"), knownTag(entry.Game, "Black")
		}
		var game record
		if entry.Refusal == nil {
			game = games.record(entry.Game)
		}
		next.outcomes, next.records = append(next.outcomes, outcome), append(next.records, game)
		size += len(game.pgn)
	}
	return next
}

type counted struct {
	file  io.Reader
	bytes atomic.Int64
}

func (c *counted) Read(p []byte) (int, error) {
	n, err := c.file.Read(p)
	c.bytes.Add(int64(n))
	return n, err
}

// save stores a batch and completes its outcomes. Looking for duplicates in the
// same transaction keeps two imports at once from both adding a game.
func (l *Library) save(ctx context.Context, games batch) error {
	var fingerprints []int64
	for i, game := range games.records {
		if games.outcomes[i].Refusal == nil {
			fingerprints = append(fingerprints, game.fingerprint)
		}
	}
	if len(fingerprints) == 0 {
		return nil
	}
	return l.change(ctx, func(tx *sql.Tx, done *view.GamesChange) error {
		stored, err := findStored(ctx, tx, fingerprints)
		if err != nil {
			return err
		}
		insert, err := prepareInsert(ctx, tx)
		if err != nil {
			return err
		}
		for i, game := range games.records {
			outcome := &games.outcomes[i]
			if outcome.Refusal != nil {
				continue
			}
			if outcome.ID, outcome.Duplicate = stored[game.fingerprint]; outcome.Duplicate {
				continue
			}
			if outcome.ID, err = insert(game, view.SourceImported); err != nil {
				return err
			}
			stored[game.fingerprint] = outcome.ID
			done.Added = append(done.Added, outcome.ID)
		}
		return nil
	})
}

// findStored returns the ids of the stored games among some fingerprints.
func findStored(ctx context.Context, tx *sql.Tx, fingerprints []int64) (map[int64]int64, error) {
	rows, err := tx.QueryContext(ctx,
		"SELECT fingerprint, id FROM games WHERE fingerprint "+inList+" AND deleted_at IS NULL", idList(fingerprints))
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	stored := make(map[int64]int64, len(fingerprints))
	for rows.Next() {
		var fingerprint, id int64
		if err := rows.Scan(&fingerprint, &id); err != nil {
			return nil, err
		}
		stored[fingerprint] = id
	}
	return stored, rows.Err()
}
