package engine_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func searchFEN(t *testing.T, fen, moves string, nodes int64) (engine.Result, line.Line) {
	t.Helper()
	start := testfiles.Position(t, fen)
	played := line.From(start, testfiles.Moves(t, start, strings.Fields(moves)...)...)
	result, err := engine.New(engine.Options{}).Search(t.Context(), engine.Request{Start: start, Moves: played.Moves, Nodes: nodes})
	if err != nil {
		t.Fatal(err)
	}
	return result, played
}

func TestFourMenAreExact(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves, best string
		verdict                engine.Verdict
		mate                   int
	}{
		{name: "bare kings", fen: "7k/8/8/8/8/8/8/K7 w - - 0 1", verdict: engine.Draw},
		{name: "the wrong bishop", fen: "7k/8/6KP/8/8/8/4B3/8 w - - 0 1", verdict: engine.Draw},
		{name: "two knights", fen: "8/8/4k3/8/8/3NN3/4K3/8 w - - 0 1", verdict: engine.Draw},
		{name: "Réti's study", fen: "7K/8/k1P5/7p/8/8/8/8 w - - 0 1", best: "Kg7", verdict: engine.Draw},
		{name: "Saavedra's underpromotion", fen: "8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1", best: "c8=R", verdict: engine.Win, mate: 7},
		{name: "a knight saves the game", fen: "3K4/r3P3/3k4/8/8/8/8/8 w - - 0 1", best: "e8=N+", verdict: engine.Draw},
		{name: "the longest mate with bishop and knight", fen: "8/8/7N/8/8/8/8/K1k1B3 w - - 0 1", verdict: engine.Win, mate: 33},
		{name: "the longest with a rook", fen: "8/8/8/8/8/2k5/1R6/K7 w - - 69 90", verdict: engine.Win, mate: 16},
		{name: "and a half-move too late", fen: "8/8/8/8/8/2k5/1R6/K7 w - - 70 90", verdict: engine.Draw},
		{name: "a pawn's move restarts the count", fen: "7k/8/8/8/8/8/P7/K7 w - - 99 90", verdict: engine.Win},
		{name: "en passant wins", fen: "7k/8/8/Pp6/8/8/8/K7 w - b6 0 1", verdict: engine.Win},
		{name: "castling wins a rook", fen: "3k4/8/8/8/8/8/1r6/R3K3 w Q - 0 1", best: "O-O-O+", verdict: engine.Win},
		{name: "without the right it is a draw", fen: "3k4/8/8/8/8/8/1r6/R3K3 w - - 0 1", verdict: engine.Draw},
		{name: "the loser takes a third repetition", fen: "8/8/8/4k3/8/8/8/KR6 w - - 0 1", moves: "Rc1 Kd5 Rb1 Ke5 Rc1 Kd5 Rb1", best: "Ke5", verdict: engine.Draw},
		{name: "the winner avoids one", fen: "8/8/8/4k3/8/8/8/KR6 w - - 0 1", moves: "Rc1 Kd5 Rb1 Ke5 Rc1 Kd5", verdict: engine.Win},
	} {
		result, played := searchFEN(t, c.fen, c.moves, 1)
		position, best := played.Position(), result.Lines[0]
		verdict := engine.Draw + engine.Verdict(max(-1, min(1, best.Score.Centipawns)))
		san := position.SAN(best.Moves[0])
		if !result.Exact || verdict != c.verdict || c.best != "" && san != c.best || c.mate != 0 && best.Score.Mate != c.mate {
			t.Errorf("%s: %s with %+v", c.name, san, best.Score)
		}
		if got := engine.ExactVerdict(&position); c.moves == "" && got != c.verdict {
			t.Errorf("%s: verdict %d", c.name, got)
		}
		whole := played.Then(best.Moves...)
		if end := whole.Position(); whole.Check() != nil || c.verdict == engine.Win && end.Ending() != rules.Checkmate {
			t.Errorf("%s: the line ends in %s", c.name, end.FEN())
		}
	}
}

func TestADrawIsPlayedWithoutGivingPiecesAway(t *testing.T) {
	result, played := searchFEN(t, "8/8/4k3/8/2b5/8/R7/4K3 w - - 0 1", "", 1)
	if end := played.Then(result.Lines[0].Moves...).Position(); len(result.Lines[0].Moves) < 2 || end.Occupied().Count() != 4 {
		t.Errorf("the line ends in %s", end.FEN())
	}
}

func TestOnlyTheTablesAreCalledExact(t *testing.T) {
	result, played := searchFEN(t, "8/2k5/pp6/5b2/2N5/8/8/K7 w - - 0 1", "", 20_000)
	if best := result.Lines[0]; played.Start.SAN(best.Moves[0]) != "Nxb6" || best.Score.Centipawns != 0 || result.Exact || engine.ExactVerdict(&played.Start) != engine.Unknown {
		t.Errorf("the sacrifice that leaves the wrong bishop: %+v", result)
	}
	simple, err := engine.New(engine.Options{}).Search(t.Context(), engine.Request{Start: testfiles.Position(t, "7k/8/6KP/8/8/8/4B3/8 w - - 0 1"), Depth: 3, Simple: true})
	if err != nil || simple.Exact || simple.Lines[0].Score.Centipawns < 300 {
		t.Errorf("the simple search must not know the tables: %+v, %v", simple, err)
	}
}

func TestASearchIntoTheTablesIsRepeatable(t *testing.T) {
	const pawns = "8/5k2/8/2p5/8/1P6/P4K2/8 w - - 0 1"
	uncached, _ := searchFEN(t, pawns, "", 30_000)
	cached, _ := searchFEN(t, pawns, "", 30_000)
	if cached.Elapsed = uncached.Elapsed; !reflect.DeepEqual(uncached, cached) {
		t.Errorf("%+v, then %+v", uncached, cached)
	}
}

func TestAMateThroughTheTablesIsStillAMate(t *testing.T) {
	if result, _ := searchFEN(t, "r6k/8/6K1/8/8/8/8/R2r4 w - - 0 1", "", 20_000); result.Lines[0].Score.Mate <= 0 {
		t.Errorf("%+v", result)
	}
}

func TestBookDrawsScoreWithinAPawn(t *testing.T) {
	for _, row := range testfiles.Cases(t, "book-draws.tsv") {
		if result, _ := searchFEN(t, row["fen"], "", 150_000); max(result.Lines[0].Score.Centipawns, -result.Lines[0].Score.Centipawns) > 100 {
			t.Errorf("%s: %+v", row["ending"], result.Lines[0].Score)
		}
	}
}

func TestOtherDrawsOfThoseKindsDoToo(t *testing.T) {
	for name, fen := range map[string]string{
		"the wrong bishop, for Black":  "8/8/8/p7/p2k2b1/8/2K5/8 w - - 0 1",
		"the king on the short side":   "8/8/R7/3p4/4k3/2K5/7r/8 b - - 0 1",
		"a fortress on the c-file":     "4q3/8/8/6k1/8/1R6/2P5/1K6 b - - 0 1",
		"rook and knight against rook": "8/3k4/8/r7/8/3NK3/8/6R1 w - - 0 1",
	} {
		if result, _ := searchFEN(t, fen, "", 150_000); max(result.Lines[0].Score.Centipawns, -result.Lines[0].Score.Centipawns) > 100 {
			t.Errorf("%s: %+v", name, result.Lines[0].Score)
		}
	}
}

func TestTheWrongBishopDrawsWhereverTheOtherMenStand(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for tried := 0; tried < 30; {
		setup := rules.Setup{Turn: rules.Color(random.IntN(2)), EnPassant: rules.NoSquare, MoveNumber: 1}
		for range 3 {
			setup.Pieces[rules.NewSquare(7, 1+random.IntN(5))] = rules.NewPiece(rules.White, rules.Pawn)
		}
		rank := random.IntN(8)
		setup.Pieces[rules.NewSquare(2*random.IntN(4)+1-rank%2, rank)] = rules.NewPiece(rules.White, rules.Bishop)
		setup.Pieces[random.IntN(64)] = rules.NewPiece(rules.White, rules.King)
		setup.Pieces[rules.NewSquare(7, 7)] = rules.NewPiece(rules.Black, rules.King)
		if p, _, err := rules.ParseFEN(setup.FEN()); err == nil && p.Ending() == rules.NoEnding {
			tried++
			if result, _ := searchFEN(t, p.FEN(), "", 50_000); max(result.Lines[0].Score.Centipawns, -result.Lines[0].Score.Centipawns) > 100 {
				t.Errorf("%s: %+v", p.FEN(), result.Lines[0].Score)
			}
		}
	}
}

func TestWinsWithTheSameMaterialStayWon(t *testing.T) {
	for name, fen := range map[string]string{
		"the right bishop":                  "7k/8/6KP/7P/8/8/3B4/8 w - - 0 1",
		"the king shut out of the corner":   "8/4k3/6KP/7P/8/8/4B3/8 w - - 0 1",
		"Lucena's bridge":                   "1K6/1P1k4/8/8/8/8/r7/2R5 w - - 0 1",
		"a rook that hangs":                 "8/4k3/1r6/8/3B4/4K3/8/7R w - - 0 1",
		"a queen against a rook's pawn":     "7k/7p/8/8/r7/8/4Q3/5K2 w - - 0 1",
		"opposite bishops, two pawns apart": "8/8/3k4/1P4P1/2b1K3/8/5B2/8 w - - 0 1",
	} {
		if result, _ := searchFEN(t, fen, "", 150_000); result.Lines[0].Score.Centipawns < 150 {
			t.Errorf("%s: %+v", name, result.Lines[0].Score)
		}
	}
}
