package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/rules"
)

// printSentences shows each story, and each reason and better move beside the board before the move.
func (s *settings) printSentences(ctx context.Context) error {
	return s.eachReview(ctx, func(game judgedGame, reviewed review.Review) error {
		if reviewed.Story != nil {
			fmt.Printf("Story: %s\n\n", reviewed.Story.Message(""))
		}
		for _, move := range reviewed.Moves {
			if move.Reason == nil || !move.Mark.Serious() && !s.verbose {
				continue
			}
			before := game.Upto(move.Ply - 1).Position()
			shown := move.Reason.Line
			if !move.Reason.Missed {
				shown = append([]string{move.UCI}, shown...)
			}
			fmt.Printf("%s%s's %s, %s (%+d to %+d) %s:%s\n%s\n", diagram(before), move.Side, move.SAN, move.Mark,
				move.Before.Centipawns, move.After.Centipawns, move.Reason.Motif, inSAN(before, shown), move.Reason.Message(move.Side))
			if move.Better != nil {
				fmt.Printf("Better, %s:%s\n%s\n", move.Better.Purpose, inSAN(before, move.Better.Line), move.Better.Message(move.Side))
			}
			fmt.Println()
		}
		return nil
	})
}

func inSAN(start rules.Position, moves []string) (written string) {
	parsed, err := line.Parse(start, moves)
	if err != nil {
		return err.Error()
	}
	for position, m := range parsed.Steps() {
		written += " " + position.SAN(m)
	}
	return written
}

func diagram(position rules.Position) string {
	var board strings.Builder
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			board.WriteString((position.PieceAt(rules.NewSquare(file, rank)).String() + ".")[:1])
		}
		fmt.Fprintf(&board, " %d\n", rank+1)
	}
	return board.String()
}
