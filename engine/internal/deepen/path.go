package deepen

import "github.com/tabiya-chess/tabiya/rules"

// fiftyMoves is the draw limit in half-moves, and so the furthest back that a repetition can lie.
const fiftyMoves = 100

// Path is the line being searched: it recognises draws, and collects the best line on the way back.
type Path struct {
	hashes  [fiftyMoves + MaxPly + 1]uint64 // the root is at fiftyMoves, after the game's positions
	reach   [MaxPly + 1]int                 // how many plies back a repetition can lie
	best    [MaxPly + 1][MaxPly]rules.Move
	lengths [MaxPly + 1]int
}

// Begin sets the root and the game before it.
func (p *Path) Begin(job *Job) {
	p.reach[0] = min(len(job.Earlier), job.Position.HalfMoves(), fiftyMoves)
	copy(p.hashes[fiftyMoves-p.reach[0]:], job.Earlier[len(job.Earlier)-p.reach[0]:])
	p.hashes[fiftyMoves] = job.Position.Hash()
}

// Enter records the position at a ply. No repetition reaches across a pass.
func (p *Path) Enter(ply int, position *rules.Position, passed bool) {
	p.hashes[fiftyMoves+ply] = position.Hash()
	p.reach[ply] = min(p.reach[ply-1]+1, position.HalfMoves(), fiftyMoves)
	if passed {
		p.reach[ply] = 0
	}
}

// IsDraw reports whether the position entered at a ply is drawn by repetition, fifty moves or material.
func (p *Path) IsDraw(ply int, position *rules.Position) bool {
	if position.HalfMoves() >= fiftyMoves {
		return !position.InCheck() || position.Ending() != rules.Checkmate
	}
	seenBefore := false
	for back := 4; back <= p.reach[ply]; back += 2 {
		if p.hashes[fiftyMoves+ply-back] == position.Hash() {
			// What the search can repeat once it can repeat again; the game's own positions need a true third time.
			if back < ply || seenBefore {
				return true
			}
			seenBefore = true
		}
	}
	return position.ByKind(rules.Pawn) == 0 && !position.CanMate(rules.White) && !position.CanMate(rules.Black)
}

// ClearLine starts the best line from a ply afresh.
func (p *Path) ClearLine(ply int) { p.lengths[ply] = 0 }

// Improve makes a move, followed by the best line of the next ply, the best line from a ply.
func (p *Path) Improve(ply int, m rules.Move) {
	p.best[ply][0] = m
	p.lengths[ply] = 1 + copy(p.best[ply][1:], p.Line(ply+1))
}

// Line returns the best line from a ply. The search overwrites it.
func (p *Path) Line(ply int) []rules.Move { return p.best[ply][:p.lengths[ply]] }
