package lessons

import (
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// Goal is what a step asks for.
type Goal string

// The goals that take more than a look at the move.
const (
	Reach Goal = "reach" // bring a piece to the square in the fewest moves, while the opponent waits
	Named Goal = "named" // play the move that the sentence writes
	Mate  Goal = "mate"  // in as many moves as the answer has
	Best  Goal = "best"  // every other move is clearly worse
	Win   Goal = "win"   // by the exact tables
	Draw  Goal = "draw"  // likewise
	Take  Goal = "take"  // capture on the square
)

// change is a move with the positions round it.
type change struct {
	rules.Move
	before, after *rules.Position
}

func (c change) side() rules.Color { return c.before.Turn() }
func (c change) piece() rules.Kind { return c.before.PieceAt(c.From()).Kind() }
func (c change) taken() rules.Kind { return c.before.Captured(c.Move) }

// kinds has the other goals. A move that fails one gets the message "learn.miss." and its name.
var kinds = map[Goal]func(change) bool{
	"capture":   func(c change) bool { return c.taken() != rules.NoKind },
	"check":     func(c change) bool { return c.after.InCheck() },
	"flee":      func(c change) bool { return c.piece() == rules.King },
	"block":     func(c change) bool { return c.piece() != rules.King && c.taken() == rules.NoKind },
	"stalemate": func(c change) bool { return c.after.Ending() == rules.Stalemate },
	"castle":    func(c change) bool { return c.IsCastling() },
	"enPassant": func(c change) bool { return c.IsEnPassant() },
	"queen":     func(c change) bool { return c.Promotion() == rules.Queen },
	"profit":    func(c change) bool { return c.taken() != rules.NoKind && c.profit() == bestProfit(c.before) },
	"centre":    func(c change) bool { return c.piece() == rules.Pawn && isCentral(c.To()) && !isCentral(c.From()) },
	"develop":   change.develops,
	"tempo":     func(c change) bool { return c.develops() && c.attacks(rules.Queen) },
	"openFile": func(c change) bool {
		return c.piece() == rules.Rook && c.From().File() != c.To().File() && pawnsOn(c.after.ByKind(rules.Pawn), c.To().File()) == 0
	},
	"seventh":    func(c change) bool { return c.piece() == rules.Rook && advance(c.To(), c.side()) == 6 },
	"double":     func(c change) bool { return c.taken() != rules.NoKind && c.onlyPawnsTakeBack() },
	"takeBishop": func(c change) bool { return c.piece() == rules.Knight && c.taken() == rules.Bishop },
	"trade":      func(c change) bool { return c.taken() == c.piece() && c.piece() != rules.Pawn },
	"pawnMove":   func(c change) bool { return c.piece() == rules.Pawn },
	"shelter": func(c change) bool {
		return c.piece() == rules.Pawn && kingSquares(c.after, c.side()) > kingSquares(c.before, c.side())
	},
}

// fits reports whether a move is of the kind that the step asks for, good or not.
func (a *Attempt) fits(move rules.Move) bool {
	before := a.Played.Position()
	c := change{move, &before, new(before.After(move))}
	if a.Goal == Take {
		return c.taken() != rules.NoKind && move.To().String() == a.Square
	}
	kind := kinds[a.Goal]
	return kind == nil || kind(c)
}

func (c change) profit() int { return tactic.Exchange(c.before, c.Move) }

// bestProfit is the most material that a capture wins once the exchange on its square is over.
func bestProfit(p *rules.Position) (most int) {
	for _, move := range p.LegalMoves() {
		if p.Captured(move) != rules.NoKind {
			most = max(most, tactic.Exchange(p, move))
		}
	}
	return most
}

func (c change) develops() bool {
	isMinor, toEdge := c.piece() == rules.Knight || c.piece() == rules.Bishop, c.To().File() == 0 || c.To().File() == 7
	return isMinor && advance(c.From(), c.side()) == 0 && !toEdge
}

func (c change) attacks(kind rules.Kind) bool {
	return rules.Attacks(c.after.PieceAt(c.To()), c.To(), c.after.Occupied())&c.after.Pieces(c.side().Other(), kind) != 0
}

// onlyPawnsTakeBack reports whether the piece can be taken back, and only by doubling pawns.
func (c change) onlyPawnsTakeBack() (doubles bool) {
	foe := c.side().Other()
	for _, reply := range c.after.LegalMoves() {
		if reply.To() != c.To() {
			continue
		}
		if c.after.PieceAt(reply.From()).Kind() != rules.Pawn || pawnsOn(c.after.Pieces(foe, rules.Pawn), c.To().File()) == 0 {
			return false
		}
		doubles = true
	}
	return doubles
}

// kingSquares counts the empty squares round a king.
func kingSquares(p *rules.Position, side rules.Color) int {
	return (rules.Attacks(rules.NewPiece(side, rules.King), p.King(side), p.Occupied()) &^ p.Occupied()).Count()
}

func pawnsOn(pawns rules.Bitboard, file int) (count int) {
	for square := range pawns.Squares() {
		if square.File() == file {
			count++
		}
	}
	return count
}

func isCentral(s rules.Square) bool {
	return (s.File() == 3 || s.File() == 4) && (s.Rank() == 3 || s.Rank() == 4)
}

// advance is a square's rank as a side counts them, from 0.
func advance(s rules.Square, side rules.Color) int {
	if side == rules.Black {
		return 7 - s.Rank()
	}
	return s.Rank()
}
