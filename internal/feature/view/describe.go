package view

import (
	"strings"

	"github.com/tabiya-chess/tabiya/rules"
)

// NewBoard describes a position. last is the move that led to it, or nil.
func NewBoard(position rules.Position, last *Move) Board {
	board := Board{
		FEN:        position.FEN(),
		Turn:       position.Turn().String(),
		Pieces:     make([]Piece, 0, position.Occupied().Count()),
		Moves:      []Target{},
		Last:       last,
		MoveNumber: position.MoveNumber(),
	}
	for square := range position.Occupied().Squares() {
		piece := position.PieceAt(square)
		board.Pieces = append(board.Pieces, Piece{Square: square.String(), Color: piece.Color().String(), Kind: piece.Kind().String()})
	}
	for _, move := range position.LegalMoves() {
		promotion := move.Promotion()
		if promotion != rules.NoKind && promotion != rules.Queen {
			continue
		}
		board.Moves = append(board.Moves, Target{
			From:      move.From().String(),
			To:        TargetSquare(position, move),
			Capture:   position.Captured(move) != rules.NoKind,
			Promotion: promotion != rules.NoKind,
		})
	}
	if position.InCheck() {
		board.Check = position.King(position.Turn()).String()
	}
	return board
}

// TargetSquare is where a person sends the piece to make a move. In Chess960 the
// king may castle by one square or none, so there it is sent onto its rook.
func TargetSquare(position rules.Position, move rules.Move) string {
	if position.Chess960() {
		return move.To().String()
	}
	return move.Landing().String()
}

// NewMove describes a legal move from the position before it. A null move has
// no piece and no squares.
func NewMove(before rules.Position, move rules.Move) Move {
	san := before.SAN(move)
	described := Move{SAN: san, UCI: before.UCI(move), Number: before.MoveNumber(), Color: before.Turn().String()}
	if move == rules.NoMove {
		return described
	}
	described.Piece = before.PieceAt(move.From()).Kind().String()
	described.From, described.To = move.From().String(), move.Landing().String()
	described.Captured, described.Promotion = kindName(before.Captured(move)), kindName(move.Promotion())
	described.EnPassant = move.IsEnPassant()
	described.Mate = strings.HasSuffix(san, "#")
	described.Check = described.Mate || strings.HasSuffix(san, "+")
	if move.IsCastling() {
		described.Castle = "kingside"
		if move.To() < move.From() {
			described.Castle = "queenside"
		}
	}
	return described
}

func kindName(kind rules.Kind) string {
	if kind == rules.NoKind {
		return ""
	}
	return kind.String()
}
