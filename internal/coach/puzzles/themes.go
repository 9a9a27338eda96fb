package puzzles

import (
	"context"
	"slices"
	"strconv"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// Offered returns the themes, by Lichess's names, that have enough built-in puzzles to be chosen:
// mates, then tactics, then phases of the game. A puzzle may have others besides.
func Offered() []string {
	return []string{
		"mateIn1", "mateIn2", "mateIn3", "backRankMate", "smotheredMate",
		"hangingPiece", "fork", "pin", "skewer", "discoveredAttack", "doubleCheck", "trappedPiece", "promotion",
		"capturingDefender", "deflection", "attraction", "intermezzo", "interference", "sacrifice", "zugzwang",
		"opening", "middlegame", "endgame", "pawnEndgame", "rookEndgame",
	}
}

const (
	// sequelNodes finds the captures that follow a solution, which show what it has won.
	sequelNodes = 1000

	// A side is in zugzwang if it would keep zugzwangGain more points of Win% by passing.
	zugzwangNodes, zugzwangGain, mostZugzwangPieces = 3000, 25, 2
	// A sacrifice leaves the solver so many pawns' worth poorer than at the start.
	leastSacrifice = 2

	mostEndgamePieces, fewestOpeningPieces = 6, 11
	lastOpeningMove                        = 11
	longestNamedMate                       = 5
)

func (e *Estimator) themes(whole line.Line) []string {
	solution := whole.Moves[1:]
	sequel := e.search(whole.Position(), sequelNodes).Moves
	play := tactic.NewRefutation(whole.Start, whole.Moves[0], slices.Concat(solution, sequel))
	lengths := []string{"oneMove", "short", "long", "veryLong"}
	themes := slices.Concat(phases(&play.At[0]), Tactics(play, len(solution)))
	themes = append(themes, lengths[min(len(solution)/2, len(lengths)-1)])
	for step := 0; step < len(solution); step += 2 {
		if play.Victim(step) == rules.NoSquare && e.isZugzwang(play.At[step+1]) {
			themes = append(themes, string(review.Zugzwang))
			break
		}
	}
	slices.Sort(themes)
	return slices.Compact(themes)
}

// search returns the best play, which is empty if the game is over.
func (e *Estimator) search(p rules.Position, nodes int64) engine.Line {
	if p.Ending() != rules.NoEnding {
		return engine.Line{}
	}
	if e.engine == nil {
		e.engine = engine.New(engine.Options{HashMB: 1})
	}
	e.engine.Reset()
	// Only a position with no legal move can fail.
	result, _ := e.engine.Search(context.Background(), engine.Request{Start: p, Nodes: nodes})
	return result.Lines[0]
}

// isZugzwang reports whether the side to move in an ending is lost only because it has to move.
func (e *Estimator) isZugzwang(p rules.Position) bool {
	passed := p
	if pieces(&p) > mostZugzwangPieces || p.Ending() != rules.NoEnding || !passed.Pass() {
		return false
	}
	moving := review.NewScore(e.search(p, zugzwangNodes).Score, p.Turn())
	passing := review.NewScore(e.search(passed, zugzwangNodes).Score, passed.Turn())
	return review.Loss(passing, moving, p.Turn()) >= zugzwangGain
}

// Tactics names the themes that the first steps of some play show, with no search. A name may come twice.
func Tactics(play *tactic.Line, steps int) (themes []string) {
	point, found := play.Mate()
	if found = found && point.Step < steps; found {
		themes = append(themes, "mate", "mateIn"+strconv.Itoa(min(point.Moves, longestNamedMate)))
		if isSmothered(&play.At[steps]) {
			themes = append(themes, "smotheredMate")
		}
	} else {
		point, found = play.Win()
	}
	var motifs []review.Motif
	if found && point.Step < steps && (point.Device != tactic.BackRankMate || isWalledIn(&play.At[steps])) {
		motifs = append(motifs, review.MotifOf(play, play.WithPloy(point)))
	}
	// A review names one point, but a puzzle has every theme that its moves show.
	for step := 0; step < steps; step += 2 {
		motifs = append(motifs, review.MotifOfPloy(play.PloyBefore(step)))
		if play.Moves[step].Promotion() != rules.NoKind {
			motifs = append(motifs, review.Promotion)
		}
		if play.At[step+1].Checkers().Count() > 1 {
			motifs = append(motifs, review.DoubleCheck)
		}
		if solver := play.At[0].Turn(); step > 0 && tactic.Lead(&play.At[step+1], solver) <= tactic.Lead(&play.At[0], solver)-leastSacrifice {
			themes = append(themes, "sacrifice")
		}
	}
	for _, motif := range motifs {
		// Lichess has no such themes.
		if motif != "" && motif != review.Material && motif != review.MateThreat {
			themes = append(themes, string(motif))
		}
	}
	return themes
}

// isWalledIn reports whether the mated king's own pieces stand on every square off its rank. The
// review's back-rank mate allows one gap, and Lichess's does not.
func isWalledIn(p *rules.Position) bool {
	king := p.King(p.Turn())
	rank := rules.Bitboard(0xff) << (8 * king.Rank())
	return rules.Attacks(p.PieceAt(king), king, 0)&^rank&^p.ByColor(p.Turn()) == 0
}

// isSmothered reports whether the side to move is in check from a knight, with its own pieces all round its king.
func isSmothered(p *rules.Position) bool {
	king := p.King(p.Turn())
	return p.Checkers()&p.ByKind(rules.Knight) != 0 && rules.Attacks(p.PieceAt(king), king, 0)&^p.ByColor(p.Turn()) == 0
}

func phases(p *rules.Position) []string {
	switch count := pieces(p); {
	case count >= fewestOpeningPieces && p.MoveNumber() <= lastOpeningMove:
		return []string{"opening"}
	case count > mostEndgamePieces:
		return []string{"middlegame"}
	case count == 0:
		return []string{"endgame", "pawnEndgame"}
	}
	for kind := rules.Knight; kind <= rules.Queen; kind++ {
		if p.ByKind(kind).Count() == pieces(p) {
			return []string{"endgame", kind.String() + "Endgame"}
		}
	}
	return []string{"endgame"}
}
