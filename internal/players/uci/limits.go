package uci

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// largestNumber keeps milliseconds from overflowing a duration; it is over a year.
const largestNumber = 1 << 35

var numberWords = []string{"wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime", "perft"}

// limits is what follows "go".
type limits struct {
	numbers          map[string]int64
	only             []rules.Move
	infinite, ponder bool
}

// parseLimits reads what it can. A GUI waits for a move, so faults are reported and the search still runs.
func parseLimits(position *rules.Position, args []string) (l limits, faults []error) {
	l.numbers = map[string]int64{}
	inMoves := false
	for i := 0; i < len(args); i++ {
		switch word := args[i]; {
		case word == "infinite":
			l.infinite, inMoves = true, false
		case word == "ponder":
			l.ponder, inMoves = true, false
		case word == "searchmoves":
			inMoves = true
		case slices.Contains(numberWords, word):
			inMoves = false
			var operand string
			if i+1 < len(args) {
				operand = args[i+1]
			}
			number, err := strconv.ParseInt(operand, 10, 64)
			if err != nil {
				faults = append(faults, fmt.Errorf("go %s needs a whole number", word))
				continue
			}
			l.numbers[word] = max(0, min(number, largestNumber))
			i++
		case inMoves:
			if move, err := position.ParseMove(word); err != nil {
				faults = append(faults, fmt.Errorf("searchmoves: %w", err))
			} else {
				l.only = append(l.only, move)
			}
		default:
			faults = append(faults, fmt.Errorf("go does not know %.40q", word))
		}
	}
	return l, faults
}

// atLeastOne returns a given limit, raised to 1 because the engine reads zero as none.
func (l *limits) atLeastOne(word string) int64 {
	if number, given := l.numbers[word]; given {
		return max(1, number)
	}
	return 0
}

func (l *limits) request(played *line.Line, turn rules.Color, o *options) engine.Request {
	side, other := turn.String()[:1], turn.Other().String()[:1]
	request := engine.Request{Start: played.Start, Moves: played.Moves, Lines: o[optionMultiPV], Only: l.only}
	request.Depth, request.Nodes = int(min(l.atLeastOne("depth"), 1000)), l.atLeastOne("nodes")
	if mate := min(l.atLeastOne("mate"), 100); mate > 0 && request.Depth == 0 {
		// Reductions hide some mates at their own depth.
		request.Depth = int(4*mate + 12)
	}
	if l.infinite {
		return request
	}
	request.MoveTime = time.Duration(l.atLeastOne("movetime")) * time.Millisecond
	remaining := l.atLeastOne(side + "time")
	if remaining == 0 && !hasLimit(&request) {
		// A GUI that gives only the other side's clock still waits for a move.
		remaining = l.atLeastOne(other + "time")
	}
	if remaining > 0 {
		request.Clock = engine.Clock{
			Remaining: time.Duration(max(1, remaining-int64(o[optionOverhead]))) * time.Millisecond,
			Increment: time.Duration(l.numbers[side+"inc"]) * time.Millisecond,
			MovesToGo: int(min(l.numbers["movestogo"], 1000)),
		}
	}
	return request
}

func hasLimit(r *engine.Request) bool {
	return r.Depth > 0 || r.Nodes > 0 || r.MoveTime > 0 || r.Clock.Remaining > 0
}
