package view

import (
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/rules"
)

// NewBoard describes a position. last is the move that led to it, or nil.
func NewBoard(position rules.Position, last *Move) Board {
	board := Board{
		FEN:        position.FEN(),
		Turn:       term.SideOf(position.Turn()),
		Pieces:     make([]Piece, 0, position.Occupied().Count()),
		Moves:      []Target{},
		Last:       last,
		MoveNumber: position.MoveNumber(),
	}
	for square := range position.Occupied().Squares() {
		piece := position.PieceAt(square)
		board.Pieces = append(board.Pieces, Piece{Square: square.String(), Color: term.SideOf(piece.Color()), Kind: term.KindOf(piece.Kind())})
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
	described := Move{SAN: san, UCI: before.UCI(move), Number: before.MoveNumber(), Color: term.SideOf(before.Turn())}
	if move == rules.NoMove {
		return described
	}
	described.Piece = term.KindOf(before.PieceAt(move.From()).Kind())
	described.From, described.To = move.From().String(), move.Landing().String()
	described.Captured, described.Promotion = term.KindOf(before.Captured(move)), term.KindOf(move.Promotion())
	described.EnPassant = move.IsEnPassant()
	described.Mate = strings.HasSuffix(san, "#")
	described.Check = described.Mate || strings.HasSuffix(san, "+")
	if move.IsCastling() {
		described.Castle = Kingside
		if move.To() < move.From() {
			described.Castle = Queenside
		}
	}
	return described
}

// BoardAfter describes the position at the end of a line.
func BoardAfter(l line.Line) Board {
	last := len(l.Moves) - 1
	if last < 0 {
		return NewBoard(l.Start, nil)
	}
	return NewBoard(l.Position(), new(NewMove(l.Upto(last).Position(), l.Moves[last])))
}

// Frames describes the position after each move of a line.
func Frames(l line.Line) []Frame {
	frames := make([]Frame, 0, len(l.Moves))
	for position, move := range l.Steps() {
		frames = append(frames, Frame{Board: BoardAfter(line.From(*position, move)), Arrows: []Arrow{}})
	}
	return frames
}

// EvaluationOf describes a score.
func EvaluationOf(score review.Score) Evaluation {
	evaluation := Evaluation{WinPercent: score.WinPercent(rules.White), Centipawns: score.Centipawns, Mate: score.Mate}
	if score.Checkmate {
		evaluation.Result = term.BlackWins
		if score.Centipawns > 0 {
			evaluation.Result = term.WhiteWins
		}
	}
	return evaluation
}
