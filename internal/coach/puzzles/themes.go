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
		"mateIn1", "mateIn2", "mateIn3", "backRankMate",
		"hangingPiece", "fork", "pin", "skewer", "discoveredAttack", "doubleCheck", "trappedPiece", "promotion",
		"capturingDefender", "deflection", "attraction", "intermezzo",
		"opening", "middlegame", "endgame", "pawnEndgame", "rookEndgame",
	}
}

const (
	// sequelNodes finds the captures that follow a solution, which show what it has won.
	sequelNodes = 1000

	mostEndgamePieces, fewestOpeningPieces = 6, 11
	lastOpeningMove                        = 11
	longestNamedMate                       = 5
)

func (e *Estimator) themes(whole line.Line) ([]string, error) {
	solution := whole.Moves[1:]
	sequel, err := e.sequel(whole.Position())
	if err != nil {
		return nil, err
	}
	play := tactic.NewRefutation(whole.Start, whole.Moves[0], slices.Concat(solution, sequel))
	lengths := []string{"oneMove", "short", "long", "veryLong"}
	themes := slices.Concat(phases(&play.At[0]), tactics(play, len(solution)))
	themes = append(themes, lengths[min(len(solution)/2, len(lengths)-1)])
	slices.Sort(themes)
	return slices.Compact(themes), nil
}

func (e *Estimator) sequel(end rules.Position) ([]rules.Move, error) {
	if end.Ending() != rules.NoEnding {
		return nil, nil
	}
	if e.engine == nil {
		e.engine = engine.New(engine.Options{HashMB: 1})
	}
	e.engine.Reset()
	result, err := e.engine.Search(context.Background(), engine.Request{Start: end, Nodes: sequelNodes})
	if err != nil {
		return nil, err
	}
	return result.Lines[0].Moves, nil
}

// tactics names what happens in the first steps of some play.
func tactics(play *tactic.Line, steps int) (themes []string) {
	point, found := play.Mate()
	if found = found && point.Step < steps; found {
		themes = append(themes, "mate", "mateIn"+strconv.Itoa(min(point.Moves, longestNamedMate)))
	} else {
		point, found = play.Win()
	}
	var motifs []review.Motif
	if found && point.Step < steps && (point.Device != tactic.BackRankMate || isWalledIn(&play.At[steps])) {
		motifs = append(motifs, review.MotifOf(play, point))
	}
	// A review names one point, but a puzzle has every theme that its moves show.
	for step := 0; step < steps; step += 2 {
		motifs = append(motifs, review.MotifOfPloy(play.Preparation(step).Ploy))
		if play.Moves[step].Promotion() != rules.NoKind {
			motifs = append(motifs, review.Promotion)
		}
		if play.At[step+1].Checkers().Count() > 1 {
			motifs = append(motifs, review.DoubleCheck)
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
