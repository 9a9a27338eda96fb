package puzzles

import (
	"math"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/internal/players/human/small"
	"github.com/tabiya-chess/tabiya/rules"
)

// The ratings at which the human-like model is asked for its move.
const weakPlayer, strongPlayer = 1100, 2000

// Traits are what a rating is estimated from, each about 1 in size. Any change needs a new fit.
type Traits [96]float32

// turn is one of the solver's moves.
type turn struct {
	before, after rules.Position
	move          rules.Move
	// weak and strong are how surprising the move is from such a player, in nats.
	weak, strong float32
	// rival is the chance of a strong player's likeliest other move.
	rival                  float32
	moves, checks, takings int
	takesLastMover         bool
	// given says that the reply takes the moved piece.
	given bool
}

func (e *Estimator) turnAt(people *model.Model, whole line.Line, ply int) turn {
	e.scene.Set(&whole.Start, whole.Moves[:ply])
	t := turn{before: e.scene.Position, move: whole.Moves[ply]}
	t.after = t.before.After(t.move)
	t.takesLastMover = ply > 0 && whole.Moves[ply-1].Landing() == t.move.To()
	t.given = ply+1 < len(whole.Moves) && whole.Moves[ply+1].To() == t.move.Landing()

	moves := t.before.LegalMoves()
	right := make([]bool, len(moves))
	t.moves = len(moves)
	for i, move := range moves {
		after := t.before.After(move)
		right[i] = move == t.move || after.InCheck() && after.Ending() == rules.Checkmate
		t.checks += int(small.One(after.InCheck()))
		t.takings += int(small.One(t.before.Captured(move) != rules.NoKind))
	}
	ask := func(rating int) (surprise, rival float32) {
		people.Predict(&e.pass, &e.scene, moves, rating)
		found := float32(0.001)
		for i, chance := range e.pass.Chances {
			if right[i] {
				found += chance
			} else {
				rival = max(rival, chance)
			}
		}
		return -float32(math.Log(float64(found))), rival
	}
	t.weak, _ = ask(weakPlayer)
	t.strong, t.rival = ask(strongPlayer)
	return t
}

func root(x float32) float32 { return float32(math.Sqrt(float64(max(0, x)))) }

func (t *turn) quiet() bool { return !t.after.InCheck() && t.before.Captured(t.move) == rules.NoKind }

func (t *turn) traits() []float32 {
	from, to, mover := t.move.From(), t.move.Landing(), t.before.PieceAt(t.move.From()).Kind()
	files, ranks := to.File()-from.File(), (to.Rank()-from.Rank())*(1-2*int(t.before.Turn()))
	guarded := t.after.Attackers(to, t.after.Occupied())&t.after.ByColor(t.after.Turn()) != 0
	return []float32{
		root(t.weak), root(t.strong), t.rival,
		small.One(t.after.InCheck()), small.One(t.before.InCheck()), small.One(t.quiet()), small.One(t.takesLastMover), small.One(t.given), small.One(guarded),
		float32(t.before.Captured(t.move)) / 4, small.One(t.move.Promotion() != rules.NoKind),
		small.One(mover == rules.Pawn), small.One(mover == rules.Knight), small.One(mover == rules.Bishop), small.One(mover == rules.Rook), small.One(mover == rules.Queen),
		small.One(ranks < 0), small.One(ranks == 0), float32(max(files, -files, ranks, -ranks)) / 5,
		float32(t.moves) / 40, root(float32(t.checks)) / 2, root(float32(t.takings)) / 2,
		root(float32(len(t.after.LegalMoves()))) / 4,
	}
}

// traitsOf describes the whole solution, and then its first, second and last move.
func traitsOf(turns []turn) (traits Traits) {
	first, last := &turns[0], &turns[len(turns)-1]
	var weak, strong, worstWeak, worstStrong, quiet, given, checks float32
	for i := range turns {
		t := &turns[i]
		weak, worstWeak = weak+t.weak, max(worstWeak, t.weak)
		strong, worstStrong = strong+t.strong, max(worstStrong, t.strong)
		quiet, given, checks = quiet+small.One(t.quiet()), given+small.One(t.given), checks+small.One(t.after.InCheck())
	}
	solver, defender := first.before.Turn(), first.after.Turn()
	lead := func(p *rules.Position) float32 {
		return float32(min(max(features.Material(p, solver)-features.Material(p, defender), -12), 12)) / 8
	}
	king, mates := last.after.King(defender), last.after.Ending() == rules.Checkmate
	board, length := &first.before, float32(min(len(turns), 8))
	second := make([]float32, len(first.traits()))
	if len(turns) > 1 {
		second = turns[1].traits()
	}
	copy(traits[:], slices.Concat([]float32{
		1, length / 3, small.One(length == 1), small.One(length == 2), small.One(length == 3),
		root(weak), root(strong), root(worstWeak), root(worstStrong), min(weak, 20) / 5, min(strong, 20) / 5,
		root(quiet), root(given), checks / float32(len(turns)),
		small.One(mates), small.One(mates && last.after.Checkers().First().Rank() == king.Rank() && king.Rank()%7 == 0),
		small.One(mates && rules.Attacks(last.after.PieceAt(king), king, 0)&last.after.Checkers() != 0),
		lead(board), lead(&last.after), float32(board.Occupied().Count()) / 24, float32(pieces(board)) / 10,
		small.One(pieces(board) == 0), small.One(board.Pieces(solver, rules.Queen) != 0), small.One(board.Pieces(defender, rules.Queen) != 0),
		small.One(first.move.Landing() == last.move.From()), small.One(first.after.Pinned() != 0), small.One(last.after.Pinned() != 0),
	}, first.traits(), second, last.traits()))
	return traits
}

// pieces counts all but the kings and the pawns.
func pieces(p *rules.Position) int {
	return (p.Occupied() &^ p.ByKind(rules.Pawn) &^ p.ByKind(rules.King)).Count()
}
