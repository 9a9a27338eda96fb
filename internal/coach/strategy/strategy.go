// Package strategy measures what lasts in a position, such as the king's cover or a passed pawn. It
// does not search and has no words.
package strategy

import "github.com/tabiya-chess/tabiya/rules"

// Feature is one thing that a side has or lacks.
type Feature int

// The features. The comments say what the squares of a [Change] hold.
const (
	Castling    Feature = iota // lost: the king
	Shelter                    // lost: the king, and the square ahead of it on the file that opens
	SoundPawns                 // lost: a pawn that is isolated, or two that are doubled
	BishopPair                 // lost: none
	Scope                      // lost: the piece that has fewer squares
	KingAttack                 // gained: two attackers, and the king that they close in on
	PassedPawn                 // gained: the pawn
	Development                // gained: a piece of the other side that is still at home
	Centre                     // gained: a pawn in the centre
	Outpost                    // gained: the knight
	OpenFile                   // gained: the rook
	SeventhRank                // gained: the rook
	Activity                   // gained: the piece that has more squares
	ActiveKing                 // gained: the king
)

// Change is a feature that has turned against a side: one that it has lost, or that the other has gained.
type Change struct {
	Feature Feature
	Weight  int            // roughly in centipawns
	Squares []rules.Square // on the later board
}

// Course is two boards of one line of play, seen by the side that a change would go against.
type Course struct {
	From, To *rules.Position
	Side     rules.Color
	// Follow returns where a piece of the first board stands on the second, or NoSquare.
	Follow func(rules.Square) rules.Square
}

// measure is a side's worth in one feature, with the squares that show it has turned.
type measure struct {
	worth   func(p *rules.Position, side rules.Color) int
	witness func(Course) []rules.Square
}

var measures = [...]measure{
	Castling:    {castling, Course.uncastledKing},
	Shelter:     {shelter, Course.openedFile},
	SoundPawns:  {soundPawns, Course.weakPawns},
	BishopPair:  {bishopPair, Course.lostPair},
	Scope:       {mobility, Course.shutIn},
	KingAttack:  {kingAttack, Course.kingAttackers},
	PassedPawn:  {passedPawns, Course.passedPawn},
	Development: {development, Course.undeveloped},
	Centre:      {centre, Course.centrePawn},
	Outpost:     placed(28, outposts),
	OpenFile:    placed(24, rooksOnOpenFiles),
	SeventhRank: placed(36, rooksOnSeventh),
	Activity:    {mobility, Course.activated},
	ActiveKing:  {kingActivity, Course.activeKing},
}

// Balance returns by how much a side leads in a feature.
func (f Feature) Balance(p *rules.Position, side rules.Color) int {
	return measures[f].worth(p, side) - measures[f].worth(p, side.Other())
}

// Change returns how a feature has turned against the side, if it has and the board shows where.
func (c Course) Change(f Feature) (Change, bool) {
	weight := f.Balance(c.From, c.Side) - f.Balance(c.To, c.Side)
	if weight <= 0 {
		return Change{}, false
	}
	squares := measures[f].witness(c)
	return Change{f, weight, squares}, squares != nil
}

// Changes returns all that has turned against the side.
func (c Course) Changes() (changes []Change) {
	for f := range measures {
		if change, ok := c.Change(Feature(f)); ok {
			changes = append(changes, change)
		}
	}
	return changes
}

// placed measures pieces that stand well.
func placed(each int, pieces func(*rules.Position, rules.Color) rules.Bitboard) measure {
	return measure{
		func(p *rules.Position, side rules.Color) int { return each * pieces(p, side).Count() },
		func(c Course) []rules.Square {
			return firstOf(pieces(c.To, c.Side.Other()) &^ c.followAll(pieces(c.From, c.Side.Other())))
		},
	}
}

func (c Course) followAll(pieces rules.Bitboard) (now rules.Bitboard) {
	for at := range pieces.Squares() {
		now |= c.Follow(at).Bitboard()
	}
	return now
}

func firstOf(squares rules.Bitboard) []rules.Square {
	if squares == 0 {
		return nil
	}
	return []rules.Square{squares.First()}
}

// Pieces counts both sides' pieces other than kings and pawns.
func Pieces(p *rules.Position) int { return (p.Occupied() &^ p.ByKind(rules.Pawn)).Count() - 2 }

// IsOpening reports whether the game is young and the board nearly full.
func IsOpening(p *rules.Position) bool { return p.MoveNumber() <= 12 && Pieces(p) >= 10 }

// IsEnding reports whether few pieces are left.
func IsEnding(p *rules.Position) bool { return Pieces(p) <= 6 }

// Phase is a part of a game. It is stored.
type Phase int

// The phases.
const (
	Opening Phase = iota
	Middlegame
	Endgame
)

// At returns the phase at a game's next position. No game goes back to an earlier one.
func (last Phase) At(p *rules.Position) Phase {
	switch {
	case IsEnding(p):
		return Endgame
	case !IsOpening(p):
		return max(last, Middlegame)
	}
	return last
}

// Rank returns a square's rank as a side sees it, from 0 to 7.
func Rank(at rules.Square, side rules.Color) int { return at.Rank() ^ 7*int(side) }

func file(index int) rules.Bitboard {
	if index < 0 || index > 7 {
		return 0
	}
	return 0x0101010101010101 << index
}

func besideFile(index int) rules.Bitboard { return file(index-1) | file(index+1) }

// ahead returns the ranks in front of a square.
func ahead(at rules.Square, side rules.Color) rules.Bitboard {
	if side == rules.White {
		return ^rules.Bitboard(0) << (8 * (at.Rank() + 1))
	}
	return ^rules.Bitboard(0) >> (8 * (8 - at.Rank()))
}

// Distance returns how many moves a king needs between two squares.
func Distance(a, b rules.Square) int {
	return max(a.File()-b.File(), b.File()-a.File(), a.Rank()-b.Rank(), b.Rank()-a.Rank())
}
