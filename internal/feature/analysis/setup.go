package analysis

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

var sides = []rules.Color{rules.White, rules.Black}

// arrangement is the pieces of a set-up, which need not make a position.
type arrangement [64]rules.Piece

// ReadSetup reads a FEN for the position editor. If it cannot, only Problem is set.
func ReadSetup(fen string) view.SetupCheck {
	position, _, err := rules.ParseFEN(fen)
	if err != nil {
		check := CheckSetup(view.Setup{})
		check.FEN, check.Problem = "", err.Error()
		return check
	}
	setup := view.Setup{
		Pieces: view.NewBoard(position, nil).Pieces, Turn: position.Turn().String(),
		EnPassant: strings.Fields(position.FEN())[3], Chess960: position.Chess960(),
		HalfMoves: position.HalfMoves(), MoveNumber: position.MoveNumber(),
	}
	for rook := range position.CastlingRooks().Squares() {
		setup.Castling = append(setup.Castling, rook.String())
	}
	return CheckSetup(setup)
}

// CheckSetup drops the rights that a set-up's pieces rule out, and says whether the rest is a position.
func CheckSetup(setup view.Setup) view.SetupCheck {
	board, pieces := arrange(setup.Pieces)
	turn := rules.White
	if setup.Turn == rules.Black.String() {
		turn = rules.Black
	}
	check := view.SetupCheck{EnPassant: []string{}, Setup: view.Setup{
		Pieces: pieces, Turn: turn.String(), Castling: []string{}, Chess960: setup.Chess960,
		HalfMoves: max(0, setup.HalfMoves), MoveNumber: max(1, setup.MoveNumber),
	}}

	rights := ""
	for _, side := range sides {
		for _, wing := range []string{"kingside", "queenside"} {
			choice := view.CastlingChoice{Color: side.String(), Side: wing, Rook: board.castler(side, wing, setup)}
			check.Castling = append(check.Castling, choice)
			if choice.Rook != "" && slices.Contains(setup.Castling, choice.Rook) {
				check.Setup.Castling = append(check.Setup.Castling, choice.Rook)
				rights += castlingLetter(side, choice, setup.Chess960)
			}
		}
	}
	if rights == "" {
		rights = "-"
	}
	fen := func(enPassant string, halfMoves int) string {
		return fmt.Sprintf("%s %.1s %s %s %d %d", board.placement(), turn, rights, enPassant, halfMoves, check.Setup.MoveNumber)
	}

	check.FEN = fen("-", check.Setup.HalfMoves)
	if _, _, err := rules.ParseFEN(check.FEN); err != nil {
		check.Problem = err.Error()
		return check
	}
	for file := range 8 {
		square := rules.NewSquare(file, [...]int{rules.White: 5, rules.Black: 2}[turn]).String()
		position, _, err := rules.ParseFEN(fen(square, 0))
		if err != nil || !slices.ContainsFunc(position.LegalMoves(), rules.Move.IsEnPassant) {
			continue
		}
		check.EnPassant = append(check.EnPassant, square)
		if square == setup.EnPassant {
			check.Setup.EnPassant, check.FEN = square, fen(square, 0)
		}
	}
	return check
}

// arrange puts pieces on a board, and returns those that it could place.
func arrange(pieces []view.Piece) (board arrangement, placed []view.Piece) {
	placed = []view.Piece{}
	for _, piece := range pieces {
		square, ok := rules.ParseSquare(piece.Square)
		for _, side := range sides {
			for kind := rules.Pawn; ok && kind <= rules.King; kind++ {
				if piece.Color == side.String() && piece.Kind == kind.String() && board[square] == rules.NoPiece {
					board[square], placed = rules.NewPiece(side, kind), append(placed, piece)
				}
			}
		}
	}
	return board, placed
}

func (a *arrangement) placement() string {
	var ranks []string
	for rank := 7; rank >= 0; rank-- {
		text := ""
		for _, piece := range a[8*rank : 8*rank+8] {
			if piece == rules.NoPiece {
				text += "1"
			}
			text += piece.String()
		}
		for empty := 8; empty > 1; empty-- {
			text = strings.ReplaceAll(text, strings.Repeat("1", empty), fmt.Sprint(empty))
		}
		ranks = append(ranks, text)
	}
	return strings.Join(ranks, "/")
}

// castler returns the square of the rook with which a side could castle on a
// wing, or "". In Chess960 it is the one that has the right, or else the outermost.
func (a *arrangement) castler(side rules.Color, wing string, setup view.Setup) string {
	const kingFile = 4
	rank := 7 * int(side)
	home := a[8*rank : 8*rank+8]
	king := slices.Index(home, rules.NewPiece(side, rules.King))
	if king < 1 || king > 6 || !setup.Chess960 && king != kingFile {
		return ""
	}
	corner, inward := 0, 1
	if wing == "kingside" {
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

func castlingLetter(side rules.Color, choice view.CastlingChoice, chess960 bool) string {
	letter := choice.Side[:1]
	if chess960 {
		letter = choice.Rook[:1]
	}
	if side == rules.White {
		return strings.ToUpper(letter)
	}
	return letter
}
