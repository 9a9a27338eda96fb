package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

// terms names the part of Stockfish's classical evaluation that should bear out each positional claim.
// Material includes where the pieces stand.
var terms = map[claim.Kind]string{
	claim.CannotCastle: "King safety", claim.CoverLost: "King safety", claim.KingAttacked: "King safety",
	claim.Isolated: "Pawns", claim.Doubled: "Pawns", claim.PairLost: "Imbalance", claim.PassedPawn: "Passed",
	claim.ShutIn: "Mobility", claim.Retreats: "Mobility", claim.NoSafeSquare: "Mobility", claim.Active: "Mobility", claim.Undeveloped: "Mobility", claim.SeventhRank: "Mobility",
	claim.StaysAtHome: "Mobility", claim.CentreLost: "Space", claim.Outpost: "Knights", claim.OpenFile: "Rooks", claim.ActiveKing: "Material",
}

// checkTerms asks whether that term is worse for the claim's side on the claim's board than before the move.
// A piece that stays at home changes nothing, so that board is set against the one after the better move.
func (s *settings) checkTerms(ctx context.Context) error {
	stockfish, err := uciclient.Start("stockfish")
	if err != nil {
		return err
	}
	defer stockfish.Close()
	var confirmed share
	byKind := map[claim.Kind]share{}
	err = s.eachReview(ctx, func(game judgedGame, reviewed review.Review) error {
		for _, move := range reviewed.Moves {
			if move.Reason == nil {
				continue
			}
			start := game.Upto(move.Ply)
			if move.Reason.Missed {
				start = game.Upto(move.Ply - 1)
			}
			shown, err := line.Parse(start.Position(), move.Reason.Line)
			if err != nil {
				return err
			}
			for _, c := range move.Reason.Claims {
				if terms[c.Kind] == "" {
					continue
				}
				earlier := game.Upto(move.Ply - 1).Position()
				if c.Kind == claim.StaysAtHome {
					better, err := line.Parse(earlier, []string{move.Best})
					if err != nil {
						return err
					}
					earlier = better.Position()
				}
				before, errBefore := termOf(stockfish, earlier, terms[c.Kind], c.Side)
				after, errAfter := termOf(stockfish, shown.Upto(c.Step).Position(), terms[c.Kind], c.Side)
				if err := errors.Join(errBefore, errAfter); err != nil {
					return err
				}
				// Stockfish does not evaluate a position in check.
				if !math.IsNaN(before - after) {
					kind := byKind[c.Kind]
					kind.add(after < before)
					confirmed.add(after < before)
					byKind[c.Kind] = kind
					if s.verbose && after >= before {
						fmt.Printf("%s %s: %s %+.2f to %+.2f |%s | %s\n", new(game.Upto(move.Ply-1).Position()).FEN(), move.SAN, c.Kind, before, after,
							inSAN(start.Position(), move.Reason.Line), move.Reason.Message(""))
					}
				}
			}
		}
		return nil
	})
	fmt.Println("Positional claims that Stockfish's terms confirm:", confirmed)
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		fmt.Printf("  %-13s %v\n", kind, byKind[kind])
	}
	return err
}

// termOf returns a term for a side, between its middlegame and endgame values by the pieces left, or NaN in check.
func termOf(stockfish *uciclient.Engine, position rules.Position, name string, side term.Side) (float64, error) {
	const allPieces = 14
	all, err := stockfish.Terms(position.FEN())
	found, ok := all[name]
	if !ok {
		return math.NaN(), err
	}
	phase := float64(strategy.Pieces(&position)) / allPieces
	value := phase*found.Middlegame + (1-phase)*found.Endgame
	if side == term.Black {
		return -value, err
	}
	return value, err
}
