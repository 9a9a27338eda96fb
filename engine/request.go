package engine

import (
	"time"

	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/rules"
)

// Request is a position to search, with limits. A zero limit is none, and the first limit reached
// ends the search. With no limit it goes on until its context ends or it can get no deeper.
type Request struct {
	// Start and Moves give the position together with the history that repetition needs. The zero
	// Start is the standard start position.
	Start rules.Position
	Moves []rules.Move

	Depth    int // half-moves
	Nodes    int64
	MoveTime time.Duration
	Clock    Clock

	// Lines is how many of the best moves to score exactly. Zero means one.
	Lines int
	// Only, if not empty, restricts the first move to these.
	Only []rules.Move
	// Simple judges by material and piece placement alone, on one thread. It does not grow
	// stronger when the rest of the engine does.
	Simple bool
	// Progress, if set, is called after each finished depth, on the goroutine that called Search.
	Progress func(Result)
}

// Clock is the time of the side to move, of which the engine spends a sensible part.
type Clock struct {
	Remaining time.Duration
	Increment time.Duration
	MovesToGo int // until more time is added; zero if it never is
}

// Result is what a search has found.
type Result struct {
	Lines   []Line // best first, at least one
	Depth   int    // the last depth that was finished
	Nodes   int64
	Elapsed time.Duration
	// Exact says that the scores come from the tables of up to four men, so that zero is a draw and
	// anything else a win or a loss. They are given at once, as the deepest depth asked for.
	Exact bool
}

// Line is a move with the play that the engine expects after it.
type Line struct {
	Moves []rules.Move
	Score Score
}

// Score is a judgement from the side of the player to move.
type Score struct {
	// Centipawns is the advantage. With a mate it is beyond ±10,000, and larger for a quicker one.
	Centipawns int
	// Mate is the number of moves to a forced mate, negative if the player is mated, or else zero.
	Mate int
}

func newResult(report deepen.Report, unitsPerCentipawn int) Result {
	result := Result{Depth: report.Depth, Nodes: report.Nodes, Elapsed: report.Elapsed, Exact: report.Exact}
	for _, line := range report.Lines {
		result.Lines = append(result.Lines, Line{Moves: line.Moves, Score: newScore(line.Score, unitsPerCentipawn)})
	}
	return result
}

func newScore(units, unitsPerCentipawn int) Score {
	if deepen.IsMate(units) {
		return Score{Centipawns: units, Mate: deepen.MovesToMate(units)}
	}
	return Score{Centipawns: units / unitsPerCentipawn}
}
