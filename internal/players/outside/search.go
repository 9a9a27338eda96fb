package outside

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// mateCentipawns is where [engine.Score] starts to mean a mate.
	mateCentipawns = 10_000
	// farthest is more than any depth or mate that makes sense.
	farthest = 1000
)

// search looks at the end of a line until the time is up or ctx ends. An error is the program's fault.
func (p *Program) search(ctx context.Context, request Request) (Result, error) {
	position := request.Line.Position()
	if err := p.Ready(patience.answer, p.settingsFor(request.Lines, position.Chess960())...); err != nil || ctx.Err() != nil {
		return Result{}, err
	}
	silence := p.killAfter(patience.firstWord)
	defer silence.Stop()
	// If the program has gone, reading tells why.
	_ = p.Send(positionCommand(request.Line), fmt.Sprint("go movetime ", request.MoveTime.Milliseconds()))

	// Not every engine keeps to its time.
	timed, cancel := context.WithTimeout(ctx, request.MoveTime)
	defer cancel()
	defer p.stopWhen(timed.Done())()

	found := findings{position: position, ranked: make([]engine.Line, max(1, request.Lines))}
	err := p.Ask(nil, "bestmove", request.MoveTime+patience.stop, func(output string) {
		silence.Stop()
		if report, ok := ReadReport(output); ok && found.add(report) && request.Progress != nil {
			request.Progress(found.result())
		}
	})
	result := found.result()
	if err == nil && ctx.Err() == nil && len(result.Lines) == 0 {
		err = text.New("engines.no-line", "name", p.Name)
	}
	return result, err
}

func (p *Program) settingsFor(lines int, chess960 bool) (commands []string) {
	set := func(option *Option, value string) {
		// What the engine cannot take, it does without.
		if command, err := option.command(value); err == nil {
			commands = append(commands, command)
		}
	}
	if option := p.option(linesOption); option != nil {
		set(option, fmt.Sprint(min(int64(max(1, lines)), option.Max)))
	}
	for name, on := range map[string]bool{chess960Option: chess960, analysingOption: true} {
		if option := p.option(name); option != nil {
			set(option, strconv.FormatBool(on))
		}
	}
	return commands
}

// stopWhen stops the search at a signal, until the returned function says that it has ended.
func (p *Program) stopWhen(signal <-chan struct{}) (ended func()) {
	over := make(chan struct{})
	var stopper sync.WaitGroup
	stopper.Go(func() {
		select {
		case <-over:
		case <-signal:
			defer p.killAfter(patience.stop).Stop()
			_ = p.Send("stop")
			<-over
		}
	})
	// A late "stop" would end the next search.
	return func() { close(over); stopper.Wait() }
}

// positionCommand leaves out the moves that repetition does not need, as a long game would overflow
// some engines' input.
func positionCommand(played line.Line) string {
	end := played.Position()
	skipped := max(0, len(played.Moves)-min(end.HalfMoves(), 100))
	recent := line.From(played.Upto(skipped).Position(), played.Moves[skipped:]...)
	command := "position fen " + recent.Start.FEN()
	if len(recent.Moves) > 0 {
		command += " moves " + strings.Join(recent.UCI(), " ")
	}
	return command
}

// findings are the reports of one search, as far as the board confirms them.
type findings struct {
	position rules.Position
	ranked   []engine.Line
	depth    int
	illegal  bool
}

// add reports whether there is anything new to show.
func (f *findings) add(report Report) bool {
	if report.Rank > len(f.ranked) || report.Bound && f.ranked[report.Rank-1].Moves != nil {
		return false
	}
	moves := legalStart(f.position, report.Moves)
	f.illegal = f.illegal || len(moves) < len(report.Moves)
	if len(moves) == 0 {
		return len(report.Moves) > 0
	}
	if f.ranked[report.Rank-1] = (engine.Line{Moves: moves, Score: scoreOf(report)}); report.Rank == 1 {
		f.depth = max(0, min(report.Depth, farthest))
	}
	return true
}

func (f *findings) result() Result {
	result := Result{Depth: f.depth, Illegal: f.illegal}
	for _, next := range f.ranked {
		// A move that has risen stays in its old place too, until that is reported again.
		if next.Moves != nil && !slices.ContainsFunc(result.Lines, func(better engine.Line) bool { return better.Moves[0] == next.Moves[0] }) {
			result.Lines = append(result.Lines, next)
		}
	}
	return result
}

func legalStart(position rules.Position, written []string) (moves []rules.Move) {
	for _, word := range written {
		move, err := position.ParseMove(word)
		if err != nil {
			break
		}
		moves = append(moves, move)
		position.Play(move)
	}
	return moves
}

func scoreOf(report Report) engine.Score {
	switch mate := max(-farthest, min(report.Mate, farthest)); {
	case mate > 0:
		return engine.Score{Centipawns: mateCentipawns + farthest + 1 - mate, Mate: mate}
	case mate < 0:
		return engine.Score{Centipawns: -mateCentipawns - farthest - 1 - mate, Mate: mate}
	}
	return engine.Score{Centipawns: max(1-mateCentipawns, min(report.Centipawns, mateCentipawns-1))}
}
