package rules

import (
	"errors"
	"strconv"
	"strings"
)

// Notice tells of a repair made while reading a position.
type Notice struct{ Message string }

// ParseFEN reads a position.
func ParseFEN(text string) (Position, []Notice, error) {
	fields := append(strings.Fields(text), "0", "1")
	if len(fields) < 6 {
		return Position{}, nil, errors.New("a FEN has at least four fields")
	}
	var board [64]Piece
	s := 56
	for _, r := range fields[0] {
		switch {
		case r == '/':
			s -= 16
		case r <= '8':
			s += int(r - '0')
		default:
			board[s&63] = Piece(strings.IndexRune(" PNBRQK  pnbrqk", r))
			s++
		}
	}
	var castlers Bitboard
	chess960 := false
	for _, r := range strings.Trim(fields[2], "-") {
		file := strings.IndexRune("q......k", r|32)
		if file < 0 {
			file, chess960 = int(r|32-'a'), true
		}
		castlers |= NewSquare(file, int(r>>5&1)*7).Bitboard()
	}
	enPassant, _ := ParseSquare(fields[3])
	p := assemble(&board, Color(strings.Index("wb", fields[1])&1), castlers, enPassant)
	halfMoves, _ := strconv.Atoi(fields[4])
	number, _ := strconv.Atoi(fields[5])
	p.halfMoves, p.moveNumber, p.chess960 = uint16(halfMoves), uint32(max(1, number)), chess960
	return p, nil, nil
}
