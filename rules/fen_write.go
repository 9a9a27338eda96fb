package rules

import "strconv"

// Setup is what a FEN says. It need not be a position: [ParseFEN] of its FEN tells.
type Setup struct {
	Pieces        [64]Piece
	Turn          Color
	CastlingRooks Bitboard
	// EnPassant is the square that a pawn has just skipped, or [NoSquare].
	EnPassant             Square
	HalfMoves, MoveNumber int
	Chess960              bool
}

// FEN returns the position in Forsyth-Edwards Notation. The en passant square is written after
// every double push, and Chess960 castling rights as file letters.
func (p *Position) FEN() string {
	return (&Setup{p.board, p.Turn(), p.castlers, p.enPassant, p.HalfMoves(), p.MoveNumber(), p.chess960}).FEN()
}

// FEN writes the set-up as [Position.FEN] does.
func (s *Setup) FEN() string {
	text := s.appendBoard(make([]byte, 0, 96))
	text = append(text, ' ', "wb"[s.Turn], ' ')
	text = s.appendCastlingRights(text)
	text = append(append(text, ' '), s.EnPassant.String()...)
	text = strconv.AppendInt(append(text, ' '), int64(s.HalfMoves), 10)
	text = strconv.AppendInt(append(text, ' '), int64(s.MoveNumber), 10)
	return string(text)
}

func (s *Setup) appendBoard(text []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			piece := s.Pieces[NewSquare(file, rank)]
			switch last := len(text) - 1; {
			case piece != NoPiece:
				text = append(text, piece.String()...)
			case file > 0 && text[last] <= '8':
				text[last]++
			default:
				text = append(text, '1')
			}
		}
		if rank > 0 {
			text = append(text, '/')
		}
	}
	return text
}

func (s *Setup) appendCastlingRights(text []byte) []byte {
	if s.CastlingRooks == 0 {
		return append(text, '-')
	}
	letters := [2]string{"Q------K", "q------k"}
	if s.Chess960 {
		letters = [2]string{"ABCDEFGH", "abcdefgh"}
	}
	for c, rank := range [2]int{0, 7} {
		for file := 7; file >= 0; file-- {
			if s.CastlingRooks.Has(NewSquare(file, rank)) {
				text = append(text, letters[c][file])
			}
		}
	}
	return text
}
