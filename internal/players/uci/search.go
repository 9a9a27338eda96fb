package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// start answers "go".
func (s *session) start(ctx context.Context, args []string) error {
	if s.played == nil {
		s.answerWithoutPosition(ctx, args)
		return nil
	}
	position := s.played.Position()
	l, faults := parseLimits(&position, args)
	for _, fault := range faults {
		s.complain(fault)
	}
	if depth, given := l.numbers["perft"]; given {
		return s.startPerft(ctx, position, depth)
	}
	request := l.request(s.played, position.Turn(), &s.options)
	if len(faults) > 0 && !hasLimit(&request) && !l.infinite {
		// A mistyped limit must not turn into a search without end.
		request.Depth = 1
	}
	ready := s.prepare()
	e, player := s.engine, s.player
	spec, asOpponent := s.options.opponent()
	unbounded := l.infinite || !asOpponent && !hasLimit(&request)
	t := &task{endless: unbounded || l.ponder, ponders: l.ponder && !unbounded}
	s.enqueue(ctx, t, func(ctx, pondering context.Context) {
		ready(ctx)
		if l.ponder {
			if !asOpponent {
				// Pondering fills the table, from which the timed search then starts.
				_, _ = s.search(pondering, e, engine.Request{Start: request.Start, Moves: request.Moves, Lines: request.Lines}, &position, 0)
			}
			<-pondering.Done()
		}
		var best []rules.Move
		var err error
		if asOpponent {
			choice, chooseErr := player.Choose(ctx, spec, request)
			best, err = []rules.Move{choice.Move}, chooseErr
		} else {
			best, err = s.search(ctx, e, request, &position, int(l.atLeastOne("mate")))
		}
		s.explain(err, &position)
		if l.infinite {
			<-ctx.Done()
		}
		t.stop()
		s.sayBestMove(position, best)
	})
	return nil
}

// answerWithoutPosition gives no move, because the GUI would play one on a board that it was not meant for.
func (s *session) answerWithoutPosition(ctx context.Context, args []string) {
	s.complain(errNoPosition)
	if slices.Contains(args, "perft") {
		return
	}
	infinite, ponder := slices.Contains(args, "infinite"), slices.Contains(args, "ponder")
	t := &task{endless: infinite || ponder, ponders: ponder && !infinite}
	s.enqueue(ctx, t, func(ctx, pondering context.Context) {
		if infinite {
			<-ctx.Done()
		} else if ponder {
			<-pondering.Done()
		}
		t.stop()
		s.say("bestmove %s", nullMove)
	})
}

// search reports each depth, and ends early on finding a mate in wantedMate moves.
func (s *session) search(ctx context.Context, e *engine.Engine, request engine.Request, position *rules.Position, wantedMate int) ([]rules.Move, error) {
	ctx, found := context.WithCancel(ctx)
	defer found()
	reportedNodes := int64(-1)
	request.Progress = func(result engine.Result) {
		s.sayLines(position, result)
		reportedNodes = result.Nodes
		if mate := result.Lines[0].Score.Mate; mate > 0 && mate <= wantedMate {
			found()
		}
	}
	result, err := e.Search(ctx, request)
	if len(result.Lines) == 0 {
		return nil, err
	}
	if result.Nodes != reportedNodes {
		s.sayLines(position, result)
	}
	return result.Lines[0].Moves, err
}

func (s *session) explain(err error, position *rules.Position) {
	switch {
	case err == nil || errors.Is(err, context.Canceled):
	case position.Ending() == rules.Checkmate:
		s.say("info depth 0 score mate 0")
	case position.Ending() == rules.Stalemate:
		s.say("info depth 0 score cp 0")
	default:
		s.complain(err)
	}
}

func (s *session) sayLines(position *rules.Position, result engine.Result) {
	perSecond := int64(float64(result.Nodes) / max(result.Elapsed.Seconds(), 1e-6))
	for i, found := range result.Lines {
		score := fmt.Sprint("cp ", found.Score.Centipawns)
		if found.Score.Mate != 0 {
			score = fmt.Sprint("mate ", found.Score.Mate)
		}
		s.say("info depth %d multipv %d score %s nodes %d nps %d time %d pv %s", result.Depth, i+1, score,
			result.Nodes, perSecond, result.Elapsed.Milliseconds(), strings.Join(line.From(*position, found.Moves...).UCI(), " "))
	}
}

func (s *session) sayBestMove(position rules.Position, best []rules.Move) {
	if len(best) == 0 || best[0] == rules.NoMove {
		s.say("bestmove %s", nullMove)
		return
	}
	s.say("bestmove %s", strings.Join(line.From(position, best...).Upto(2).UCI(), " ponder "))
}
