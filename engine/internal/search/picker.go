package search

import (
	"math"

	"github.com/tabiya-chess/tabiya/engine/internal/exchange"
	"github.com/tabiya-chess/tabiya/rules"
)

type pickStage uint8

const (
	pickTableMove pickStage = iota
	generateNoisy
	pickGoodNoisy
	pickKiller
	generateQuiet
	pickQuiet
	pickBadNoisy
)

// picker hands out a node's moves, likeliest best first, and generates each group only when it is reached.
type picker struct {
	stage             pickStage
	skipQuiet         bool
	skipBad           bool
	tableMove, killer rules.Move
	left              uint8 // moves of the list not yet handed out
	badCount, badNext uint8
	failedCount       uint8
	list              rules.MoveList
	ranks             [256]int32 // the low byte is free for an index
	bad               [256]rules.Move
	failed            [32]rules.Move // searched without being best
}

// start takes a table move that is legal or none. With noisyOnly, losing captures are left out too.
func (k *picker) start(tableMove, killer rules.Move, noisyOnly bool) {
	k.stage, k.tableMove, k.killer, k.skipQuiet, k.skipBad = pickTableMove, tableMove, killer, noisyOnly, noisyOnly
	k.badCount, k.badNext, k.failedCount = 0, 0, 0
}

func (k *picker) next(f *frame, h *history) rules.Move {
	p := &f.position
	switch k.stage {
	case pickTableMove:
		if k.stage++; k.tableMove != rules.NoMove {
			return k.tableMove
		}
		fallthrough
	case generateNoisy:
		k.rankNoisy(p, h)
		k.stage++
		fallthrough
	case pickGoodNoisy:
		if m := k.nextGoodNoisy(p, h); m != rules.NoMove {
			return m
		}
		k.stage++
		fallthrough
	case pickKiller:
		if k.stage++; !k.skipQuiet && k.killer != k.tableMove && p.IsLegal(k.killer) && isQuiet(p, k.killer) {
			return k.killer
		}
		fallthrough
	case generateQuiet:
		if !k.skipQuiet {
			k.rankQuiet(f, h.quietAt(f), &h.margins)
		}
		k.stage++
		fallthrough
	case pickQuiet:
		for k.left > 0 && !k.skipQuiet {
			if m := k.takeBest(); m != k.tableMove && m != k.killer {
				return m
			}
		}
		k.stage++
	case pickBadNoisy:
	}
	if k.skipBad || k.badNext == k.badCount {
		return rules.NoMove
	}
	k.badNext++
	return k.bad[k.badNext-1]
}

func (k *picker) nextGoodNoisy(p *rules.Position, h *history) rules.Move {
	for k.left > 0 {
		m := k.takeBest()
		if m == k.tableMove {
			continue
		}
		underpromotes := m.Promotion() != rules.NoKind && m.Promotion() != rules.Queen
		if !underpromotes && exchange.AtLeast(p, m, -20-int(*h.noisyAt(p, m))/64) {
			return m
		}
		k.bad[k.badCount] = m
		k.badCount++
	}
	return rules.NoMove
}

func (k *picker) rankNoisy(p *rules.Position, h *history) {
	p.Generate(&k.list, rules.NoisyMoves)
	moves := k.list.Moves()
	for i, m := range moves {
		k.ranks[uint8(i)] = int32(16*exchange.Gain(p, m)+int(*h.noisyAt(p, m))) << 8
	}
	k.left = uint8(len(moves))
}

func (k *picker) rankQuiet(f *frame, quiet quietHistory, margins *Margins) {
	escapeBonus, checkBonus := margins.EscapeBonus, margins.CheckBonus
	p := &f.position
	checks := checkingSquares(p)
	p.Generate(&k.list, rules.QuietMoves)
	moves := k.list.Moves()
	for i, m := range moves {
		piece := p.PieceAt(m.From())
		// A piece should leave a square that a cheaper one attacks, and stay off one.
		danger := f.threats.byLesser[piece.Kind()]
		escape := int(danger>>m.From()&1) - int(danger>>m.To()&1)
		safeCheck := int(checks[piece.Kind()] &^ f.threats.any >> m.To() & 1)
		k.ranks[uint8(i)] = int32(quiet.score(piece, m)+escape*escapeBonus+safeCheck*checkBonus) << 8
	}
	k.left = uint8(len(moves))
}

// takeBest removes the highest ranked move. Carrying the index in the rank avoids a branch a move.
func (k *picker) takeBest() rules.Move {
	best := int32(math.MinInt32)
	for i, rank := range k.ranks[:k.left] {
		best = max(best, rank|int32(i))
	}
	k.left--
	moves, index := k.list.Moves(), uint8(best)
	m := moves[index]
	moves[index], k.ranks[index] = moves[k.left], k.ranks[k.left]
	return m
}

func (k *picker) noteFailed(m rules.Move) {
	if int(k.failedCount) < len(k.failed) {
		k.failed[k.failedCount] = m
		k.failedCount++
	}
}
