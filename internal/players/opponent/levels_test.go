package opponent

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func newPlayer(seed uint64) *Player { return WithEngine(seed, engine.New(engine.Options{HashMB: 2})) }

func choose(t *testing.T, p *Player, spec Spec, game *rules.Game) rules.Move {
	t.Helper()
	request := engine.Request{Start: game.PositionAt(0), Moves: game.Moves()}
	if spec.Level == Levels {
		request.Nodes = 30000
	}
	choice, err := p.Choose(t.Context(), spec, request)
	if err != nil {
		t.Fatal(err)
	}
	return choice.Move
}

func playOut(t *testing.T, p *Player, start rules.Position, first, second Spec, plies int) *rules.Game {
	t.Helper()
	game := rules.NewGame(start)
	for game.Plies() < plies && game.Ending() == rules.NoEnding {
		if err := game.Play(choose(t, p, [2]Spec{first, second}[game.Plies()%2], game)); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestRandomMoveRates(t *testing.T) {
	// One move takes a free queen, so any other was drawn at random.
	start := testfiles.Position(t, "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3")
	best, others := testfiles.Moves(t, start, "Nxh4")[0], 1-1/float64(len(start.LegalMoves()))
	for level, want := range map[int]float64{1: 0.3, 2: 0.1, 3: 0} {
		player, draws, missed := newPlayer(1), max(50, int(want*20000)), 0
		for range draws {
			if choose(t, player, Spec{Level: level}, rules.NewGame(start)) != best {
				missed++
			}
		}
		if got := float64(missed) / float64(draws) / others; math.Abs(got-want) > want/7 {
			t.Errorf("level %d played at random %.3f of the time, want %v", level, got, want)
		}
	}
}

// Games at level 5 take a minute each, so the top two steps are left to the matches in docs/levels.md.
func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole matches")
	}
	const games = 6
	for level := 2; level <= 4; level++ {
		player, lead := newPlayer(4), 0
		for i := range games {
			sides, stronger := [2]Spec{{Level: level - 1}, {Level: level - 1}}, rules.Color(i%2)
			sides[stronger].Level = level
			game := playOut(t, player, rules.Start(), sides[0], sides[1], 200)
			if end := game.Position(); game.Ending() == rules.Checkmate && end.Turn() == stronger {
				lead--
			} else if game.Ending() == rules.Checkmate {
				lead++
			}
		}
		if lead < games/2 {
			t.Errorf("level %d leads the one below by only %d in %d games", level, lead, games)
		}
	}
}

func matesNow(p rules.Position) bool {
	return slices.ContainsFunc(p.LegalMoves(), func(m rules.Move) bool {
		after := p.After(m)
		return after.InCheck() && after.Ending() == rules.Checkmate
	})
}

func forcesMate(p rules.Position, m rules.Move) bool {
	after := p.After(m)
	if ending := after.Ending(); ending != rules.NoEnding {
		return ending == rules.Checkmate
	}
	return !slices.ContainsFunc(after.LegalMoves(), func(reply rules.Move) bool { return !matesNow(after.After(reply)) })
}

func TestLevelsFromThreeSeeEveryMateInTwo(t *testing.T) {
	player, random := newPlayer(2), rand.New(rand.NewPCG(1, 2))
	for found := 0; found < 100; {
		for p := rules.Start(); p.Ending() == rules.NoEnding && p.HalfMoves() < 90; {
			moves := p.LegalMoves()
			if !matesNow(p) && slices.ContainsFunc(moves, func(m rules.Move) bool { return forcesMate(p, m) }) {
				found++
				level := 3 + max(0, found%25-22)
				if m := choose(t, player, Spec{Level: level}, rules.NewGame(p)); !forcesMate(p, m) {
					t.Errorf("level %d played %s in %s", level, p.SAN(m), p.FEN())
				}
			}
			p.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestLevelsFromThreeMateABareKing(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole endings")
	}
	for i, fen := range []string{
		"8/8/8/3k4/8/8/8/R6K w - - 0 1", "8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "7r/8/8/8/3K4/8/8/k7 b - - 0 1",
		"7k/8/8/8/3K4/8/q7/8 b - - 0 1", "8/8/8/8/8/5k2/6R1/K7 w - - 0 1",
	} {
		level := 3 + i%4
		game := playOut(t, newPlayer(3), testfiles.Position(t, fen), Spec{Level: level}, Spec{Level: Levels}, 70)
		if game.Ending() != rules.Checkmate {
			t.Errorf("level %d from %s: %s after %d half-moves", level, fen, game.Ending(), game.Plies())
		}
	}
}

// A bubble's clock stands still during a search, so that a slow machine does not cut one short.
func TestGamesDifferUnlessSeededAlike(t *testing.T) { synctest.Test(t, gamesDifferUnlessSeededAlike) }

func gamesDifferUnlessSeededAlike(t *testing.T) {
	for level := 1; level <= Levels; level++ {
		opening := func(seed uint64) uint64 {
			end := playOut(t, newPlayer(seed), rules.Start(), Spec{Level: level}, Spec{Level: min(level, 3)}, 3).Position()
			return end.Hash()
		}
		seen := map[uint64]bool{}
		for seed := range uint64(5) {
			seen[opening(seed+1)] = true
		}
		if len(seen) < 3 || !seen[opening(1)] {
			t.Errorf("level %d: %d different openings in 5; seed 1 repeated: %v", level, len(seen), seen[opening(1)])
		}
	}
}

func TestLimitsOnlyShortenALevel(t *testing.T) {
	start := line.Turn{Position: rules.Start()}
	for level, depth := range map[int]int{1: 1, 2: 2, 3: 3, 4: 5, 5: 8, 6: 50} {
		long, short := engine.Request{Depth: 50, MoveTime: 100 * thinkingTime}, engine.Request{Depth: 1, MoveTime: 1}
		limitSearch(&long, level, &start)
		limitSearch(&short, level, &start)
		if long.Depth != depth || long.MoveTime != thinkingTime || long.Simple != (level < 6) || short.Depth != 1 || short.MoveTime != 1 {
			t.Errorf("level %d: %+v and %+v", level, long, short)
		}
	}
}

func TestEveryOpponentReadsARequestAsTheEngineDoes(t *testing.T) {
	start := rules.Start()
	e4 := testfiles.Moves(t, start, "e4")
	for _, spec := range []Spec{{Level: 1}, {Level: 3}, {Rating: 1500}} {
		if choice, err := newPlayer(1).Choose(t.Context(), spec, engine.Request{}); err != nil || !start.IsLegal(choice.Move) {
			t.Errorf("%+v from the zero start: %v", spec, err)
		}
		for name, request := range map[string]engine.Request{
			"an illegal history":        {Start: start, Moves: slices.Concat(e4, e4)},
			"an illegal move to choose": {Start: start, Moves: e4, Only: e4},
		} {
			if _, err := newPlayer(1).Choose(t.Context(), spec, request); err == nil {
				t.Errorf("%+v accepted %s", spec, name)
			}
		}
	}
}
