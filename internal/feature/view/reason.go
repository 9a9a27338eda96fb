package view

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
)

// Drawing returns what fits the board after some moves of an account's line: the next move, the
// attacks that it or the last one brings about, and a ring on each other square that is spoken of.
func Drawing(account claim.Account, kind ArrowKind, played int) []Arrow {
	arrows := []Arrow{}
	for _, arrow := range account.Arrows {
		if arrow.Step == played || arrow.Dotted && arrow.Step == played-1 {
			arrows = append(arrows, Arrow{From: arrow.From, To: arrow.To, Kind: kind, Dotted: arrow.Dotted})
		}
	}
	for _, mark := range account.Marks {
		if mark.Step == played && !slices.ContainsFunc(arrows, func(arrow Arrow) bool { return arrow.From == mark.Square }) {
			arrows = append(arrows, Arrow{From: mark.Square, To: mark.Square, Kind: kind})
		}
	}
	return arrows
}

// AccountFrames returns the position at the end of a game, and then one for each move of an account's line.
func AccountFrames(game line.Line, account claim.Account, kind ArrowKind) ([]Frame, error) {
	shown, err := line.Parse(game.Position(), account.Line)
	frames := append([]Frame{{Board: BoardAfter(game)}}, Frames(shown)...)
	for played := range frames {
		frames[played].Arrows = Drawing(account, kind, played)
	}
	return frames, err
}

// ReasonArrows draws a reason on the board after the bad move. A missed chance belongs to the board
// before it, so only its first move is drawn.
func ReasonArrows(reason *review.Reason) []Arrow {
	if reason.Missed {
		return MoveArrows(reason.Line[:min(1, len(reason.Line))]...)
	}
	return Drawing(reason.Account, ThreatArrow, 0)
}

// ReasonFrames plays through the reason why a game's last move is bad. A missed chance starts before that move.
func ReasonFrames(game line.Line, reason *review.Reason) ([]Frame, error) {
	if reason.Missed {
		return AccountFrames(game.Upto(len(game.Moves)-1), reason.Account, BestArrow)
	}
	return AccountFrames(game, reason.Account, ThreatArrow)
}

// MoveArrows draws good moves that are given in UCI notation.
func MoveArrows(moves ...string) []Arrow {
	arrows := []Arrow{}
	for _, move := range moves {
		if len(move) >= len("e2e4") {
			arrows = append(arrows, Arrow{From: move[:2], To: move[2:4], Kind: BestArrow})
		}
	}
	return arrows
}
