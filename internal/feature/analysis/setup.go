package analysis

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// ReadSetup reads a FEN for the position editor. If it cannot, only Problem is set.
func ReadSetup(fen string) SetupCheck {
	position, _, err := rules.ParseFEN(fen)
	if err != nil {
		check := CheckSetup(Setup{})
		check.FEN, check.Problem = "", new(notation.Message(err))
		return check
	}
	setup := Setup{
		Pieces: view.NewBoard(position, nil).Pieces, Turn: term.SideOf(position.Turn()), EnPassant: position.EnPassant().String(),
		Chess960: position.Chess960(), HalfMoves: position.HalfMoves(), MoveNumber: position.MoveNumber(),
	}
	for rook := range position.CastlingRooks().Squares() {
		setup.Castling = append(setup.Castling, rook.String())
	}
	return CheckSetup(setup)
}

// CheckSetup drops the rights that a set-up's pieces rule out, and says whether the rest is a position.
func CheckSetup(setup Setup) SetupCheck {
	draft := rules.Setup{
		Turn: setup.Turn.Color(), EnPassant: rules.NoSquare, Chess960: setup.Chess960,
		HalfMoves: max(0, setup.HalfMoves), MoveNumber: max(1, setup.MoveNumber),
	}
	check := SetupCheck{EnPassant: []string{}, Setup: Setup{
		Pieces: []view.Piece{}, Turn: term.SideOf(draft.Turn), Castling: []string{},
		Chess960: draft.Chess960, HalfMoves: draft.HalfMoves, MoveNumber: draft.MoveNumber,
	}}
	for _, piece := range setup.Pieces {
		if square, ok := rules.ParseSquare(piece.Square); ok && piece.Kind.Rules() != rules.NoKind && draft.Pieces[square] == rules.NoPiece {
			draft.Pieces[square] = rules.NewPiece(piece.Color.Color(), piece.Kind.Rules())
			check.Setup.Pieces = append(check.Setup.Pieces, piece)
		}
	}
	for _, side := range []term.Side{term.White, term.Black} {
		for _, wing := range []view.Wing{view.Kingside, view.Queenside} {
			rook := castler(&draft.Pieces, side.Color(), wing, setup)
			check.Castling = append(check.Castling, CastlingChoice{Color: side, Side: wing, Rook: rook})
			if square, ok := rules.ParseSquare(rook); ok && slices.Contains(setup.Castling, rook) {
				check.Setup.Castling, draft.CastlingRooks = append(check.Setup.Castling, rook), draft.CastlingRooks|square.Bitboard()
			}
		}
	}
	check.FEN = draft.FEN()
	if _, _, err := rules.ParseFEN(check.FEN); err != nil {
		check.Problem = new(notation.Message(err))
		return check
	}
	for file := range 8 {
		draft.EnPassant, draft.HalfMoves = rules.NewSquare(file, [...]int{rules.White: 5, rules.Black: 2}[draft.Turn]), 0
		if position, _, err := rules.ParseFEN(draft.FEN()); err == nil && position.EnPassant() != rules.NoSquare {
			if check.EnPassant = append(check.EnPassant, draft.EnPassant.String()); draft.EnPassant.String() == setup.EnPassant {
				check.Setup.EnPassant, check.FEN = setup.EnPassant, draft.FEN()
			}
		}
	}
	return check
}

// castler returns the square of the rook with which a side could castle on a
// wing, or "". In Chess960 it is the one that has the right, or else the outermost.
func castler(pieces *[64]rules.Piece, side rules.Color, wing view.Wing, setup Setup) string {
	const kingFile = 4
	rank := 7 * int(side)
	home := pieces[8*rank : 8*rank+8]
	king := slices.Index(home, rules.NewPiece(side, rules.King))
	if king < 1 || king > 6 || !setup.Chess960 && king != kingFile {
		return ""
	}
	corner, inward := 0, 1
	if wing == view.Kingside {
		corner, inward = 7, -1
	}
	found := ""
	for file := corner; file != king && (setup.Chess960 || file == corner); file += inward {
		square := rules.NewSquare(file, rank).String()
		if home[file] == rules.NewPiece(side, rules.Rook) && (found == "" || slices.Contains(setup.Castling, square)) {
			found = square
		}
	}
	return found
}
