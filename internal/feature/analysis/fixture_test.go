package analysis

import (
	"database/sql"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

const (
	// Black's third move allows mate.
	scholar = `[White "You"] [Black "Tabiya Level 1"] [Result "1-0"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0`
	short   = `[White "Amber"] [Black "Birch"] [Result "0-1"] 1. e4 {[%clk 0:05:00]} e5 2. Nf3 0-1`
)

type fixture struct {
	*testing.T
	*Board
	store                     *store.Store
	reviews                   *Reviews
	automatic, busy, thinking atomic.Bool

	mu               sync.Mutex
	events           []any
	reviewed, failed []int64
}

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	s, err := store.Open(t.TempDir(), schema.Current())
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{T: t, store: s}
	f.launch()
	t.Cleanup(func() {
		f.quit()
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return f
}

func (f *fixture) launch() {
	faults := fault.NewLog(store.LogPath(f.store.Folder()))
	emit := func(_ string, payload any) { f.locked(func() { f.events = append(f.events, payload) }) }
	f.reviews = NewReviews(ReviewsConfig{
		Calm:  func() time.Duration { return 0 },
		Store: f.store, Faults: faults, Nodes: 2000, Publish: func(r view.Review) { emit(view.EventReview, r) },
		Automatic: f.automatic.Load, Thinking: f.thinking.Load, Busy: f.busy.Load,
	})
	f.reviews.OnReviewed(func(id int64) { f.locked(func() { f.reviewed = append(f.reviewed, id) }) })
	f.reviews.OnFailed(func(id int64) { f.locked(func() { f.failed = append(f.failed, id) }) })
	f.Board = NewBoard(BoardConfig{Context: f.Context(), Store: f.store, Faults: faults, Reviews: f.reviews, Emit: emit})
	f.reviews.Resume()
}

func (f *fixture) quit() {
	f.reviews.Halt()
	f.Close()
}

func (f *fixture) restart() {
	f.quit()
	f.launch()
}

func (f *fixture) locked(work func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	work()
}

func eventsOf[T any](f *fixture) (found []T) {
	f.locked(func() {
		for _, event := range f.events {
			if wanted, ok := event.(T); ok {
				found = append(found, wanted)
			}
		}
	})
	return found
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) equal(got, want any) {
	f.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		f.Fatalf("got  %v\nwant %v", got, want)
	}
}

func (f *fixture) until(what string, holds func() bool) {
	f.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("waited in vain for %s", what)
		}
	}
}

func (f *fixture) exec(query string, args ...any) {
	f.Helper()
	f.must(f.store.Write(f.Context(), func(tx *sql.Tx) error {
		_, err := tx.Exec(query, args...)
		return err
	}))
}

func (f *fixture) rows(table string) (count int) {
	f.Helper()
	f.must(f.store.Read(f.Context(), func(tx *sql.Tx) error {
		return tx.QueryRow("SELECT count(*) FROM " + table).Scan(&count)
	}))
	return count
}

// addGame stores a game as the play screen would, with the user as White.
func (f *fixture) addGame(text, outcome string) (id int64) {
	f.Helper()
	game, err := pgn.Parse(text)
	f.must(err)
	f.must(f.store.Write(f.Context(), func(tx *sql.Tx) error {
		if id, err = library.AddPlayed(f.Context(), tx, game); err != nil {
			return err
		}
		_, err = tx.Exec(`INSERT INTO played_games (key, game_id, user_color, level, rating, outcome, counted, ended_at)
			VALUES (?1, ?1, 'white', 1, 0, ?2, 1, 0)`, id, outcome)
		return err
	}))
	return id
}

func (f *fixture) openGame(text string, ply int) int64 {
	f.Helper()
	return f.Open(view.AnalysisSource{GameID: f.addGame(text, "win"), Ply: ply}).Game.ID
}

func (f *fixture) play(moves string) (reply view.AnalysisReply) {
	f.Helper()
	for _, text := range strings.Fields(moves) {
		if reply = f.Move(view.MoveInput{Text: text}); reply.Refusal != nil {
			f.Fatalf("%s: %+v", text, reply.Refusal)
		}
	}
	return reply
}

func (f *fixture) step(name string) view.AnalysisNode {
	f.Helper()
	reply, err := f.Step(name)
	f.must(err)
	return reply.Node
}

func (f *fixture) node() int64 { return f.State().Node.ID }

func movetext(text string) string {
	_, moves, _ := strings.Cut(text, "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

// stored returns the moves of a game as the library has them.
func (f *fixture) stored(id int64) (text string) {
	f.Helper()
	f.must(f.store.Read(f.Context(), func(tx *sql.Tx) error {
		game, err := library.Load(f.Context(), tx, id)
		if err == nil {
			text = movetext(pgn.Format(game))
		}
		return err
	}))
	return text
}

// rest waits until the review service has nothing left to do.
func (f *fixture) rest() {
	f.Helper()
	f.until("the reviews to end", func() bool {
		f.reviews.mu.Lock()
		defer f.reviews.mu.Unlock()
		return len(f.reviews.jobs) == 0 && !f.reviews.picking
	})
	f.reviews.work.Wait()
}

func (f *fixture) review() view.Review {
	f.Helper()
	review, err := f.Review()
	f.must(err)
	return review
}

func (f *fixture) reviewNow() view.Review {
	f.Helper()
	_, err := f.StartReview()
	f.must(err)
	f.rest()
	return f.review()
}
