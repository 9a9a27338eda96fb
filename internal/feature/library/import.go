package library

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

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
	// Merged counts the duplicates that brought new notes, and Reread those that replaced a reading
	// in another encoding.
	Merged int `json:"merged"`
	Reread int `json:"reread,omitempty"`
}

// Message states the counts in sentences.
func (t Tally) Message() text.Message {
	sentences := []text.Message{text.New("library.tally", "added", t.Added, "duplicates", max(0, t.Duplicates-t.Merged-t.Reread), "refused", t.Refused)}
	if t.Merged > 0 {
		sentences = append(sentences, text.New("library.tally-merged", "count", t.Merged))
	}
	if t.Reread > 0 {
		sentences = append(sentences, text.New("library.tally-reread", "count", t.Reread))
	}
	return text.Sentences(sentences...)
}

// Outcome is what became of one game of a file.
type Outcome struct {
	// Number counts the file's games from 1, and is 0 if it has none.
	Number       int
	White, Black string
	Warnings     []text.Message
	Refusal      *pgn.Refusal
	// ID is the game that was added or, for a duplicate, the one stored before.
	ID                        int64
	Duplicate, Merged, Reread bool
}

// IsNews reports whether the import stored anything of the game, so that its warnings matter.
func (o Outcome) IsNews() bool { return o.Refusal == nil && (!o.Duplicate || o.Merged || o.Reread) }

// ReadError is a failure of the file being imported, and not of the library.
type ReadError struct{ Cause error }

func (e *ReadError) Error() string { return e.Cause.Error() }
func (e *ReadError) Unwrap() error { return e.Cause }

// incoming is a game of the file. A refused one is empty.
type incoming struct {
	record
	otherReadings []record
}

// batch is the games of one transaction.
type batch struct {
	outcomes []Outcome
	games    []incoming
	// err is what ended the reading: io.EOF at the end of the file.
	err error
}

// Import adds the games of a file, and merges duplicates into the stored games. report is given
// each batch once it is saved. The batches saved before an error or a cancellation stay, and are in
// the tally.
func (l *Library) Import(ctx context.Context, file *files.File, encoding files.Encoding, filing *Filing, report func([]Outcome)) (tally Tally, err error) {
	others, err := l.otherEncodings(ctx, encoding)
	if err != nil {
		return tally, err
	}
	indexer := l.startIndexing(ctx)
	defer indexer.finish()
	reading, stopReading := context.WithCancel(ctx)
	defer stopReading()
	batches := make(chan batch, 1)
	go readBatches(reading, file.Text(encoding), batches, func(written string) []record {
		if encoding.String() == "" && !file.NotUnicode() {
			return nil
		}
		return otherReadings(written, encoding, others)
	})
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
		if err := l.save(context.WithoutCancel(ctx), next, encoding.String(), filing); err != nil {
			return tally, err
		}
		indexer.add(next)
		tally.Count(next.outcomes)
		report(next.outcomes)
		if err := l.catchUp(context.WithoutCancel(ctx), filing); err != nil {
			return tally, err
		}
		switch {
		case errors.Is(next.err, io.EOF):
			return tally, nil
		case next.err != nil:
			return tally, &ReadError{next.err}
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
		if game.Merged {
			t.Merged++
		}
		if game.Reread {
			t.Reread++
		}
	}
}

// readBatches prepares one batch while the one before is being saved.
func readBatches(ctx context.Context, file io.Reader, batches chan<- batch, readings func(string) []record) {
	reader, games := pgn.NewReader(file), new(recorder)
	reader.ReuseGame = true
	for {
		next := readBatch(reader, games, readings)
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

func readBatch(reader *pgn.Reader, games *recorder, readings func(string) []record) (next batch) {
	defer func() {
		// Nobody else can catch a panic on this goroutine.
		if value := recover(); value != nil {
			next.err = text.New("library.reader-failed", "details", fmt.Sprintf("%v\n%.1000s", value, debug.Stack()))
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
		var game incoming
		if entry.Refusal == nil {
			game.record = games.record(entry.Game)
			game.otherReadings = readings(game.pgn)
		}
		next.outcomes, next.games = append(next.outcomes, outcome), append(next.games, game)
		size += len(game.pgn)
	}
	return next
}

// save stores a batch and completes its outcomes. Looking for duplicates in the
// same transaction keeps two imports at once from both adding a game.
func (l *Library) save(ctx context.Context, next batch, chosenEncoding string, filing *Filing) error {
	var fingerprints []int64
	for i, game := range next.games {
		if next.outcomes[i].Refusal == nil {
			fingerprints = append(fingerprints, game.fingerprint)
		}
		for _, other := range game.otherReadings {
			fingerprints = append(fingerprints, other.fingerprint)
		}
	}
	if len(fingerprints) == 0 {
		return nil
	}
	return l.change(ctx, func(tx *sql.Tx, done *view.GamesChange) error {
		if _, err := tx.ExecContext(ctx, "INSERT OR IGNORE INTO game_encodings SELECT ?1 WHERE ?1 != ''", chosenEncoding); err != nil {
			return err
		}
		stored, err := openShelf(ctx, tx, done, fingerprints...)
		if err != nil {
			return err
		}
		stored.onUnite = l.OnUnite
		insert, err := prepareInsert(ctx, tx)
		for i := 0; err == nil && i < len(next.games); i++ {
			if next.outcomes[i].Refusal == nil {
				err = stored.receive(next.games[i], chosenEncoding != "", insert, &next.outcomes[i])
			}
		}
		if err != nil {
			return err
		}
		return filing.file(ctx, tx, next.outcomes)
	})
}

// receive merges a game into its stored twin, or else adds it.
func (s *shelf) receive(game incoming, encodingIsChosen bool, insert inserter, outcome *Outcome) (err error) {
	if game.record, outcome.Reread, err = s.reread(game, encodingIsChosen); err != nil {
		return err
	}
	arrived := &shelved{fingerprint: game.fingerprint, pgn: game.pgn, source: view.SourceImported}
	if twin := s.twin(arrived); twin != nil {
		outcome.ID = twin.id
		if outcome.Merged, outcome.Duplicate, err = s.merge(twin, game.pgn); err != nil || outcome.Duplicate {
			return err
		}
	}
	for _, edited := range s.editedSince(game.fingerprint, arrived) {
		if outcome.ID = edited.id; !edited.deleted {
			if outcome.Merged, outcome.Duplicate, err = s.absorb(edited, game.pgn, false); err != nil || outcome.Duplicate {
				return err
			}
		}
	}
	arrived.id, err = insert(game.record, arrived.source)
	outcome.ID, s.done.Added = arrived.id, append(s.done.Added, arrived.id)
	s.put(arrived)
	return err
}
