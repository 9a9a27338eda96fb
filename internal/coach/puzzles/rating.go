package puzzles

import (
	_ "embed"
	"errors"
	"math"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/internal/players/human/small"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// The network works in units of RatingUnit from MiddleRating.
	MiddleRating, RatingUnit = 1400, 500

	lowestRating, highestRating = 400, 3000
)

//go:embed rating.bin
var fitted []byte

var shippedNetwork = small.Embedded(fitted, len(Traits{}))

// Rate estimates, on the scale of Lichess's puzzles, how hard a solution is to find after some play,
// which may have no moves. The solver makes the solution's first move and every second one.
func (e *Estimator) Rate(before line.Line, solution []rules.Move) (int, error) {
	network, err := shippedNetwork()
	if err != nil {
		return 0, err
	}
	traits, err := e.Traits(before, solution)
	_, estimate := network.Run(traits[:])
	return min(max(MiddleRating+int(math.Round(RatingUnit*float64(estimate))), lowestRating), highestRating), err
}

// Traits measures a solution, given as for [Estimator.Rate].
func (e *Estimator) Traits(before line.Line, solution []rules.Move) (Traits, error) {
	// A solver sees only the last move.
	before = before.SinceNullMove()
	hidden := max(0, len(before.Moves)-1)
	before = line.From(before.Upto(hidden).Position(), before.Moves[hidden:]...)
	whole := before.Then(solution...)
	if len(solution) == 0 || whole.Check() != nil || len(whole.SinceNullMove().Moves) < len(whole.Moves) {
		return Traits{}, errors.New("a solution must have moves, and only legal ones")
	}
	people, err := model.Shipped()
	if err != nil {
		return Traits{}, err
	}
	var turns []turn
	for ply := len(before.Moves); ply < len(whole.Moves); ply += 2 {
		turns = append(turns, e.turnAt(people, whole, ply))
	}
	return traitsOf(turns), nil
}
