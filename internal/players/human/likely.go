package human

import (
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/rules"
)

// Likelihood is the share of people who would play a move, as the model estimates it.
type Likelihood struct {
	Move  rules.Move
	Share float64
}

// Forecaster asks the model alone, without a search. Its zero value is ready, and it is not safe for
// concurrent use.
type Forecaster struct {
	scene features.Scene
	pass  model.Pass
}

// Likely returns every legal move at the end of a line, the likeliest at that rating first.
func (f *Forecaster) Likely(played line.Line, rating int) ([]Likelihood, error) {
	played = played.SinceNullMove()
	now, err := played.Turn(nil)
	if err != nil || len(now.Allowed) == 0 {
		return nil, err
	}
	weights, err := model.Shipped()
	if err != nil {
		return nil, err
	}
	likely := make([]Likelihood, len(now.Allowed))
	for i, o := range f.rank(weights, line.From(now.Start, played.Moves...), now.Allowed, rating) {
		likely[i] = Likelihood{o.move, o.weight}
	}
	return likely, nil
}

// rank weighs some moves at the end of a line, or with none given all that are legal.
func (f *Forecaster) rank(weights *model.Model, played line.Line, moves []rules.Move, rating int) []option {
	f.scene.Set(&played.Start, played.Moves)
	if moves == nil {
		moves = f.scene.Position.LegalMoves()
	}
	weights.Predict(&f.pass, &f.scene, moves, rating)
	return rank(moves, f.pass.Chances)
}
