package human

import (
	"context"
	"math"
	"testing"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestOpeningsVaryAsPeoplesDo(t *testing.T) {
	for _, rating := range []int{MinRating, 1500, 2000} {
		first := tally(t, opening(t, "", rating))
		if len(first) < 4 || first["e4"] > 80 || first["d4"] < 8 || first["e4"]+first["d4"] < 50 {
			t.Errorf("%d opens with %v", rating, first)
		}
		if replies := tally(t, opening(t, "e4", rating)); len(replies) < 5 || replies["e5"] < 10 || replies["c5"] < 3 {
			t.Errorf("%d answers 1. e4 with %v", rating, replies)
		}
	}
}

func TestMistakesAreBelievable(t *testing.T) {
	// Beginners fall for the scholar's mate, and club players do not.
	falls := func(rating int) int {
		counts := tally(t, opening(t, "e4 e5 Bc4 Nc6 Qh5", rating))
		return 100 - counts["g6"] - counts["Qe7"] - counts["Qf6"] - counts["Nh6"] - counts["d5"]
	}
	if beginner, expert := falls(MinRating), falls(2100); beginner < 5 || expert > 2 {
		t.Errorf("of 100, a beginner is mated %d times and an expert %d", beginner, expert)
	}
	// Nobody makes a habit of giving the queen away for nothing.
	if counts := tally(t, opening(t, "e4 Nf6", MinRating)); counts["Qh5"]+counts["Qg4"] > 3 {
		t.Errorf("a beginner plays %v", counts)
	}
}

func TestABeginnerMissesThreatsButMakesNaturalMoves(t *testing.T) {
	// The knight has just attacked the queen.
	const attacked = "e4 d5 exd5 Qxd5 Nc3"
	left := func(rating int) (times, edgePawns int) {
		for move, count := range tally(t, opening(t, attacked, rating)) {
			if move[0] != 'Q' {
				times += count
			}
			if move[0] == 'a' || move[0] == 'h' {
				edgePawns += count
			}
		}
		return times, edgePawns
	}
	beginner, edgePawns := left(MinRating)
	if club, _ := left(1400); beginner < 20 || beginner > 80 || edgePawns > 15 || club > 3 {
		t.Errorf("of 100, a beginner leaves the queen %d times, %d of them for an edge pawn, and a club player %d", beginner, edgePawns, club)
	}
}

func TestLookingAheadLowersAMoveThatLosesMore(t *testing.T) {
	// Taking on e4 looks like winning a pawn, and loses the knight to Qa4+.
	player := seeded(1)
	asked, err := player.begin(opening(t, "e4 c5 Nf3 d6 c3 Nf6 Be2", 2000))
	if err == nil {
		err = player.foresee(t.Context(), asked)
	}
	if err != nil {
		t.Fatal(err)
	}
	var total float64
	for _, o := range asked.options {
		total += o.weight
	}
	trap := testfiles.Moves(t, asked.Position, "Nxe4")[0]
	if before, after := weightOf(asked.impressions, trap), weightOf(asked.options, trap); after >= before || math.Abs(total-1) > 0.001 {
		t.Errorf("its chance goes from %.3f to %.3f, of %.3f in all", before, after, total)
	}
}

func TestItKeepsDefendingWhenLost(t *testing.T) {
	// A queen down, with its last rook attacked.
	start := testfiles.Position(t, "r5k1/5ppp/8/3B4/8/1Q6/5PPP/6K1 b - - 0 30")
	saved := 0
	for move, count := range tally(t, Request{Start: start, Rating: 1400, Variety: true}) {
		if move[0] == 'R' {
			saved += count
		}
	}
	if saved < 80 {
		t.Errorf("it moves the rook %d times in 100", saved)
	}
}

func TestItPlaysOnUntilMated(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole endings")
	}
	start := testfiles.Position(t, "8/8/8/4k3/8/8/8/4K2Q w - - 0 1")
	if game := playOut(t, start, 100, playing(t, seeded(1), [2]int{MaxRating, MaxRating})); game.Ending() != rules.Checkmate {
		t.Errorf("the game ends by %v", game.Ending())
	}
}

// defend plays perfectly with a bare king against one piece, and otherwise by the simple search.
func defend(t *testing.T, searcher *engine.Engine, game *rules.Game) rules.Move {
	p := game.Position()
	result, err := searcher.Search(context.Background(), engine.Request{Start: game.PositionAt(0), Moves: game.Moves(), Simple: p.Occupied().Count() > 3, Nodes: 5000})
	if err != nil {
		t.Fatal(err)
	}
	return result.Lines[0].Moves[0]
}

func TestItWinsSimplyWonEndings(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole endings")
	}
	searcher := engine.New(engine.Options{})
	for name, fen := range map[string]string{
		"queen":               "8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
		"rook":                "8/8/8/8/3k4/8/1R6/K7 w - - 0 1",
		"rook, for Black":     "r6k/8/8/8/3K4/8/8/8 b - - 0 1",
		"rook, short of time": "8/8/8/4k3/8/8/8/R3K3 w - - 66 90",
		"pawn":                "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
		"pawn, for Black":     "1k6/6p1/8/8/8/8/8/1K6 b - - 0 1",
		"two pawns":           "8/8/4k3/8/8/8/3PP3/4K3 w - - 0 1",
		"outside passed pawn": "8/5pk1/6p1/8/P7/6P1/5PK1/8 w - - 0 1",
		"a knight up":         "6k1/5ppp/8/8/8/5N2/5PPP/6K1 w - - 0 1",
		"a rook up":           "8/5ppp/5k2/8/8/8/5PPP/R5K1 w - - 0 1",
	} {
		start := testfiles.Position(t, fen)
		winner := start.Turn()
		for seed, request := range []Request{{Rating: techniqueRating, Variety: true}, {Rating: 1700}} {
			player := seeded(uint64(seed))
			game := playOut(t, start, 300, func(game *rules.Game) rules.Move {
				if p := game.Position(); p.Turn() != winner {
					return defend(t, searcher, game)
				}
				request.Start, request.Moves = start, game.Moves()
				return choose(t, player, request).Move
			})
			if end := game.Position(); game.Ending() != rules.Checkmate || end.Turn() == winner {
				t.Errorf("%s at %d: %v in %s", name, request.Rating, game.Ending(), end.FEN())
			}
		}
	}
}

func TestAHigherRatingWins(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole matches")
	}
	wins := 0
	for seed := range uint64(6) {
		ratings := [2]int{MinRating, MinRating}
		ratings[seed%2] = 1500
		if game := playOut(t, rules.Start(), 400, playing(t, seeded(seed), ratings)); game.Result() == [2]string{"1-0", "0-1"}[seed%2] {
			wins++
		}
	}
	if wins < 5 {
		t.Errorf("1500 beats the lowest rating in %d games of 6", wins)
	}
}
