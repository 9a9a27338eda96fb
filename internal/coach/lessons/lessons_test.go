package lessons

import (
	"context"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

var outsider = flag.String("judge", "", "a UCI engine to confirm the answers in place of ours")

const (
	// A right move loses at most rightLoss points of Win%, and a wrong one at least wrongLoss. The
	// overlap leaves room for engines to differ.
	rightLoss, wrongLoss = 13, 7
	judgeNodes           = 15_000
	outsiderLimits       = "depth 14 nodes 50000"
)

// judge returns the best of some moves, with its score.
type judge func(p rules.Position, moves []rules.Move) (rules.Move, engine.Score)

func newJudge(t *testing.T) judge {
	if *outsider == "" {
		ours := engine.New(engine.Options{HashMB: 1})
		return func(p rules.Position, moves []rules.Move) (rules.Move, engine.Score) {
			ours.Reset()
			result, err := ours.Search(t.Context(), engine.Request{Start: p, Only: moves, Nodes: judgeNodes, Depth: 14})
			must(t, err)
			return result.Lines[0].Moves[0], result.Lines[0].Score
		}
	}
	other, err := uciclient.Start(*outsider)
	must(t, err)
	t.Cleanup(other.Close)
	return func(p rules.Position, moves []rules.Move) (rules.Move, engine.Score) {
		limits := outsiderLimits + " searchmoves"
		for _, move := range moves {
			limits += " " + p.UCI(move)
		}
		answer, err := other.Search(p.FEN(), limits)
		must(t, err)
		best, err := p.ParseMove(answer.Best)
		must(t, err)
		score := engine.Score{Centipawns: answer.Lines[0].Centipawns, Mate: answer.Lines[0].Mate}
		if score.Mate != 0 {
			score.Centipawns = 20_000 * max(-1, min(score.Mate, 1))
		}
		return best, score
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheAnswersReachTheGoalAndNoOtherMoveDoes(t *testing.T) {
	search := newJudge(t)
	for _, lesson := range All() {
		for i, step := range lesson.Steps {
			attempt, err := step.Begin()
			faults := []string{fmt.Sprint(err)}
			if err == nil {
				faults = confirm(attempt, lesson.Sentence(i).String(), search)
			}
			for _, fault := range faults {
				t.Errorf("%s, step %d: %s", lesson.ID, i+1, fault)
			}
		}
	}
}

// confirm plays every answer to its end, and returns what is wrong on the way.
func confirm(a Attempt, sentence string, search judge) (faults []string) {
	p, accepted := a.Played.Position(), a.Accepted()
	if err := a.Played.Check(); err != nil || len(accepted) == 0 {
		return []string{fmt.Sprint("no playable answer: ", err)}
	}
	others := slices.DeleteFunc(p.LegalMoves(), func(m rules.Move) bool { return slices.Contains(accepted, m) || !a.fits(m) })
	reaches := goalTest(a, sentence, search)
	for _, move := range accepted {
		if _, ok := reaches([]rules.Move{move}, rightLoss); !ok || !a.fits(move) {
			faults = append(faults, fmt.Sprintf("%s fails in %s", p.SAN(move), p.FEN()))
		}
		next := a
		if next.Play(move); !next.Solved() {
			faults = append(faults, confirm(next, sentence, search)...)
		}
	}
	for len(others) > 0 {
		move, ok := reaches(others, wrongLoss)
		if !ok {
			break
		}
		faults = append(faults, fmt.Sprintf("%s is right too in %s", p.SAN(move), p.FEN()))
		others = slices.DeleteFunc(others, func(m rules.Move) bool { return m == move })
	}
	return faults
}

// goalTest returns a function that looks among some fitting moves for one that reaches the goal.
func goalTest(a Attempt, sentence string, search judge) func(moves []rules.Move, margin float64) (rules.Move, bool) {
	p := a.Played.Position()
	byBoard := func(test func(rules.Move) bool) func([]rules.Move, float64) (rules.Move, bool) {
		return func(moves []rules.Move, _ float64) (rules.Move, bool) {
			at := slices.IndexFunc(moves, test)
			return moves[max(0, at)], at >= 0
		}
	}
	bySearch := func(test func(engine.Score, float64) bool) func([]rules.Move, float64) (rules.Move, bool) {
		return func(moves []rules.Move, margin float64) (rules.Move, bool) {
			best, score := search(p, moves)
			return best, test(score, margin)
		}
	}
	const decisive = 150
	switch {
	case a.Goal == Reach:
		return byBoard(func(m rules.Move) bool { return arrives(p, m, a.Square, a.MovesLeft()) })
	case a.Goal == Named:
		return byBoard(func(m rules.Move) bool { return strings.HasSuffix(sentence, " "+p.SAN(m)+".") })
	case a.Goal == Mate:
		return bySearch(func(s engine.Score, _ float64) bool { return s.Mate > 0 && s.Mate <= a.MovesLeft() })
	case a.Goal == Win || a.Goal == Draw:
		want := map[Goal]engine.Verdict{Win: engine.Win, Draw: engine.Draw}[a.Goal]
		least := map[Goal]int{Win: decisive, Draw: -decisive}[a.Goal]
		return bySearch(func(s engine.Score, _ float64) bool { return s.Centipawns > least && engine.ExactVerdict(&p) == want })
	case a.Goal == Best || a.Sound:
		_, best := search(p, p.LegalMoves())
		// A short search can overlook a sacrifice.
		if _, answer := search(p, a.Accepted()); answer.Centipawns > best.Centipawns {
			best = answer
		}
		chances := func(s engine.Score) float64 { return review.NewScore(s, rules.White).WinPercent(rules.White) }
		return bySearch(func(s engine.Score, margin float64) bool {
			return chances(best)-chances(s) < margin && (best.Mate != 1 || s.Mate == 1)
		})
	}
	return byBoard(func(rules.Move) bool { return true })
}

// arrives reports whether a move starts a way to a square, with the opponent waiting.
func arrives(p rules.Position, move rules.Move, square string, moves int) bool {
	if move.To().String() == square || moves == 1 {
		return move.To().String() == square
	}
	next := line.From(p, move, rules.NoMove).Position()
	return slices.ContainsFunc(next.LegalMoves(), func(m rules.Move) bool { return arrives(next, m, square, moves-1) })
}

func TestEveryWrongMoveIsShownInWordsAndLegalMoves(t *testing.T) {
	ours := engine.New(engine.Options{HashMB: 1})
	search := review.Options{Nodes: 50, Engine: ours.Search}
	for _, lesson := range All() {
		for i, step := range lesson.Steps {
			a, err := step.Begin()
			must(t, err)
			// The review has its own tests, so one move of each kind will do.
			tried := map[[2]bool]bool{}
			for _, move := range new(a.Played.Position()).LegalMoves() {
				kind := [2]bool{a.fits(move), a.Played.Then(move).Game().Ending() == rules.NoEnding}
				if tried[kind] || slices.Contains(a.Accepted(), move) {
					continue
				}
				tried[kind] = true
				refutation, err := a.Refute(t.Context(), move, search)
				must(t, err)
				must(t, a.Played.Then(move).Then(refutation.Moves...).Check())
				if _, err := refutation.Words.Word(); err != nil {
					t.Errorf("%s, step %d: %v", lesson.ID, i+1, err)
				}
			}
		}
	}
}

func TestWhatAWrongMoveIsTold(t *testing.T) {
	search := review.Options{Nodes: 5000, Engine: func(ctx context.Context, r engine.Request) (engine.Result, error) {
		return engine.New(engine.Options{HashMB: 1}).Search(ctx, r)
	}}
	for _, c := range []struct {
		lesson            string
		step              int
		move, shown, want string
	}{
		{"rook", 2, "Rb3", "", "From there, one more move does not reach f5."},
		{"notation", 2, "Nc3", "", "That move is written Nc3: a knight to c3."},
		{"values", 2, "Qxd5", "e6d5", "Another capture gains more"},
		{"checkmate", 2, "Qa8+", "g8h7", "That is check, but not mate: Kh7 gets out of it."},
		{"stalemate", 2, "Qg6", "", "That is stalemate"},
		{"opposition", 1, "Kd5", "e7d7", "After Kd7, best play ends in a draw."},
		{"threats", 1, "Nf6", "h5f7", "mate"},
	} {
		a, err := Find(c.lesson).Steps[c.step-1].Begin()
		must(t, err)
		move, err := new(a.Played.Position()).ParseMove(c.move)
		must(t, err)
		r, err := a.Refute(t.Context(), move, search)
		must(t, err)
		shown := strings.Join(line.From(a.Played.Then(move).Position(), r.Moves...).UCI(), " ")
		if a.Play(move) != nil || shown != c.shown || !strings.Contains(r.Words.String(), c.want) {
			t.Errorf("%s in %s: %q with %q", c.move, c.lesson, r.Words, shown)
		}
	}
}

func TestEachLessonIsWhole(t *testing.T) {
	for _, lesson := range All() {
		messages := []text.Message{lesson.Title(), lesson.Summary(), text.New("learn.chapter." + lesson.Chapter)}
		for i, step := range lesson.Steps {
			messages = append(messages, lesson.Sentence(i))
			if kinds[step.Goal] == nil && !slices.Contains([]Goal{Reach, Named, Mate, Best, Win, Draw, Take}, step.Goal) {
				t.Errorf("%s has the unknown goal %q", lesson.ID, step.Goal)
			}
		}
		_, err := text.Sentences(messages...).Word()
		must(t, err)
		if _, err := lesson.Sentence(len(lesson.Steps)).Word(); err == nil || len(lesson.Steps) < 3 || Find(lesson.ID) != lesson {
			t.Errorf("%s has a sentence too many, too few steps or a twin", lesson.ID)
		}
		if (lesson.Theme != "" || !lesson.IsBasic()) && !slices.Contains(puzzles.Offered(), lesson.Theme) {
			t.Errorf("%s ends in puzzles on %q, which is not offered", lesson.ID, lesson.Theme)
		}
	}
}

func TestEveryMotifOfTheReviewHasItsLesson(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "../review/motif.go", nil, 0)
	must(t, err)
	count := 0
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && fmt.Sprint(spec.Type) == "Motif" {
			name, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			motif, lesson := review.Motif(name), Find(name)
			if count++; motif != review.Positional && (lesson == nil || !slices.Contains(lesson.Motifs, motif)) {
				t.Errorf("no lesson teaches %s", motif)
			}
		}
	}
	if count == 0 {
		t.Error("found no motif")
	}
}
