package human

import (
	_ "embed"
	"math"
	"time"

	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/small"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	shortestPause = 350 * time.Millisecond
	longestPause  = 3 * time.Second
	// A move that takes people so many seconds gets about two thirds of the way to the longest pause.
	longThought = 7
	// mood is the spread of the logarithm of a thought's length.
	mood = 0.25
)

// PauseTraits are what the time for a move is estimated from, each about 1 in size. Any change needs a new fit.
type PauseTraits [24]float32

// pauseFile estimates the logarithm of one more than the seconds that people take in a blitz game.
//
//go:embed pause.bin
var pauseFile []byte

var shippedPause = small.Embedded(pauseFile, len(PauseTraits{}))

// PauseTraits measures one of the request's moves, for training.
func (p *Player) PauseTraits(request Request, move rules.Move) (PauseTraits, error) {
	t, err := p.begin(request)
	if err != nil {
		return PauseTraits{}, err
	}
	return p.pauseTraits(t, move), nil
}

// pause returns a time to think, which is people's own pressed within the limits, and never more than
// a small share of the clock.
func (p *Player) pause(t *task, move rules.Move) (time.Duration, error) {
	network, err := shippedPause()
	if err != nil {
		return 0, err
	}
	traits := p.pauseTraits(t, move)
	_, estimate := network.Run(traits[:])
	seconds := max(0, math.Expm1(float64(estimate))) * math.Exp(mood*p.random.NormFloat64())
	pause := shortestPause - time.Duration(math.Expm1(-seconds/longThought)*float64(longestPause-shortestPause))
	if t.request.Remaining > 0 {
		pause = min(pause, t.request.Remaining/60+t.request.Increment/2, t.request.Remaining/10)
	}
	return pause, nil
}

func (p *Player) pauseTraits(t *task, move rules.Move) (traits PauseTraits) {
	position, next, history := &t.Position, t.Position.After(move), t.request.Moves
	var doubt float64
	for _, o := range t.impressions {
		doubt -= o.weight * math.Log(o.weight)
	}
	men := position.Occupied().Count()
	// A set-up position may call any move the first.
	age := float64(max(position.MoveNumber(), 32-men))
	lead := math.Tanh(float64(features.Material(position, position.Turn())-features.Material(position, next.Turn())) / 4)
	chance, expected, retakes := weightOf(t.impressions, move), 0.3, false
	if last := len(history) - 1; last >= 0 {
		expected, retakes = p.chanceOf(t, history[:last], history[last]), move.To() == history[last].Landing()
	}
	mover := position.PieceAt(move.From()).Kind()
	copy(traits[:], []float32{
		1, float32(doubt / 2), float32(t.impressions[0].weight), float32(chance), logOf(chance+0.002) / 3,
		float32(expected), logOf(expected+0.002) / 3,
		float32(math.Exp(-age / 3)), float32(math.Exp(-age / 10)), float32(min(age, 60) / 30), float32(men) / 24,
		float32(lead), float32(math.Abs(lead)), logOf(float64(len(t.Allowed))) / 3,
		small.One(position.InCheck()), small.One(next.InCheck()), small.One(position.Captured(move) != rules.NoKind), small.One(retakes),
		small.One(position.HalfMoves() == 0), small.One(move.IsCastling()), small.One(mover == rules.Pawn), small.One(mover == rules.Queen),
		small.One(mover == rules.King), small.One(position.ByKind(rules.Queen) != 0),
	})
	return traits
}
