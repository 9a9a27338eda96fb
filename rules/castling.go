package rules

// castledSquares returns where a king and the rook it castles with end.
func castledSquares(king, rook Square) (kingTo, rookTo Square) {
	corner := king &^ 7
	if rook > king {
		return corner + 6, corner + 5
	}
	return corner + 2, corner + 3
}

// castlingBlockers returns the other pieces that stand where the king or the rook must pass or land.
func (p *Position) castlingBlockers(king, rook Square) Bitboard {
	kingTo, rookTo := castledSquares(king, rook)
	path := Between(king, kingTo) | kingTo.Bitboard() | Between(rook, rookTo) | rookTo.Bitboard()
	return path & p.Occupied() &^ (king.Bitboard() | rook.Bitboard())
}

// castlingDanger returns an attacked square that the king would cross or land on, or NoSquare.
func (p *Position) castlingDanger(king, rook Square) Square {
	kingTo, _ := castledSquares(king, rook)
	// In Chess960 the rook itself may be all that shields the king's new square.
	occupied := p.Occupied() &^ rook.Bitboard()
	for path := Between(king, kingTo) | kingTo.Bitboard(); path != 0; path &= path - 1 {
		if p.unsafeFor(path.First(), occupied) {
			return path.First()
		}
	}
	return NoSquare
}

// canCastle judges castling with a rook that still has the right.
func (p *Position) canCastle(king, rook Square) bool {
	return !p.InCheck() && p.castlingBlockers(king, rook) == 0 && p.castlingDanger(king, rook) == NoSquare
}
