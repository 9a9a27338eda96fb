package rules

import "math"

// Position is a legal arrangement of the pieces, with the side to move, the rights and the move
// counters. The zero value is not one: use [Start], [Start960] or [ParseFEN].
type Position struct {
	byKind     [8]Bitboard // slot NoKind holds the checkers and slot 7 the pinned pieces, to keep copies small
	byColor    [2]Bitboard
	castlers   Bitboard // the rooks that may still castle
	hash       uint64
	board      [64]Piece
	moveNumber uint32
	halfMoves  uint16
	turn       Color
	enPassant  Square // the square skipped by the last move, whether or not a pawn can take there
	canTakeEP  bool   // only a legal capture makes positions differ for repetition
	chess960   bool
}

const (
	checkersSlot = NoKind
	pinnedSlot   = 7
)

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn & 1 }

// PieceAt returns the piece on a square, or [NoPiece].
func (p *Position) PieceAt(s Square) Piece { return p.board[s&63] }

// Occupied returns the squares that hold a piece.
func (p *Position) Occupied() Bitboard { return p.byColor[White] | p.byColor[Black] }

// ByColor returns the squares of one side's pieces.
func (p *Position) ByColor(c Color) Bitboard { return p.byColor[c&1] }

// ByKind returns the squares of both sides' pieces of one kind, from [Pawn] to [King].
func (p *Position) ByKind(k Kind) Bitboard {
	if k < Pawn || k > King {
		return 0
	}
	return p.byKind[k]
}

// Pieces returns the squares of one side's pieces of one kind.
func (p *Position) Pieces(c Color, k Kind) Bitboard { return p.ByColor(c) & p.ByKind(k) }

// King returns the square of one side's king.
func (p *Position) King(c Color) Square { return (p.byKind[King] & p.byColor[c&1]).First() & 63 }

// Checkers returns the pieces that attack the king of the side to move.
func (p *Position) Checkers() Bitboard { return p.byKind[checkersSlot] }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.Checkers() != 0 }

// Pinned returns the pieces of the side to move that alone shield their king from a sliding piece.
func (p *Position) Pinned() Bitboard { return p.byKind[pinnedSlot] }

// EnPassant returns the square on which a pawn can legally capture en passant, or [NoSquare].
func (p *Position) EnPassant() Square {
	if !p.canTakeEP {
		return NoSquare
	}
	return p.enPassant
}

// CastlingRooks returns the rooks, of both sides, that still have the right to castle.
func (p *Position) CastlingRooks() Bitboard { return p.castlers }

// HalfMoves returns the number of half-moves since the last capture or pawn move.
func (p *Position) HalfMoves() int { return int(p.halfMoves) }

// MoveNumber returns the number of the move being played, which starts at 1.
func (p *Position) MoveNumber() int { return int(p.moveNumber) }

// Chess960 reports whether castling is written and entered as in Chess960.
func (p *Position) Chess960() bool { return p.chess960 }

// Hash is equal for positions that count as the same for repetition.
func (p *Position) Hash() uint64 { return p.hash }

// Attackers returns the pieces of both sides that attack a square, if only occupied blocks the way.
func (p *Position) Attackers(s Square, occupied Bitboard) Bitboard {
	s &= 63
	return (pawnAttacks[Black][s]&p.byColor[White]|pawnAttacks[White][s]&p.byColor[Black])&p.byKind[Pawn] |
		knightAttacks[s]&p.byKind[Knight] |
		kingAttacks[s]&p.byKind[King] |
		BishopAttacks(s, occupied)&(p.byKind[Bishop]|p.byKind[Queen]) |
		RookAttacks(s, occupied)&(p.byKind[Rook]|p.byKind[Queen])
}

// Captured returns the kind that a move captures, or [NoKind].
func (p *Position) Captured(m Move) Kind {
	switch m & flagBits {
	case enPassantFlag:
		return Pawn
	case castlingFlag:
		return NoKind
	}
	return p.board[m.To()].Kind()
}

// unsafeFor reports whether the side not to move attacks a square.
func (p *Position) unsafeFor(s Square, occupied Bitboard) bool {
	s &= 63
	theirs := p.byColor[p.Turn()^1]
	if theirs&(pawnAttacks[p.Turn()][s]&p.byKind[Pawn]|knightAttacks[s]&p.byKind[Knight]|kingAttacks[s]&p.byKind[King]) != 0 {
		return true
	}
	return theirs&(BishopAttacks(s, occupied)&(p.byKind[Bishop]|p.byKind[Queen])|
		RookAttacks(s, occupied)&(p.byKind[Rook]|p.byKind[Queen])) != 0
}

// toggle puts a piece on an empty square or takes it off again, everywhere but in board.
func (p *Position) toggle(piece Piece, s Square) {
	bit := s.Bitboard()
	p.byKind[piece.Kind()] ^= bit
	p.byColor[piece.Color()] ^= bit
	p.hash ^= pieceKeys[piece&15][s&63]
}

func (p *Position) put(piece Piece, s Square) {
	p.toggle(piece, s)
	p.board[s&63] = piece
}

func (p *Position) remove(s Square) {
	p.toggle(p.board[s&63], s)
	p.board[s&63] = NoPiece
}

// After returns the position that a legal move leads to.
func (p *Position) After(m Move) Position {
	next := *p
	next.Play(m)
	return next
}

// Play makes a move, which must be legal here: one that this position generated, parsed or passed
// as [Position.IsLegal]. [Game.Play] checks its moves.
func (p *Position) Play(m Move) {
	from, to, us := m.From(), m.To(), p.Turn()
	piece := p.board[from]
	p.endTurn()
	if lost := p.castlers; lost != 0 {
		if piece.Kind() == King {
			lost &= us.homeRank() | to.Bitboard()
		} else {
			lost &= from.Bitboard() | to.Bitboard()
		}
		p.toggleCastlers(lost)
	}
	p.remove(from)
	if m.IsCastling() {
		king, rook := castledSquares(from, to)
		p.remove(to)
		p.put(NewPiece(us, Rook), rook)
		to = king
	} else if p.board[to] != NoPiece {
		p.remove(to)
		p.halfMoves = 0
	}
	if piece.Kind() == Pawn {
		p.halfMoves = 0
		switch {
		case m&promotionFlag != 0:
			piece = NewPiece(us, m.Promotion())
		case m&enPassantFlag != 0:
			p.remove(to - us.forward())
		case from^to == 16:
			p.enPassant = (from + to) / 2
		}
	}
	p.put(piece, to)
	p.findChecksAndPins()
	if p.enPassant != NoSquare {
		p.hashEnPassant()
	}
}

// Pass gives the move to the other side, as annotators and searches do; no player may. In check it
// changes nothing and returns false.
func (p *Position) Pass() bool {
	if p.InCheck() {
		return false
	}
	p.endTurn()
	p.findChecksAndPins()
	return true
}

func (p *Position) endTurn() {
	if p.canTakeEP {
		p.hash ^= enPassantKeys[p.enPassant&7]
	}
	p.enPassant, p.canTakeEP = NoSquare, false
	if p.halfMoves < math.MaxUint16 {
		p.halfMoves++
	}
	p.moveNumber += uint32(p.turn)
	p.turn ^= 1
	p.hash ^= blackKey
}

func (p *Position) toggleCastlers(rooks Bitboard) {
	p.castlers ^= rooks
	for ; rooks != 0; rooks &= rooks - 1 {
		p.hash ^= castlingKeys[rooks.First()&63]
	}
}

func (p *Position) hashEnPassant() {
	if pawnAttacks[p.Turn()^1][p.enPassant&63]&p.byKind[Pawn]&p.byColor[p.Turn()] != 0 && p.enPassantTakers() != 0 {
		p.canTakeEP = true
		p.hash ^= enPassantKeys[p.enPassant&7]
	}
}

func (p *Position) findChecksAndPins() {
	us := p.Turn()
	ours, theirs := p.byColor[us], p.byColor[us^1]
	king := p.King(us)
	checkers := theirs & (pawnAttacks[us][king]&p.byKind[Pawn] | knightAttacks[king]&p.byKind[Knight])
	var pinned Bitboard
	aimed := theirs & (bishopRays[king]&(p.byKind[Bishop]|p.byKind[Queen]) | rookRays[king]&(p.byKind[Rook]|p.byKind[Queen]))
	for ; aimed != 0; aimed &= aimed - 1 {
		if shields := betweenSquares[king][aimed.First()&63] & (ours | theirs); shields == 0 {
			checkers |= aimed & -aimed
		} else if !shields.hasSeveral() {
			pinned |= shields & ours
		}
	}
	p.byKind[checkersSlot], p.byKind[pinnedSlot] = checkers, pinned
}

// assemble builds a position from its parts without judging them. The en passant square, if any,
// must lie behind a pawn of the side not to move.
func assemble(board *[64]Piece, turn Color, castlers Bitboard, enPassant Square) Position {
	p := Position{turn: turn, enPassant: enPassant, moveNumber: 1}
	for s, piece := range board {
		if piece != NoPiece {
			p.put(piece, Square(s))
		}
	}
	if turn == Black {
		p.hash ^= blackKey
	}
	p.toggleCastlers(castlers)
	p.findChecksAndPins()
	if enPassant != NoSquare {
		p.hashEnPassant()
	}
	return p
}
