package rules

import "strconv"

// FEN returns the position in Forsyth-Edwards Notation. The en passant square is written after
// every double push, and Chess960 castling rights as file letters.
func (p *Position) FEN() string {
	text := p.appendBoard(make([]byte, 0, 96))
	text = append(text, ' ', "wb"[p.Turn()], ' ')
	text = p.appendCastlingRights(text)
	text = append(append(text, ' '), p.enPassant.String()...)
	text = strconv.AppendInt(append(text, ' '), int64(p.halfMoves), 10)
	text = strconv.AppendInt(append(text, ' '), int64(p.moveNumber), 10)
	return string(text)
}

func (p *Position) appendBoard(text []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			piece := p.board[NewSquare(file, rank)]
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

func (p *Position) appendCastlingRights(text []byte) []byte {
	if p.castlers == 0 {
		return append(text, '-')
	}
	letters := [2]string{"Q------K", "q------k"}
	if p.chess960 {
		letters = [2]string{"ABCDEFGH", "abcdefgh"}
	}
	for c, rank := range [2]int{0, 7} {
		for file := 7; file >= 0; file-- {
			if p.castlers.Has(NewSquare(file, rank)) {
				text = append(text, letters[c][file])
			}
		}
	}
	return text
}
