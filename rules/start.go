package rules

// standardArrangement is the number of the usual start among the Chess960 ones.
const standardArrangement = 518

// Start returns the standard start position.
func Start() Position {
	p := Start960(standardArrangement)
	p.chess960 = false
	return p
}

// Start960 returns the Chess960 start position with the usual number, from 0 to 959; 518 has the
// standard arrangement. Other numbers wrap round.
func Start960(number int) Position {
	n := (number%960 + 960) % 960
	var kinds [8]Kind
	placeOnFree := func(kind Kind, skip int) {
		for file := range kinds {
			if kinds[file] != NoKind {
				continue
			}
			if skip == 0 {
				kinds[file] = kind
				return
			}
			skip--
		}
	}
	kinds[n%4*2+1], kinds[n/4%4*2] = Bishop, Bishop
	placeOnFree(Queen, n/16%6)
	// The ten ways to put two knights on five squares, in order.
	first, second := 0, n/96
	for second >= 4-first {
		second -= 4 - first
		first++
	}
	placeOnFree(Knight, first)
	placeOnFree(Knight, first+second)
	for _, kind := range []Kind{Rook, King, Rook} {
		placeOnFree(kind, 0)
	}

	var board [64]Piece
	var castlers Bitboard
	for file, kind := range kinds {
		board[file], board[8+file] = NewPiece(White, kind), NewPiece(White, Pawn)
		board[56+file], board[48+file] = NewPiece(Black, kind), NewPiece(Black, Pawn)
		if kind == Rook {
			castlers |= fileA << file & backRanks
		}
	}
	p := assemble(&board, White, castlers, NoSquare)
	p.chess960 = true
	return p
}
