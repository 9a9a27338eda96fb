package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

// promisedGap is the Win% by which a solver's move beats any other, unless it is the quickest mate.
const promisedGap = 12

// check has Stockfish judge a sample of the built-in puzzles.
func (s *settings) check() error {
	all, err := puzzles.BuiltIn()
	if err != nil {
		return err
	}
	stockfish, err := uciclient.Start(s.stockfish, "MultiPV=2")
	if err != nil {
		return err
	}
	defer stockfish.Close()
	verdicts, err := s.openJournal("stockfish.csv")
	if err != nil {
		return err
	}
	defer verdicts.close()
	faultOf := verdicts.remembered(func(p puzzle.Puzzle) (string, error) { return secondOpinion(stockfish, p) })
	sample, sound := s.sample(all), 0
	bar := job.Progress(len(sample), "puzzles")
	for _, p := range sample {
		fault, err := faultOf(p)
		if err != nil {
			return err
		}
		if _ = bar.Add(1); fault == "" {
			sound++
		} else {
			fmt.Println(p, fault)
		}
	}
	fmt.Printf("%s confirms %d of %d (%.1f%%)\n", stockfish.Name, sound, len(sample), 100*float64(sound)/float64(len(sample)))
	return nil
}

func secondOpinion(stockfish *uciclient.Engine, p puzzle.Puzzle) (fault string, err error) {
	if err := stockfish.NewGame(); err != nil {
		return "", err
	}
	for ply := 1; ply < len(p.Moves); ply += 2 {
		answer, err := stockfish.Search(p.FEN+" moves "+strings.Join(p.Moves[:ply], " "), "depth 16")
		if err != nil {
			return "", err
		}
		// The puzzle's last move may be one of several that mate.
		best, rival := answer.Lines[0], answer.Lines[len(answer.Lines)-1]
		if len(answer.Lines) == 1 || best.Mate == 1 && ply == len(p.Moves)-1 && isMate(p) {
			continue
		}
		if best.Moves[0] != p.Moves[ply] || best.Mate <= 0 && chances(best)-chances(rival) < promisedGap {
			return fmt.Sprintf("at %s: %s (%d, mate %d) against %s (%d, mate %d)", p.Moves[ply],
				best.Moves[0], best.Centipawns, best.Mate, rival.Moves[0], rival.Centipawns, rival.Mate), nil
		}
	}
	return "", nil
}

func isMate(p puzzle.Puzzle) bool {
	whole, err := p.Line()
	return err == nil && whole.Game().Ending() == rules.Checkmate
}

// chances is Lichess's formula as it stands, which was made for Stockfish.
func chances(l uciclient.Line) float64 {
	const beyondAnyLead = 10000
	return review.Curve{Scale: 1}.WinPercent(cmp.Or(l.Mate*beyondAnyLead, l.Centipawns))
}
