package rules

// Ending is a reason for which a game ends by itself.
type Ending uint8

// The endings. Where several apply, the first in this order is named.
const (
	NoEnding Ending = iota
	Checkmate
	Stalemate
	InsufficientMaterial
	ThreefoldRepetition
	FiftyMoves
)

// String returns "none", "checkmate", "stalemate", "insufficient", "threefold" or "fifty".
func (e Ending) String() string {
	return [8]string{"none", "checkmate", "stalemate", "insufficient", "threefold", "fifty"}[e&7]
}

// Ending returns the ending that the position shows by itself. Repetition needs [Game.Ending].
func (p *Position) Ending() Ending {
	switch {
	case !p.hasLegalMove():
		if p.InCheck() {
			return Checkmate
		}
		return Stalemate
	case !p.CanMate(White) && !p.CanMate(Black):
		return InsufficientMaterial
	case p.halfMoves >= 100:
		return FiftyMoves
	}
	return NoEnding
}

// CanMate reports whether a side's material could ever give mate, even with the other side's help.
// It counts pieces only, and does not notice a board locked by pawns.
func (p *Position) CanMate(c Color) bool {
	ours := p.ByColor(c) &^ p.byKind[King]
	switch {
	case ours == 0:
		return false
	case ours&(p.byKind[Pawn]|p.byKind[Rook]|p.byKind[Queen]) != 0:
		return true
	case ours&p.byKind[Knight] != 0:
		// A lone knight needs an enemy piece to wall the king in; a queen there could take it.
		return ours.hasSeveral() || p.ByColor(c.Other())&^(p.byKind[King]|p.byKind[Queen]) != 0
	}
	// Bishops of one colour need a blocker that cannot step in: a knight, or a bishop of the other colour.
	bishops := p.byKind[Bishop]
	return bishops&darkSquares != 0 && bishops&^darkSquares != 0 || p.byKind[Pawn]|p.byKind[Knight] != 0
}
