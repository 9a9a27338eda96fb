package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

// The ways in which an engine forfeits.
const (
	lostOnTime  = "time"
	illegalMove = "illegal move"
	crashed     = "crash"
)

const (
	untimedPatience = 10 * time.Minute
	decidedScore    = 500
	decidedPlies    = 6
	levelScore      = 8
	levelPlies      = 16
	earliestDraw    = 60
)

// table is one pair of running engines, which play one game after another.
type table struct {
	*settings
	engines [2]*uciclient.Engine
}

func (t *table) close() {
	for i, e := range t.engines {
		if e != nil {
			e.Close()
		}
		t.engines[i] = nil
	}
}

func (t *table) ready() error {
	for i, entrant := range t.entrants {
		var err error
		if t.engines[i] == nil {
			t.engines[i], err = uciclient.Start(entrant.program, entrant.options...)
		} else {
			err = t.engines[i].NewGame()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// play plays one game. Engine a has White in the even-numbered ones.
func (t *table) play(number int, game *rules.Game) (result, error) {
	if err := t.ready(); err != nil {
		return result{}, err
	}
	start := game.Position()
	r := result{Number: number, Opening: start.FEN(), Points: 0.5}
	clocks := [2]time.Duration{t.base, t.base}
	var verdict adjudicator
	for r.Reason == "" {
		position := game.Position()
		mover := int(position.Turn()) ^ number%2
		if ending := game.Ending(); ending != rules.NoEnding {
			if r.Reason = ending.String(); ending == rules.Checkmate {
				r.Points = float64(mover)
			}
			break
		}
		answer, forfeit := t.ask(mover, &r, &clocks, position.Turn())
		if forfeit == "" && game.Play(strictMove(&position, answer.Best)) != nil {
			forfeit = illegalMove
		}
		r.Moves = strings.TrimSpace(r.Moves + " " + answer.Best)
		if forfeit != "" {
			r.Reason, r.Points = forfeit, float64(mover)
			// What the engine does next is unknown, so the next game gets new processes.
			t.close()
		} else if points, over := verdict.note(answer, mover, game.Plies()); over && t.adjudicate {
			r.Reason, r.Points = "adjudicated", points
		}
	}
	return r, nil
}

// strictMove returns the legal move with exactly this UCI spelling, or [rules.NoMove].
func strictMove(p *rules.Position, uci string) rules.Move {
	if m, err := p.ParseMove(uci); err == nil && p.UCI(m) == uci {
		return m
	}
	return rules.NoMove
}

// ask gets one move and runs the mover's clock.
func (t *table) ask(mover int, r *result, clocks *[2]time.Duration, turn rules.Color) (answer uciclient.Answer, forfeit string) {
	limits, patience := t.entrants[mover].limits, untimedPatience
	timed := limits == ""
	if timed {
		limits = fmt.Sprintf("wtime %d btime %d winc %[3]d binc %[3]d", clocks[0].Milliseconds(), clocks[1].Milliseconds(), t.increment.Milliseconds())
		patience = clocks[turn] + time.Second
	}
	position := "position fen " + r.Opening
	if r.Moves != "" {
		position += " moves " + r.Moves
	}
	began := time.Now()
	err := t.engines[mover].Send(position, "go "+limits)
	if err == nil {
		answer, err = t.engines[mover].Await(patience)
	}
	spent := time.Since(began)
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded) || err == nil && timed && spent > clocks[turn]:
		return answer, lostOnTime
	case err != nil:
		return answer, crashed
	case timed:
		clocks[turn] += t.increment - spent
	}
	return answer, ""
}

// adjudicator counts for how many half-moves in a row both engines have agreed.
type adjudicator struct{ aWinning, bWinning, level int }

func (a *adjudicator) note(answer uciclient.Answer, mover, plies int) (points float64, over bool) {
	if len(answer.Lines) == 0 {
		*a = adjudicator{}
		return 0, false
	}
	score := (answer.Lines[0].Centipawns + answer.Lines[0].Mate*decidedScore) * (1 - 2*mover)
	switch {
	case score >= decidedScore:
		*a = adjudicator{aWinning: a.aWinning + 1}
		return 1, a.aWinning >= decidedPlies
	case score <= -decidedScore:
		*a = adjudicator{bWinning: a.bWinning + 1}
		return 0, a.bWinning >= decidedPlies
	case max(score, -score) <= levelScore:
		*a = adjudicator{level: a.level + 1}
	default:
		*a = adjudicator{}
	}
	return 0.5, a.level >= levelPlies && plies >= earliestDraw
}
