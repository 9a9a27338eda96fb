package view

import (
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
)

// ReasonArrows returns the arrows that fit the board after some moves of a
// reason's line: those of the next move, and the attacks of the one just made.
func ReasonArrows(reason *review.Reason, played int) []Arrow {
	kind := ThreatArrow
	if reason.Missed {
		kind = BestArrow
	}
	arrows := []Arrow{}
	for _, arrow := range reason.Arrows {
		if arrow.Step == played || arrow.Dotted && arrow.Step == played-1 {
			arrows = append(arrows, Arrow{From: arrow.From, To: arrow.To, Kind: kind, Dotted: arrow.Dotted})
		}
	}
	return arrows
}

// ReasonFrames returns the position at the end of a game, and then one for each move of a reason's line.
func ReasonFrames(game line.Line, reason *review.Reason) ([]Frame, error) {
	shown, err := line.Parse(game.Position(), reason.Line)
	frames := append([]Frame{{Board: BoardAfter(game)}}, Frames(shown)...)
	for played := range frames {
		frames[played].Arrows = ReasonArrows(reason, played)
	}
	return frames, err
}
