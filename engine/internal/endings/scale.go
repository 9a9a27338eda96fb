package endings

import "github.com/tabiya-chess/tabiya/rules"

// FullScale leaves an evaluation as it is. A book draw keeps a little, so that the stronger side goes on pressing.
const (
	FullScale = 64
	drawish   = 28
	hardToWin = 16
	bookDraw  = 4
)

// IsOrdinary is a quick test that rules out a bare king and every ending that [Scale] knows: each side
// has two pawns off the edge, and there is a piece other than a bishop or no piece at all.
func IsOrdinary(p *rules.Position) bool {
	pawns := p.ByKind(rules.Pawn) &^ (fileA | fileH)
	white, black := pawns&p.ByColor(rules.White), pawns&p.ByColor(rules.Black)
	return white&(white-1) != 0 && black&(black-1) != 0 &&
		(p.ByKind(rules.Rook)|p.ByKind(rules.Queen)|p.ByKind(rules.Knight) != 0 || p.ByKind(rules.Bishop) == 0)
}

// Scale returns how much of a side's advantage is real, out of FullScale, in endings that are too large
// for the tables. The search still sees a way out of such an ending that wins.
func Scale(p *rules.Position, strong rules.Color) int {
	const mostPieces = 6 // kings included
	if (p.Occupied() &^ p.ByKind(rules.Pawn)).Count() > mostPieces {
		return FullScale
	}
	v := view{p, strong, strong.Other()}
	ours, theirs, pawns := v.army(v.us), v.army(v.them), p.Pieces(v.us, rules.Pawn)
	switch {
	case pawns == 0:
		return v.withoutPawns(ours, theirs)
	case v.holdsTheCorner(pawns):
		return 0
	case ours == rook && theirs == rook && pawns.Count() == 1:
		return v.withRookAndPawn(pawns.First())
	case ours == bishop && theirs == bishop && (p.ByKind(rules.Bishop)&lightSquares).Count() == 1:
		return v.withOppositeBishops(pawns)
	}
	return FullScale
}

// army counts a side's pieces, with a digit for each kind.
type army int

const (
	knight army = 1 << (4 * iota)
	bishop
	rook
	queen
)

const (
	lightSquares rules.Bitboard = 0x55aa55aa55aa55aa
	fileA        rules.Bitboard = 0x0101010101010101
	fileH                       = fileA << 7
)

// view is a position with the stronger side as "us".
type view struct {
	*rules.Position
	us, them rules.Color
}

func (v view) army(side rules.Color) (a army) {
	for kind := rules.Queen; kind >= rules.Knight; kind-- {
		a = a<<4 + army(v.Pieces(side, kind).Count())
	}
	return a
}

// points is the usual count of 3, 3, 5 and 9.
func (a army) points() int { return int(3*(a&15+a/bishop&15) + 5*(a/rook&15) + 9*(a/queen)) }

// rank counts from our end of the board.
func (v view) rank(s rules.Square) int { return s.Rank() ^ 7*int(v.us) }

func (v view) withoutPawns(ours, theirs army) int {
	theirPawns := v.Pieces(v.them, rules.Pawn)
	switch {
	case ours == queen && theirs == rook && v.hasFortress():
		if v.rank(v.King(v.us)) > 4 {
			return hardToWin // our king has passed the rook
		}
		return bookDraw / 2
	case ours == 2*knight && theirs == 0 && theirPawns != 0:
		return hardToWin // a pawn's move lifts the stalemate
	case ours.points() <= 3 || ours == 2*knight:
		return bookDraw / 2
	case ours == 2*bishop && theirs == knight && (v.ByKind(rules.Bishop)&lightSquares).Count() == 1,
		ours == queen && (theirs == 2*bishop || theirs == bishop+knight),
		ours == 2*rook && theirs.points() == 6:
		return FullScale
	case theirs != 0 && ours.points()-theirs.points() <= 3:
		return bookDraw
	}
	return FullScale
}

// holdsTheCorner reports whether we have only rook's pawns, and no piece that can drive their king from the last square.
func (v view) holdsTheCorner(pawns rules.Bitboard) bool {
	if pawns&^fileA != 0 && pawns&^fileH != 0 {
		return false
	}
	corner := rules.NewSquare(pawns.First().File(), 7^7*int(v.us))
	cornerColor := lightSquares
	if !lightSquares.Has(corner) {
		cornerColor = ^lightSquares
	}
	helpers := v.ByColor(v.us) &^ (pawns | v.ByKind(rules.King) | v.ByKind(rules.Bishop)&^cornerColor)
	// A knight's pawn of theirs can be forced to give ours a capture towards the centre.
	nextFile := fileA << (1 + 5*(corner.File()/7))
	return helpers == 0 && distance(v.King(v.them), corner) <= 1 && v.Pieces(v.them, rules.Pawn)&nextFile == 0
}

// withRookAndPawn knows the defences with their king in the pawn's way, and on its short side.
func (v view) withRookAndPawn(pawn rules.Square) int {
	king := v.King(v.them)
	ahead, aside := v.rank(king)-v.rank(pawn), king.File()-pawn.File()
	switch onShortSide := aside > 0 == (pawn.File() >= 4); {
	case ahead > 0 && abs(aside) <= 1:
		return bookDraw
	case ahead >= -1 && v.rank(pawn) < 6 && onShortSide:
		return hardToWin
	}
	return FullScale
}

// hasFortress reports whether an unmoved pawn guards their rook and their king guards it.
func (v view) hasFortress() bool {
	guards := rules.Attacks(rules.NewPiece(v.us, rules.Pawn), v.Pieces(v.them, rules.Rook).First(), 0) & v.Pieces(v.them, rules.Pawn)
	king := v.King(v.them)
	for pawn := range (guards &^ (fileA | fileH)).Squares() {
		if v.rank(pawn) == 6 && v.rank(king) >= 6 && distance(king, pawn) == 1 {
			return true
		}
	}
	return false
}

func (v view) withOppositeBishops(pawns rules.Bitboard) int {
	switch count := pawns.Count(); {
	case count == 1:
		return bookDraw
	case count <= v.Pieces(v.them, rules.Pawn).Count()+1:
		return drawish
	}
	return FullScale
}

func distance(a, b rules.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

func abs(n int) int { return max(n, -n) }
