package review

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

var quick = Options{Nodes: 3000, Engine: engines.New(0, 0).Client(engines.Watched).Search}

const scholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"

func reviewed(t *testing.T, text string) (*tree.Game, Review) {
	t.Helper()
	game, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	review, err := Run(t.Context(), game.Line(), quick)
	if err != nil {
		t.Fatal(err)
	}
	return game, review
}

func setUp(fen, moves string) string { return `[FEN "` + fen + "\"]\n\n" + moves + " *" }

func TestReviewMarksAndExplainsTheLosingMove(t *testing.T) {
	_, review := reviewed(t, scholarsMate)
	blunder, mate := review.Moves[5], review.Moves[6]
	if blunder.Mark != Blunder || blunder.Reason.Motif != Mate || blunder.After.Mate != 1 || blunder.Best == blunder.UCI {
		t.Errorf("Nf6: %+v", blunder)
	}
	if mate.Mark != "" || mate.WinPercent != 100 || !mate.After.Checkmate || mate.BestSAN != "Qxf7#" {
		t.Errorf("Qxf7#: %+v", mate)
	}
	if white, black := *review.Accuracy.White, *review.Accuracy.Black; white < 70 || black > white-15 {
		t.Errorf("accuracy %d and %d", white, black)
	}
}

func TestReviewIsTheSameWithAnyWorkersAndAfterStoring(t *testing.T) {
	game, want := reviewed(t, scholarsMate)
	options, reported := quick, []Move{}
	options.Workers, options.Progress = 3, func(move Move) { reported = append(reported, move) }
	got, err := Run(t.Context(), game.Line(), options)
	if err != nil || !reflect.DeepEqual(got, want) || !reflect.DeepEqual(reported, want.Moves) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
	stored, _ := json.Marshal(want)
	var loaded Review
	if err := json.Unmarshal(stored, &loaded); err != nil || !reflect.DeepEqual(loaded, want) {
		t.Errorf("loaded %+v, %v", loaded, err)
	}
}

func TestReviewStopsWithWhatItHas(t *testing.T) {
	game, _ := pgn.Parse(scholarsMate)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := quick
	options.Progress = func(Move) { cancel() }
	options.Engine = func(ctx context.Context, request engine.Request) (engine.Result, error) {
		if len(request.Moves) > 2 {
			<-ctx.Done()
			return engine.Result{}, ctx.Err()
		}
		return quick.Engine(ctx, request)
	}
	if got, err := Run(ctx, game.Line(), options); !errors.Is(err, context.Canceled) || len(got.Moves) != 1 {
		t.Errorf("%d moves, %v", len(got.Moves), err)
	}
}

func TestFaultsComeBackAsErrors(t *testing.T) {
	parsed, _ := pgn.Parse(scholarsMate)
	game := parsed.Line()
	for want, options := range map[string]Options{
		"closing": {Engine: func(context.Context, engine.Request) (engine.Result, error) {
			return engine.Result{}, errors.New("closing")
		}},
		"broken": {Workers: 2, Engine: func(context.Context, engine.Request) (engine.Result, error) { panic("broken") }},
	} {
		if _, err := Run(t.Context(), game, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	game.Moves[2] = game.Moves[0]
	if _, err := Run(t.Context(), game, quick); err == nil || !strings.Contains(err.Error(), "not legal") {
		t.Errorf("an illegal move gave %v", err)
	}
}

func TestUnusualGames(t *testing.T) {
	const shuffle = "1. Ra2 Kg8 2. Ra1 Kh8 3. Ra2 Kg8 4. Ra1 Kh8"
	const rookUp = "7k/6p1/7p/8/8/7P/5PP1/R5K1 w - - 0 1"
	for name, c := range map[string]struct {
		text  string
		holds func(r Review, last Move) bool
	}{
		"one move by Black": {setUp("3qk3/5ppp/8/8/4P3/8/5PPP/3QK3 b - - 0 9", "9... Qd5"), func(r Review, last Move) bool {
			return r.Accuracy.White == nil && last.Ply == 1 && last.Side == "black" && last.Mark == Blunder && last.WinPercent > 90
		}},
		"null move": {"1. e4 d5 2. -- dxe4 3. Qf3 *", func(r Review, last Move) bool {
			return r.Moves[2].UCI == nullMove && r.Moves[2].Mark == "" && last.Reason.Line[0] == "e4f3"
		}},
		"Chess960 castling": {"[Variant \"Chess960\"]\n" + setUp("1r4k1/5ppp/8/8/8/8/5PPP/5KR1 w G - 0 1", "1. O-O"), func(_ Review, last Move) bool {
			return last.UCI == "f1g1" && last.SAN == "O-O"
		}},
		"ends in a repetition": {setUp(rookUp, shuffle), func(_ Review, last Move) bool { return last.WinPercent == 50 }},
		"goes on past a repetition": {setUp(rookUp, shuffle+" 5. Rb1"), func(r Review, last Move) bool {
			return r.Moves[7].WinPercent > 70 && last.WinPercent > 70
		}},
		"fifty moves": {setUp("7k/6p1/7p/8/8/7P/5PP1/R5K1 w - - 99 80", "80. Rb1"), func(_ Review, last Move) bool {
			return last.Reason.Motif == MissedWin && last.Reason.Claims[0].Variant == claim.Variant(term.FiftyMoves)
		}},
		"only move": {setUp("7k/8/8/8/8/8/r4q2/7K b - - 0 1", "1... Qe1#"), func(_ Review, last Move) bool {
			return last.WinPercent == 0 && last.Mark == ""
		}},
	} {
		t.Run(name, func(t *testing.T) {
			if _, review := reviewed(t, c.text); !c.holds(review, review.Moves[len(review.Moves)-1]) {
				t.Errorf("%+v", review)
			}
		})
	}
	if _, review := reviewed(t, "[Event \"Not started\"]\n\n*"); len(review.Moves) != 0 || review.Accuracy != (Accuracy{}) {
		t.Errorf("a game with no moves: %+v", review)
	}
}

func TestTry(t *testing.T) {
	game := line.Line{Start: testfiles.Position(t, "6k1/5pp1/7p/3q4/8/7P/5PP1/3R2K1 w - - 0 1")}
	for written, right := range map[string]bool{"Rxd5": true, "Rd4": false, "Re1": false} {
		verdict, err := Try(t.Context(), game, testfiles.Moves(t, game.Start, written)[0], quick)
		if err != nil || verdict.Accepted != right || (verdict.Reason == nil) != right || verdict.BestSAN != "Rxd5" {
			t.Errorf("%s: %+v, %v", written, verdict, err)
		}
	}
}

func TestMarks(t *testing.T) {
	pawns := func(centipawns int) Score { return Score{Centipawns: centipawns} }
	losing := func(points float64) (score Score) {
		for Loss(Score{}, score, rules.White) < points {
			score.Centipawns--
		}
		return score
	}
	for _, c := range []struct {
		before, after Score
		want          Mark
	}{
		{pawns(0), losing(inaccuracyLoss - 0.2), ""}, {pawns(0), losing(inaccuracyLoss), Inaccuracy},
		{pawns(0), losing(mistakeLoss), Mistake}, {pawns(0), losing(blunderLoss), Blunder},
		{pawns(2500), pawns(1000), ""}, {pawns(-100), pawns(100), ""},
		{pawns(-700), mating(-2), Blunder}, {pawns(-701), mating(-2), Mistake}, {pawns(-1000), mating(-2), ""},
		{mating(2), pawns(700), Blunder}, {mating(2), pawns(999), Mistake}, {mating(2), pawns(1000), Inaccuracy},
		{mating(2), mating(6), ""}, {mating(-6), mating(-1), ""}, {mating(1), mating(-1), Blunder},
		{pawns(-420), mating(-8), Mistake}, {mating(8), pawns(420), Mistake}, {pawns(-900), mating(-8), ""},
		{mating(12), pawns(900), ""}, {mating(3), pawns(999), Mistake}, {mating(3), pawns(1000), ""},
	} {
		for _, side := range []rules.Color{rules.White, rules.Black} {
			if got := markOf(c.before.seenBy(side), c.after.seenBy(side), side); got != c.want {
				t.Errorf("%v from %v to %v: %q, want %q", side, c.before, c.after, got, c.want)
			}
		}
	}
}

func TestAccuracy(t *testing.T) {
	if got := moveAccuracy(10); math.Abs(got-64.58) > 0.01 {
		t.Errorf("a loss of ten points has accuracy %f", got)
	}
	// The mean of 100 and 64.58 is 82.3, and their harmonic mean 78.5.
	got := AccuracyOf([]Move{{Side: "white"}, {Side: "black"}, {Side: "white", Loss: 10}})
	if *got.White != 80 || *got.Black != 100 {
		t.Errorf("accuracy %d and %d", *got.White, *got.Black)
	}
}

func TestAnnotateKeepsTheGameAndItsNotes(t *testing.T) {
	game, review := reviewed(t, "1. e4 e5 (1... c5) 2. Bc4 Nc6 3. Qh5 Nf6 {Oops [%clk 0:01:00]} *")
	original := pgn.Format(game)
	annotated, err := Annotate(game, review)
	if err != nil {
		t.Fatal(err)
	}
	text := pgn.Format(annotated)
	flowing := strings.Join(strings.Fields(text), " ")
	for _, want := range []string{"1... c5", "Nf6 $4", "Oops Blunder. This move does not stop", "[%clk 0:01:00]", "[%eval #1]", "3... Nf6 4. Qxf7#"} {
		if !strings.Contains(flowing, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	reread, err := pgn.Parse(text)
	if err != nil || !reflect.DeepEqual(reread.Moves(), game.Moves()) || pgn.Format(game) != original {
		t.Fatalf("the game changed (%v):\n%s", err, text)
	}
	if again, err := Annotate(reread, review); err != nil || pgn.Format(again) != text {
		t.Errorf("annotating twice (%v):\n%s", err, pgn.Format(again))
	}
	game.End().Delete()
	if _, err := Annotate(game, review); err == nil {
		t.Error("the review of another game was written in")
	}
}

func TestSearchesOfALongGameCarryOnlyItsRecentMoves(t *testing.T) {
	game := line.From(rules.Start(), slices.Repeat(testfiles.Moves(t, rules.Start(), "Nf3", "Nf6", "Ng1", "Ng8"), 45)...)
	longest, options := 0, Options{Nodes: 1}
	options.Engine = func(ctx context.Context, request engine.Request) (engine.Result, error) {
		longest = max(longest, len(request.Moves))
		return quick.Engine(ctx, request)
	}
	if _, err := Run(t.Context(), game, options); err != nil || longest < 100 || longest > 150 {
		t.Errorf("%d half-moves were sent, %v", longest, err)
	}
}
