package play

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/rules"
)

// lateSearcher ignores cancellation and answers only when it is told to. Told
// to answer a search that the table has given up, it plays the last legal move;
// otherwise the first. So a stale reply shows in the game.
type lateSearcher struct {
	mu      sync.Mutex
	waiting []chan struct{}
}

func (s *lateSearcher) search(ctx context.Context, q question) (opponent.Choice, error) {
	release := make(chan struct{})
	s.mu.Lock()
	s.waiting = append(s.waiting, release)
	s.mu.Unlock()
	<-release
	position := q.position()
	moves := position.LegalMoves()
	if ctx.Err() != nil {
		return opponent.Choice{Move: moves[len(moves)-1]}, nil
	}
	return opponent.Choice{Move: moves[0]}, nil
}

// release lets the search that is nth from the newest answer.
func (s *lateSearcher) release(n int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) == 0 {
		return false
	}
	i := len(s.waiting) - 1 - n%len(s.waiting)
	close(s.waiting[i])
	s.waiting = slices.Delete(s.waiting, i, i+1)
	return true
}

// randomCommand picks among few moves, so that Undo often recreates a position.
func randomCommand(f *fixture, searcher *lateSearcher, random *rand.Rand) func() {
	game := f.now()
	pick := func(targets []view.Target) view.MoveInput {
		if len(targets) == 0 {
			return view.MoveInput{}
		}
		target := targets[random.IntN(min(2, len(targets)))]
		return view.MoveInput{From: target.From, To: target.To}
	}
	move, premove, n, yes := pick(game.Board.Moves), pick(game.Premoves), random.IntN(3), random.IntN(2) == 0
	options := []Options{against(1, "random"), against(2, "black"), timed(against(3, "white"), 2, 0), humanLike(900), together()}[random.IntN(5)]
	commands := []struct {
		weight int
		run    func()
	}{
		{10, func() { f.Move(game.Node, move) }},
		{8, func() { searcher.release(n / 2) }},
		{3, func() { searcher.release(n + 1) }},
		{6, func() { time.Sleep(time.Duration(n+1) * VisibleReply) }},
		{4, func() { f.Undo() }},
		{2, func() { f.Premove(game.Node, premove) }},
		{1, func() { f.Hint() }},
		{2, func() { f.PlayOn(game.Node) }},
		{2, func() { f.SetPaused(n == 0) }},
		{1, func() { f.Resign(game.Serial) }},
		{1, func() { f.AgreeDraw(game.Serial) }},
		{2, func() { f.NewGame(options, yes) }},
		{1, func() { f.PlayAgain(false, yes) }},
		{1, func() { f.SetUp("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 96 80", nil, yes) }},
		{1, func() { f.SwitchMode(options.Mode) }},
	}
	var deck []func()
	for _, command := range commands {
		deck = append(deck, slices.Repeat([]func(){command.run}, command.weight)...)
	}
	return deck[random.IntN(len(deck))]
}

// checkReplies returns how many of a game's moves were the computer's.
func checkReplies(f *fixture, g *game) (replies int) {
	for ply, move := range g.history.Moves() {
		position := g.history.PositionAt(ply)
		if !g.isPerson(term.SideOf(position.Turn())) {
			if replies++; move != position.LegalMoves()[0] {
				f.t.Fatalf("a stale reply was played: %s in %s", position.SAN(move), position.FEN())
			}
		}
	}
	return replies
}

func sumRecord(record Record) (games int) {
	for _, standing := range slices.Concat(record.Levels, record.Ratings) {
		games += standing.Tally.Wins + standing.Tally.Losses + standing.Tally.Draws
	}
	return games
}

func TestRandomCommandsNeverPlayAStaleReplyOrCountTwice(t *testing.T) {
	var replies, results int
	for seed := range uint64(20) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			withTable(t, func(f *fixture) {
				random, searcher := rand.New(rand.NewPCG(seed, 0)), &lateSearcher{}
				f.searchWith(searcher.search)
				f.adjust(func(s *settings.Settings) { s.Premoves, s.DrawOffers, s.Coach = true, true, seed%4 == 0 })
				releaseAll := func() {
					for f.pass(0); searcher.release(0); {
						f.pass(0)
					}
				}
				defer releaseAll()

				// Every game that reaches the board is watched from then on.
				var seen []*game
				preferences := f.config.Preferences
				f.config.Preferences = func() Preferences { // each change asks, under the table's lock
					if !slices.Contains(seen, f.game()) {
						seen = append(seen, f.game())
					}
					return preferences()
				}
				counted := 0
				for range 150 {
					// Calls from the page overlap.
					var calls sync.WaitGroup
					for _, command := range []func(){randomCommand(f, searcher, random), randomCommand(f, searcher, random)} {
						calls.Go(command)
					}
					calls.Wait()
					f.pass(0)

					snapshot := f.State().Snapshot
					f.equal(f.search != nil, snapshot.Game.Thinking || snapshot.Game.Advice != nil && snapshot.Game.Advice.Pending && snapshot.Game.CanMove)
					counted = 0
					for _, g := range seen {
						checkReplies(f, g)
						if g.ending != nil && g.You != "" && g.history.PositionAt(0) == rules.Start() {
							counted++
						}
					}
					f.equal(sumRecord(snapshot.Record), counted)
				}
				for _, g := range seen {
					replies += checkReplies(f, g)
				}
				results += counted
				f.equal(f.warningCodes(), []string(nil))
				f.equal(f.column("SELECT count(*) FROM played_games WHERE counted AND user_color != ''"), []string{strconv.Itoa(counted)})
				f.equal(f.column("SELECT count(*) FROM games"), f.column("SELECT count(*) FROM played_games"))
			})
		})
	}
	// Overlapping calls make these counts vary, so the seeds give well over twice as many.
	if t.Log(replies, "replies and", results, "results"); replies < 40 || results < 20 {
		t.Errorf("the commands reached only %d replies and %d results", replies, results)
	}
}
