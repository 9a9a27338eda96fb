package play

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/rules"
)

// oddsPieces are those that a side can start without.
var oddsPieces = []term.Kind{term.Queen, term.Rook, term.Knight, term.Pawn}

func (o Odds) hasPieces() bool { return o.OwnPiece != "" || o.OtherPiece != "" }

func (o Odds) piecesValid() bool {
	valid := func(kind term.Kind) bool { return kind == "" || slices.Contains(oddsPieces, kind) }
	return valid(o.OwnPiece) && valid(o.OtherPiece)
}

// turned takes a pair of the own side and the other to one of White and Black, and back again.
func turned[T any](you term.Side, pair [2]T) [2]T {
	if you == term.Black {
		return [2]T{pair[1], pair[0]}
	}
	return pair
}

// missing returns what each colour starts without.
func (o origin) missing() [2]term.Kind {
	return turned(o.You, [2]term.Kind{o.Options.Odds.OwnPiece, o.Options.Odds.OtherPiece})
}

// swapOdds has the odds follow two players who change colours.
func (o *storedOptions) swapOdds() {
	o.Odds.OwnPiece, o.Odds.OtherPiece = o.Odds.OtherPiece, o.Odds.OwnPiece
	o.setControls(turned(term.Black, o.controls()))
}

// without takes the customary piece of a kind from each side: the f-pawn, or the one nearest the a-file.
func without(start rules.Position, missing [2]term.Kind) (rules.Position, error) {
	if missing == [2]term.Kind{} {
		return start, nil
	}
	setup := rules.Setup{CastlingRooks: start.CastlingRooks(), EnPassant: rules.NoSquare, MoveNumber: 1, Chess960: start.Chess960()}
	const fileF = 5
	for square := range start.Occupied().Squares() {
		piece := start.PieceAt(square)
		if kind := &missing[piece.Color()]; *kind == term.KindOf(piece.Kind()) && (*kind != term.Pawn || square.File() == fileF) {
			*kind = ""
			setup.CastlingRooks &^= square.Bitboard()
		} else {
			setup.Pieces[square] = piece
		}
	}
	parse := rules.ParseFEN
	if start.Chess960() {
		parse = rules.ParseFEN960
	}
	position, _, err := parse(setup.FEN())
	return position, err
}

// missingFrom returns a kind of which each colour has less than at the usual start, if there is one.
func missingFrom(position rules.Position) (missing [2]term.Kind) {
	usual := rules.Start()
	for color := range missing {
		for _, kind := range oddsPieces {
			if side := rules.Color(color); position.Pieces(side, kind.Rules()).Count() < usual.Pieces(side, kind.Rules()).Count() {
				missing[color] = kind
			}
		}
	}
	return missing
}
