package view

import (
	"errors"

	"github.com/tabiya-chess/tabiya/rules"
)

const notAMove = "not-a-move"

var promotions = map[string]rules.Kind{
	"": rules.NoKind, "queen": rules.Queen, "rook": rules.Rook, "bishop": rules.Bishop, "knight": rules.Knight,
}

// Resolve returns the legal move that the input means, or says why there is none.
func (in MoveInput) Resolve(position rules.Position) (rules.Move, *Refusal) {
	move, err := in.read(&position)
	if err != nil {
		return rules.NoMove, RefusalOf(err)
	}
	return move, nil
}

func (in MoveInput) read(position *rules.Position) (rules.Move, error) {
	if in.Text != "" || in.From == "" {
		return position.ParseMove(in.Text)
	}
	from, isFrom := rules.ParseSquare(in.From)
	to, isTo := rules.ParseSquare(in.To)
	promotion, isPromotion := promotions[in.Promotion]
	if !isFrom || !isTo || !isPromotion {
		return rules.NoMove, errors.New("that is not a move on the board")
	}
	return position.MoveBetween(from, to, promotion)
}

// RefusalOf describes an error from reading a move or a position.
func RefusalOf(err error) *Refusal {
	refusal := Refuse(notAMove)
	refusal.Message = err.Error()
	if fen, ok := errors.AsType[*rules.FENError](err); ok {
		refusal.Code = fen.Code
	}
	if move, ok := errors.AsType[*rules.MoveError](err); ok {
		refusal.Code, refusal.Castling = move.Code, move.Castling
		refusal.From, refusal.To = squareName(move.From), squareName(move.To)
	}
	return refusal
}

func squareName(square rules.Square) string {
	if square == rules.NoSquare {
		return ""
	}
	return square.String()
}
