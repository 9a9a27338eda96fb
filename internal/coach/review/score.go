package review

import (
	"math"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/rules"
)

// Curve turns our engine's centipawns into those that Lichess's formula was made for.
type Curve struct {
	Scale  float64 // near equality
	Growth float64 // of the scale with each pawn of advantage
}

// Fitted comes from "reviewcheck -tuning fit", which must run again when
// the network changes.
var Fitted = Curve{Scale: 1.7, Growth: 0.04}

// WinPercent is Lichess's published formula on the scaled score.
func (c Curve) WinPercent(centipawns int) float64 {
	scaled := float64(centipawns) * (c.Scale + c.Growth*math.Abs(float64(centipawns))/100)
	return 100 / (1 + math.Exp(-winSlope*min(max(scaled, -decidedScore), decidedScore)))
}

const (
	winSlope      = 0.00368208
	decidedScore  = 1000 // centipawns beyond which Win% no longer changes
	hopelessScore = 700

	// Lichess has 5 and 10. The margin is for our search's own error.
	inaccuracyLoss = 5.9
	mistakeLoss    = 12
	blunderLoss    = 15

	// AcceptedLoss is the loss of Win% under which a tried move is right.
	AcceptedLoss = 4
)

// mateScore stands for any mate in Score.Centipawns.
const mateScore = 10000

// Score is a judgement from White's side.
type Score struct {
	Centipawns int  `json:"cp"`                  // ±10,000 with a mate
	Mate       int  `json:"mate,omitempty"`      // moves to a forced mate, negative if Black gives it
	Checkmate  bool `json:"checkmate,omitempty"` // the mate is on the board
}

// NewScore turns the engine's score for the side to move into one from White's side.
func NewScore(score engine.Score, turn rules.Color) Score {
	return Score{Centipawns: min(max(score.Centipawns, -mateScore), mateScore), Mate: score.Mate}.seenBy(turn)
}

// seenBy turns the score round for Black.
func (s Score) seenBy(side rules.Color) Score {
	if side == rules.Black {
		s.Centipawns, s.Mate = -s.Centipawns, -s.Mate
	}
	return s
}

// WinPercent returns a side's chances, from 0 to 100.
func (s Score) WinPercent(side rules.Color) float64 {
	if centipawns := s.seenBy(side).Centipawns; !s.Checkmate {
		return Fitted.WinPercent(centipawns)
	} else if centipawns > 0 {
		return 100
	}
	return 0
}

// Loss returns the points of Win% that a side gives away between two scores.
func Loss(before, after Score, side rules.Color) float64 {
	if after.Checkmate {
		return 0
	}
	return max(0, before.WinPercent(side)-after.WinPercent(side))
}

// Mark says how bad a move is. It is empty for a good one.
type Mark string

// The marks.
const (
	Inaccuracy Mark = "inaccuracy"
	Mistake    Mark = "mistake"
	Blunder    Mark = "blunder"
)

// Serious reports whether the mark is a mistake or a blunder.
func (m Mark) Serious() bool { return m == Mistake || m == Blunder }

// longestMarkedMate is how far a review's searches see mates reliably. A longer one that comes or
// goes between two positions says more about the search than about the move.
const longestMarkedMate = 3

// plainMate is a mate that is worth pointing out even to a side that wins easily without it.
const plainMate = 2

func markOf(before, after Score, side rules.Color) Mark {
	loss := Loss(before, after, side)
	before, after = before.seenBy(side), after.seenBy(side)
	switch {
	case after.Checkmate:
		return ""
	case loss >= blunderLoss:
		return Blunder
	case before.Mate >= 0 && after.Mate < 0 && after.Mate >= -longestMarkedMate && before.Centipawns > -decidedScore:
		return mateMark(-before.Centipawns)
	case after.Mate <= 0 && before.Mate > 0 && before.Mate <= longestMarkedMate && (after.Centipawns < decidedScore || before.Mate <= plainMate):
		return mateMark(after.Centipawns)
	// Between a longer mate and a game that is not yet decided, Win% says too little.
	case loss >= mistakeLoss || loss > 0 && (after.Mate < 0 || before.Mate > 0):
		return Mistake
	case loss >= inaccuracyLoss:
		return Inaccuracy
	}
	return ""
}

// mateMark marks a mate that is allowed or lost, given the winner's lead without it.
func mateMark(lead int) Mark {
	switch {
	case lead >= decidedScore:
		return Inaccuracy
	case lead > hopelessScore:
		return Mistake
	}
	return Blunder
}
