package main

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

type keptLine struct {
	Moves []string
	Score engine.Score
}

// keptSearches returns the review's own search, with its results kept for as long as the engine
// stays the same. A probe search tells one engine from another.
func (s *settings) keptSearches(ctx context.Context, name string) (func(context.Context, engine.Request) (engine.Result, error), error) {
	search := engines.New(0, 0).Client(engines.Watched).Search
	probe, err := search(ctx, engine.Request{Start: rules.Start960(0), Depth: 11, Lines: 2})
	if err != nil {
		return nil, err
	}
	kept, err := openCache[[]keptLine](cmp.Or(name, fmt.Sprintf("tabiya-%08x", crc32.ChecksumIEEE(fmt.Append(nil, probe.Nodes, probe.Lines)))))
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, request engine.Request) (result engine.Result, err error) {
		s.nodes.Add(request.Nodes)
		position := line.Line{Start: request.Start, Moves: request.Moves}.Position()
		history := request.Moves[max(0, len(request.Moves)-position.HalfMoves()):]
		lines, err := kept.get(fmt.Sprint(position.FEN(), history, request.Nodes, request.Lines, request.Only), func() (lines []keptLine, err error) {
			found, err := search(ctx, request)
			for _, best := range found.Lines {
				lines = append(lines, keptLine{line.From(position, best.Moves...).UCI(), best.Score})
			}
			return lines, err
		})
		if err != nil {
			return result, err
		}
		for _, best := range lines {
			parsed, err := line.Parse(position, best.Moves)
			if err != nil {
				return result, err
			}
			result.Lines = append(result.Lines, engine.Line{Moves: parsed.Moves, Score: best.Score})
		}
		return result, nil
	}, nil
}

// referee is Stockfish at depth 14, with a cleared memory for each position.
type referee struct {
	*uciclient.Engine
	scores *cache[engine.Score]
}

func startReferee() (*referee, error) {
	stockfish, err := uciclient.Start("stockfish")
	if err != nil {
		return nil, err
	}
	scores, err := openCache[engine.Score](stockfish.Name + " depth 14")
	if err != nil {
		stockfish.Close()
		return nil, err
	}
	return &referee{stockfish, scores}, nil
}

// loss returns the points of Win% that a move gives away.
func (r *referee) loss(position rules.Position, m rules.Move) (float64, error) {
	before, err := r.score(position)
	if err != nil {
		return 0, err
	}
	after, err := r.score(position.After(m))
	lichess := review.Curve{Scale: 1}
	loss := lichess.WinPercent(before.Centipawns) - lichess.WinPercent(after.Centipawns)
	if after.Checkmate {
		return 0, err
	} else if position.Turn() == rules.Black {
		return -loss, err
	}
	return loss, err
}

func (r *referee) score(position rules.Position) (review.Score, error) {
	if len(position.LegalMoves()) == 0 {
		return review.Score{Checkmate: position.InCheck()}, nil
	}
	score, err := r.scores.get(position.FEN(), func() (engine.Score, error) {
		if err := r.NewGame(); err != nil {
			return engine.Score{}, err
		}
		answer, err := r.Search(position.FEN(), "depth 14")
		if err != nil {
			return engine.Score{}, err
		}
		if len(answer.Lines) == 0 {
			return engine.Score{}, fmt.Errorf("%s gave no score for %s", r.Name, position.FEN())
		}
		line := answer.Lines[0]
		if line.Mate != 0 {
			line.Centipawns = 10000 * line.Mate
		}
		return engine.Score{Centipawns: line.Centipawns, Mate: line.Mate}, nil
	})
	return review.NewScore(score, position.Turn()), err
}
