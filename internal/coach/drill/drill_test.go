package drill

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

var quick = review.Options{Nodes: 4000, Engine: engines.New(0, 0).Client(engines.Watched).Search}

// Black leaves the queen to be taken, and White does not take it.
const queenLeft = "[FEN \"3q2k1/5pp1/7p/8/8/7P/5PP1/2R3K1 b - - 0 30\"]\n\n30... Qc7 31. Re1 *"

func drillsOf(t *testing.T, text string, sides ...rules.Color) (*tree.Game, []Drill) {
	t.Helper()
	game, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	reviewed, err := review.Run(t.Context(), game.Line(), quick)
	if err != nil {
		t.Fatal(err)
	}
	drills, err := Find(t.Context(), game.Line(), reviewed, quick, sides...)
	if err != nil {
		t.Fatal(err)
	}
	return game, drills
}

func TestMistakesBecomeDrills(t *testing.T) {
	game, drills := drillsOf(t, queenLeft)
	if len(drills) != 2 {
		t.Fatalf("%+v", drills)
	}
	hung, missed := drills[0], drills[1]
	if hung.Motif != review.HangingPiece || hung.Played != "d8c7" || hung.Previous != "" ||
		len(hung.Accepted) < 3 || slices.Contains(hung.Accepted, "d8c8") || hung.Solution[0] != hung.Accepted[0] {
		t.Errorf("%+v", hung)
	}
	if missed.Ply != 2 || missed.Side != "white" || !slices.Equal(missed.Accepted, []string{"c1c7"}) ||
		missed.Previous != "d8c7" || missed.PreviousFEN != game.Start.FEN() {
		t.Errorf("%+v", missed)
	}
	stored, _ := json.Marshal(drills)
	var loaded []Drill
	if err := json.Unmarshal(stored, &loaded); err != nil || !reflect.DeepEqual(loaded, drills) {
		t.Errorf("loaded %+v, %v", loaded, err)
	}
	if _, whites := drillsOf(t, queenLeft, rules.White); !reflect.DeepEqual(whites, drills[1:]) {
		t.Errorf("White's alone: %+v", whites)
	}
}

func TestNoDrillFromALostPositionOrGoodPlay(t *testing.T) {
	for _, text := range []string{
		"[FEN \"3q2k1/5pp1/7p/8/8/7P/5PP1/2R3K1 w - - 0 30\"]\n\n30. Rd1 *",
		"1. e4 e5 2. Nf3 Nc6 *",
	} {
		if _, drills := drillsOf(t, text); len(drills) > 0 {
			t.Errorf("%s gave %+v", text, drills)
		}
	}
}

func TestTry(t *testing.T) {
	_, drills := drillsOf(t, queenLeft, rules.Black)
	d := drills[0]
	position, err := d.Position()
	if err != nil {
		t.Fatal(err)
	}
	for answer, refutation := range map[string]string{d.Accepted[1]: "", "Qc7": "c1c7", "Qc8": "c1c8"} {
		verdict, err := d.Try(t.Context(), testfiles.Moves(t, position, answer)[0], quick)
		if err != nil || verdict.Accepted != (refutation == "") || !verdict.Accepted && verdict.Reason.Line[0] != refutation {
			t.Errorf("%s: %+v, %v", answer, verdict, err)
		}
	}
	if _, err := d.Try(t.Context(), rules.NoMove, quick); err == nil {
		t.Error("a null move was judged")
	}
}

func TestADrillExplainsItsSolution(t *testing.T) {
	_, drills := drillsOf(t, queenLeft, rules.White)
	if idea, err := drills[0].Idea(t.Context(), quick); err != nil || idea.Message(term.White).String() != "Rxc7 wins the queen." {
		t.Errorf("%+v, %v", idea, err)
	}
}

func TestDrillAsAGame(t *testing.T) {
	source, drills := drillsOf(t, "[White \"Ann\"]\n"+queenLeft, rules.White)
	game, err := drills[0].Game(source)
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(pgn.Format(game)), " ")
	for _, want := range []string{`[White "Ann"]`, `[FEN "` + drills[0].FEN, "31. Rxc7 (", "31. Re1 $2", "queen on c7"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in %s", want, text)
		}
	}
}

func TestFindRefusesTheReviewOfAnotherGame(t *testing.T) {
	other := review.Review{Moves: []review.Move{{Ply: 1, UCI: "d2d4", Reason: new(review.Reason)}}}
	for _, moves := range [][]rules.Move{nil, testfiles.Moves(t, rules.Start(), "e4")} {
		if _, err := Find(t.Context(), line.Line{Start: rules.Start(), Moves: moves}, other, quick); err == nil {
			t.Errorf("no error for %v", moves)
		}
	}
}
