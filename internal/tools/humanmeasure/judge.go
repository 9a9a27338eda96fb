package main

import (
	"fmt"
	"math"
	"path/filepath"

	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

// blunderDrop is Lichess's threshold, in points of winning chance.
const blunderDrop = 15

// judge scores moves with another engine, and remembers what it said.
type judge struct {
	engine *uciclient.Engine
	limit  string
	scores *journal
}

func openJudge(s settings) (*judge, error) {
	scores, err := openJournal(fmt.Sprintf("%s-depth-%d", filepath.Base(s.judge), s.depth))
	if err != nil {
		return nil, err
	}
	engine, err := uciclient.Start(s.judge)
	if err != nil {
		scores.close()
		return nil, err
	}
	return &judge{engine, fmt.Sprint("depth ", s.depth), scores}, nil
}

func (j *judge) close() {
	j.engine.Close()
	j.scores.close()
}

// blunders returns 1 if a move is a blunder, and otherwise 0.
func (j *judge) blunders(p *rules.Position, m rules.Move) (float64, error) {
	best, err := j.chance(p, "")
	if err != nil || best < blunderDrop {
		return 0, err
	}
	played, err := j.chance(p, " searchmoves "+p.UCI(m))
	return oneIf(best-played >= blunderDrop), err
}

// chance returns the mover's winning chance in per cent, by Lichess's formula.
func (j *judge) chance(p *rules.Position, restriction string) (float64, error) {
	score, err := j.scores.recall(p.FEN()+restriction, func() (float64, error) {
		answer, err := j.engine.Search(p.FEN(), j.limit+restriction)
		if err != nil {
			return 0, err
		}
		if restriction != "" {
			return centipawns(answer), nil
		}
		// The best move needs no search of its own.
		return j.scores.recall(p.FEN()+" searchmoves "+answer.Best, func() (float64, error) { return centipawns(answer), nil })
	})
	return 100 / (1 + math.Exp(-0.00368208*score)), err
}

// centipawns returns an answer's score, held within ±1000.
func centipawns(answer uciclient.Answer) float64 {
	if len(answer.Lines) == 0 {
		return 0
	}
	return float64(min(max(answer.Lines[0].Centipawns+1000*answer.Lines[0].Mate, -1000), 1000))
}
