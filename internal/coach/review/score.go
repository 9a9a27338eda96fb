package review

import (
	"math"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/rules"
)

// The formulas and thresholds in this file are Lichess's published ones, but for what makes an inaccuracy.
const (
	winSlope      = 0.00368208
	decidedScore  = 1000 // centipawns beyond which Win% no longer changes
	hopelessScore = 700

	// Lichess starts at 5, where too many marks would be no more than our search's own error.
	inaccuracyLoss = 7
	mistakeLoss    = 10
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
	centipawns := s.seenBy(side).Centipawns
	if !s.Checkmate {
		centipawns = min(max(centipawns, -decidedScore), decidedScore)
	}
	return 100 / (1 + math.Exp(-winSlope*float64(centipawns)))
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
	case loss >= mistakeLoss:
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
