package main

import (
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// A combination has so many forcing moves. It goes on after a check only if that leaves few replies.
const combinationDepth, fewReplies = 3, 2

var pawnsWorth = [...]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: 5, rules.Queen: 9}

// bestCapture returns the capture that wins most once the trades on its square are over, if any wins.
func bestCapture(p *rules.Position) (best rules.Move, pawns int) {
	var captures rules.MoveList
	p.Generate(&captures, rules.NoisyMoves)
	for _, move := range captures.Moves() {
		if pawnsWorth[p.Captured(move)] > pawns {
			if won := tactic.Exchange(p, move); won > pawns {
				best, pawns = move, won
			}
		}
	}
	return best, pawns
}

// combination looks for a check or a trade that mates, or wins some pawns' worth with the next
// capture. It is far quicker than the engine, and only a hint.
func combination(p *rules.Position, pawns, depth int) []rules.Move {
	var moves rules.MoveList
	p.Generate(&moves, rules.AllMoves)
	for _, move := range moves.Moves() {
		after, taken := p.After(move), pawnsWorth[p.Captured(move)]
		if taken == 0 && !after.InCheck() {
			continue
		}
		if rest, works := againstEachReply(&after, move, pawns-taken, depth); works {
			return append([]rules.Move{move}, rest...)
		}
	}
	return nil
}

// againstEachReply tries every way out of check, or else every recapture.
func againstEachReply(p *rules.Position, move rules.Move, pawns, depth int) (rest []rules.Move, works bool) {
	var replies rules.MoveList
	if !p.InCheck() {
		p.Generate(&replies, rules.NoisyMoves)
	} else if p.Generate(&replies, rules.AllMoves); len(replies.Moves()) == 0 {
		return nil, true
	}
	for _, reply := range replies.Moves() {
		takes := reply.To() == move.To()
		if !takes && !p.InCheck() {
			continue
		}
		next, owed := p.After(reply), pawns+pawnsWorth[p.Captured(reply)]
		var sequel []rules.Move
		if capture, won := bestCapture(&next); won >= max(1, owed) {
			sequel = []rules.Move{capture}
		} else if depth > 1 && (takes && p.PieceAt(reply.From()).Kind() >= rules.Rook || p.InCheck() && len(replies.Moves()) <= fewReplies) {
			sequel = combination(&next, owed, depth-1)
		}
		if sequel == nil {
			return nil, false
		}
		if rest == nil || takes {
			rest = append([]rules.Move{reply}, sequel...)
		}
	}
	return rest, rest != nil
}

// opposition returns a king's move that takes the opposition in a pawn ending, where zugzwang is likeliest.
func opposition(p *rules.Position) rules.Move {
	if onlyPawns(*p) {
		for _, move := range p.LegalMoves() {
			if move.From() == p.King(p.Turn()) && strategy.InOpposition(new(p.After(move))) {
				return move
			}
		}
	}
	return rules.NoMove
}
