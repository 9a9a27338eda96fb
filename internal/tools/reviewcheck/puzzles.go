package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
)

// themes are the motifs that Lichess tags under the same names.
var themes = []review.Motif{
	review.Fork, review.Pin, review.Skewer, review.HangingPiece, review.DiscoveredAttack, review.TrappedPiece,
	review.CapturingDefender, review.Deflection, review.Attraction, review.Intermezzo, review.Interference, review.DoubleCheck,
	review.Zugzwang,
}

func (s *settings) checkPuzzles(ctx context.Context) error {
	puzzles, err := s.readPuzzles()
	if err != nil {
		return err
	}
	var holding, marked, answered, confirmed, named share
	confirmedBy, namedBy := make([]share, len(themes)), make([]share, len(themes))
	bar := job.Progress(len(puzzles), "puzzles")
	for _, p := range puzzles {
		reviewed, err := review.Run(ctx, p.game, s.options)
		if err != nil {
			return err
		}
		_ = bar.Add(1)
		move, reason := reviewed.Moves[0], new(review.Reason)
		agrees := false
		holding.add(claimsHold(p.game, move))
		if marked.add(move.Mark.Serious()); move.Reason != nil {
			reason = move.Reason
			agrees = len(reason.Line) > 0 && reason.Line[0] == p.answer[0]
			answered.add(agrees)
		}
		tagged := func(motif review.Motif) bool { return slices.Contains(p.themes, string(motif)) }
		ours := slices.Index(themes, reason.Motif)
		same := ours >= 0 && tagged(reason.Motif)
		if ours >= 0 {
			confirmed.add(same)
			confirmedBy[ours].add(same)
		}
		if slices.ContainsFunc(themes, tagged) {
			named.add(same)
		}
		for i, theme := range themes {
			if tagged(theme) {
				namedBy[i].add(same)
			}
		}
		if s.verbose && (!agrees || !same && (ours >= 0 || slices.ContainsFunc(themes, tagged))) {
			fmt.Printf("%s %s %s %d>%d | %v %v | %s %v %s\n", p.id, p.game.Start.FEN(), move.SAN, move.Before.Centipawns,
				move.After.Centipawns, p.themes, inSAN(p.game.Position(), p.answer), reason.Motif, reason.Line, reason.Message(""))
		}
	}
	fmt.Println("The losing move is a mistake or a blunder:", marked)
	fmt.Println("All claims hold:                          ", holding)
	fmt.Println("The line starts with the answer:          ", answered)
	fmt.Println("Lichess has the theme that we name:       ", confirmed)
	fmt.Println("We name a theme that Lichess has:         ", named)
	for i, theme := range themes {
		fmt.Printf("  %-17s confirmed %-20v named %v\n", theme, confirmedBy[i], namedBy[i])
	}
	return nil
}
