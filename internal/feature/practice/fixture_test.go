package practice

import (
	"context"
	"database/sql"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

const (
	day = 24 * time.Hour
	// In hungQueen White's third move gives the queen away, and in allowedMate Black's allows mate.
	hungQueen   = "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1"
	allowedMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
)

var quickSearch = review.Options{Nodes: 2000, Engine: engines.New(0, 0).Client(engines.Watched).Search}

// fixture is the service over a real store and real reviews, in a bubble with its own time.
type fixture struct {
	*Service
	t          *testing.T
	ctx        context.Context
	background atomic.Bool
	holds      atomic.Int32
	reviewed   sync.Map
	// exercise is the last one that a reply showed.
	exercise *view.Exercise
}

func withService(t *testing.T, test func(f *fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t, ctx: t.Context()}
		data, err := store.Open(t.TempDir(), schema.Current())
		f.must(err)
		defer func() { _ = data.Close() }()
		f.background.Store(true)
		f.Service = New(Config{
			Store: data, Faults: fault.NewLog(store.LogPath(data.Folder())), Reviews: f, Search: quickSearch,
			InBackground: f.background.Load, Emit: func(string, any) {}, Now: time.Now,
		})
		f.Start(f.ctx)
		defer f.Stop()
		test(f)
	})
}

func (f *fixture) Load(ctx context.Context, id int64) (game line.Line, judged review.Review, ok bool, err error) {
	err = f.config.Store.Read(ctx, func(tx *sql.Tx) error {
		loaded, err := library.Load(ctx, tx, id)
		if err == nil {
			game = line.Line{Start: loaded.Start, Moves: loaded.Moves()}
		}
		return err
	})
	if stored, found := f.reviewed.Load(id); found {
		return game, stored.(review.Review), true, err
	}
	return game, judged, false, err
}

func (f *fixture) Enqueue(id int64) {
	game, _, _, _ := f.Load(f.ctx, id)
	judged, err := review.Run(f.ctx, game, quickSearch)
	if err != nil {
		f.Skip(id)
		return
	}
	f.reviewed.Store(id, judged)
	f.execute("INSERT OR REPLACE INTO reviews (game_id, white_accuracy, black_accuracy, line, reviewed_at, review) VALUES (?, ?, ?, '', 0, '')", id, judged.Accuracy.White, judged.Accuracy.Black)
	f.Reviewed(id)
}

func (f *fixture) Hold() (release func()) {
	f.holds.Add(1)
	return func() { f.holds.Add(-1) }
}

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) equal(got, want any) {
	f.t.Helper()
	if !reflect.DeepEqual(got, want) {
		f.t.Fatalf("got %+v, want %+v", got, want)
	}
}

func (f *fixture) contains(text, part string) {
	f.t.Helper()
	if !strings.Contains(text, part) {
		f.t.Fatalf("%q is not in %q", part, text)
	}
}

func (f *fixture) execute(statement string, args ...any) {
	f.t.Helper()
	if err := f.config.Store.Write(context.Background(), func(tx *sql.Tx) error {
		_, err := tx.ExecContext(context.Background(), statement, args...)
		return err
	}); err != nil {
		f.t.Error(err)
	}
}

func (f *fixture) add(white, black, moves, statement string, args ...any) (id int64) {
	f.t.Helper()
	game, err := pgn.Parse(fmt.Sprintf("[White %q]\n[Black %q]\n[Date \"2026.01.02\"]\n%s", white, black, moves))
	f.must(err)
	f.must(f.config.Store.Write(f.ctx, func(tx *sql.Tx) (err error) {
		if id, err = library.AddPlayed(f.ctx, tx, game); err == nil {
			_, err = tx.ExecContext(f.ctx, statement, append([]any{id}, args...)...)
		}
		return err
	}))
	return id
}

func (f *fixture) played(white, black, userColor, outcome, moves string) int64 {
	return f.add(white, black, moves, `INSERT INTO played_games (key, game_id, user_color, level, rating, outcome, counted, ended_at)
		VALUES (?1, ?1, ?2, 0, 0, ?3, 1, 0)`, userColor, outcome)
}

func (f *fixture) imported(white, black, moves string) int64 {
	return f.add(white, black, moves, "UPDATE games SET source = 'imported' WHERE id = ?")
}

// settled returns the overview once the background work has done all it will.
func (f *fixture) settled() view.PracticeOverview {
	f.t.Helper()
	f.Wake()
	synctest.Wait()
	overview, err := f.Overview(f.ctx)
	f.must(err)
	synctest.Wait()
	return overview
}

func (f *fixture) see(reply view.ExerciseReply, err error) view.ExerciseReply {
	f.t.Helper()
	f.must(err)
	f.exercise = reply.Exercise
	return reply
}

func (f *fixture) try(move string) view.ExerciseReply {
	f.t.Helper()
	return f.see(f.Answer(f.ctx, f.exercise.Node, view.MoveInput{Text: move}))
}

func lineOf(reply view.ExerciseReply) string {
	var moves []string
	for _, board := range reply.Line {
		moves = append(moves, board.Last.SAN)
	}
	return strings.Join(moves, " ")
}
