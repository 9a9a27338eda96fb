package puzzles

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"math"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// The network works in units of RatingUnit from MiddleRating.
	MiddleRating, RatingUnit = 1400, 500
	// Neurons is the width of its one hidden layer.
	Neurons = 32

	lowestRating, highestRating = 400, 3000
)

// Network turns a puzzle's traits into its rating. Each neuron has a weight for each trait, and the
// last [Neurons] weights add the neurons up.
type Network [Neurons*len(Traits{}) + Neurons]float32

// Run returns the neurons' values, and their sum in the network's units.
func (n *Network) Run(traits *Traits) (neurons [Neurons]float32, sum float32) {
	for i := range neurons {
		for j, weight := range n[i*len(traits):][:len(traits)] {
			neurons[i] += weight * traits[j]
		}
		neurons[i] = max(0, neurons[i])
		sum += neurons[i] * n[Neurons*len(traits)+i]
	}
	return neurons, sum
}

// Rate returns the rating for some traits.
func (n *Network) Rate(traits *Traits) int {
	_, sum := n.Run(traits)
	return min(max(MiddleRating+int(math.Round(RatingUnit*float64(sum))), lowestRating), highestRating)
}

//go:embed rating.bin
var fitted []byte

var shippedNetwork = sync.OnceValues(func() (*Network, error) {
	network := new(Network)
	_, err := binary.Decode(fitted, binary.LittleEndian, network)
	return network, err
})

// Rate estimates, on the scale of Lichess's puzzles, how hard a solution is to find after some play,
// which may have no moves. The solver makes the solution's first move and every second one.
func (e *Estimator) Rate(before line.Line, solution []rules.Move) (int, error) {
	network, err := shippedNetwork()
	if err != nil {
		return 0, err
	}
	traits, err := e.Traits(before, solution)
	return network.Rate(&traits), err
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
