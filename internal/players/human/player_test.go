package human

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func seeded(seed uint64) *Player { return NewPlayer(rand.New(rand.NewPCG(seed, 99))) }

// opening returns a request for the position after some moves from the standard start.
func opening(t testing.TB, moves string, rating int) Request {
	t.Helper()
	return Request{Moves: testfiles.Moves(t, rules.Start(), strings.Fields(moves)...), Rating: rating, Variety: true}
}

func choose(t testing.TB, player *Player, request Request) Choice {
	t.Helper()
	choice, err := player.Choose(context.Background(), request)
	if err != nil {
		t.Fatal(err)
	}
	return choice
}

// tally returns how often in a hundred each move is chosen.
func tally(t *testing.T, request Request) map[string]int {
	t.Helper()
	if testing.Short() {
		t.Skip("it draws hundreds of moves")
	}
	asked, err := seeded(1).begin(request)
	if err != nil {
		t.Fatal(err)
	}
	player, counts := seeded(1), map[string]int{}
	for range 100 {
		counts[asked.Position.SAN(choose(t, player, request).Move)]++
	}
	return counts
}

// playOut plays a game to its end, or to a number of half-moves. Game.Play refuses illegal moves.
func playOut(t *testing.T, start rules.Position, plies int, mover func(*rules.Game) rules.Move) *rules.Game {
	t.Helper()
	game := rules.NewGame(start)
	for game.Ending() == rules.NoEnding && game.Plies() < plies {
		if err := game.Play(mover(game)); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func playing(t *testing.T, player *Player, ratings [2]int) func(*rules.Game) rules.Move {
	return func(game *rules.Game) rules.Move {
		p := game.Position()
		return choose(t, player, Request{Start: game.PositionAt(0), Moves: game.Moves(), Rating: ratings[p.Turn()], Variety: true}).Move
	}
}

func TestTheSeedDecidesTheGame(t *testing.T) {
	play := func(seed uint64) []rules.Move {
		return playOut(t, rules.Start(), 30, playing(t, seeded(seed), [2]int{2000, 800})).Moves()
	}
	if !slices.Equal(play(1), play(1)) || slices.Equal(play(1), play(2)) {
		t.Error("games should be equal exactly when their seeds are")
	}
}

func TestWithoutVarietyItPlaysTheLikeliestMove(t *testing.T) {
	for moves, want := range map[string]string{"": "e4", "e4 e5 Nf3": "Nc6", "e4 d5 exd5": "Qxd5", "e4 e5 Bc4 Nc6 Qh5 Nf6": "Qxf7#"} {
		request := opening(t, moves, 1500)
		request.Variety = false
		if counts := tally(t, request); counts[want] != 100 {
			t.Errorf("after %q it plays %v, want %s", moves, counts, want)
		}
	}
}

func TestItPlaysChess960AndOddPositions(t *testing.T) {
	for i, start := range []rules.Position{
		rules.Start960(0), rules.Start960(314), rules.Start960(959),
		testfiles.Position(t, "qqqqkqqq/1q6/8/8/8/8/1Q6/QQQQKQQQ w - - 0 1"),
		testfiles.Position(t, "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 b - - 90 3000"),
	} {
		if game := playOut(t, start, 30, playing(t, seeded(uint64(i)), [2]int{-5, 1700})); game.Plies() == 0 {
			t.Errorf("no move in %s", start.FEN())
		}
	}
}

func TestOnlyRestrictsTheChoice(t *testing.T) {
	request := opening(t, "", 2200)
	request.Only = slices.Concat(opening(t, "a3", 0).Moves, opening(t, "h4", 0).Moves)
	if counts := tally(t, request); counts["a3"]+counts["h4"] != 100 {
		t.Errorf("it plays %v", counts)
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	if _, err := seeded(1).Choose(context.Background(), opening(t, "f3 e5 g4 Qh4", 1500)); !errors.Is(err, engine.ErrNoMoves) {
		t.Errorf("after mate: %v", err)
	}
	e4 := opening(t, "e4", 0).Moves
	for _, request := range []Request{{Moves: slices.Concat(e4, e4)}, {Moves: e4, Only: e4}} {
		if _, err := seeded(1).Choose(context.Background(), request); err == nil {
			t.Errorf("%v, only %v: accepted", request.Moves, request.Only)
		}
	}
}

func TestCancellingStillGivesALegalMove(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	for _, start := range []rules.Position{rules.Start(), testfiles.Position(t, "8/5pk1/8/8/8/8/R4PK1/8 w - - 0 1")} {
		choice, err := seeded(1).Choose(ctx, Request{Start: start, Rating: MaxRating, Variety: true})
		if !errors.Is(err, context.Canceled) || !start.IsLegal(choice.Move) {
			t.Errorf("%s: got %v, %v", start.FEN(), choice, err)
		}
	}
}

func TestPauseIsLongerOnHardMovesAndRespectsTheClock(t *testing.T) {
	const quiet = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 h6 Bh4 Re8 O-O Nf8"
	pause := func(request Request) time.Duration { return choose(t, seeded(1), request).Pause }
	hard := opening(t, quiet, 1500)
	if easy := pause(opening(t, quiet+" Bxf6", 1500)); easy < shortestPause || pause(hard) < easy*3/2 || pause(hard) > longestPause {
		t.Errorf("a recapture takes %v and a plan %v", easy, pause(hard))
	}
	for _, left := range []time.Duration{time.Millisecond, time.Second, 10 * time.Second} {
		hard.Remaining, hard.Increment = left, 5*time.Second
		if got := pause(hard); got > left/10 {
			t.Errorf("with %v left it takes %v", left, got)
		}
	}
}

func TestLevelsRiseAndOthersAreUnplaced(t *testing.T) {
	for level := 1; level <= 5; level++ {
		if LevelRating(level) <= LevelRating(level-1) {
			t.Errorf("level %d is rated %d", level, LevelRating(level))
		}
	}
	if LevelRating(-1) != 0 || LevelRating(0) != 0 || LevelRating(6) != 0 {
		t.Error("only levels 1 to 5 have a rating")
	}
}

func BenchmarkChoose(b *testing.B) {
	for _, rating := range []int{MinRating, MaxRating} {
		b.Run(strconv.Itoa(rating), func(b *testing.B) {
			player, request := seeded(1), opening(b, "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7", rating)
			for b.Loop() {
				choose(b, player, request)
			}
		})
	}
}
