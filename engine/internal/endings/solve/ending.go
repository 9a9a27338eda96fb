package main

import (
	"github.com/tabiya-chess/tabiya/engine/internal/endings/table"
	"github.com/tabiya-chess/tabiya/rules"
)

// value is an outcome with the plies that it takes.
type value struct {
	outcome table.Outcome
	plies   uint8
}

// before returns the value for the side that moved here.
func (v value) before() value { return value{v.outcome.Reversed(), v.plies + 1} }

// beats prefers the quicker win and the slower loss.
func (v value) beats(other value) bool {
	if v.outcome != other.outcome {
		return v.outcome > other.outcome
	}
	return v.outcome == table.Win && v.plies < other.plies || v.outcome == table.Loss && v.plies > other.plies
}

// values holds every position of an ending, by the side to move and the index.
type values [2]struct {
	outcomes []table.Outcome
	plies    []uint8
}

func newValues(size int) (v values) {
	for turn := range v {
		v[turn].outcomes, v[turn].plies = make([]table.Outcome, size), make([]uint8, size)
	}
	return v
}

func (v *values) at(turn rules.Color, index int) value {
	return value{v[turn].outcomes[index], v[turn].plies[index]}
}

func (v *values) set(turn rules.Color, index int, to value) {
	v[turn].outcomes[index], v[turn].plies[index] = to.outcome, to.plies
}

// ending is one material, standardized, with no right to castle or to capture en passant.
type ending struct {
	men           table.Board
	mate, zeroing values
	mirrors       [64]int // by the first man's square, the bits of an index to flip
}

// fold mirrors an index so that the first man is on the queen's side, and without pawns in White's half.
func (e *ending) fold(index int) int { return index ^ e.mirrors[index>>(6*(e.men.Men-1))&63] }

func newEnding(men table.Board) *ending {
	e, all := &ending{men: men}, 1<<(6*men.Men)-1
	for s := range rules.NoSquare {
		e.mirrors[s] = s.File() / 4 * table.FileBits & all
		if !men.HasPawn() {
			e.mirrors[s] |= s.Rank() / 4 * table.RankBits & all
		}
	}
	e.mate, e.zeroing = newValues(all+1), newValues(all+1)
	return e
}

// library holds the endings solved so far.
type library [256]*ending

// mate returns the value of any board, with no outcome if it is not legal.
func (l *library) mate(b table.Board) value {
	if b.Men == 2 {
		if !b.LegalSquares(0).Has(b.Squares[0]) {
			return value{}
		}
		return value{outcome: table.Draw}
	}
	b.Standardize()
	e := l[b.Material()]
	return e.mate.at(b.Turn, e.fold(b.Index()))
}

// bestZeroing returns the value of the best capture or pawn move, with no outcome if there is none.
func (l *library) bestZeroing(b *table.Board, sides [2]rules.Bitboard) (best value) {
	consider := func(after value) {
		if after.outcome != 0 && after.before().beats(best) {
			best = after.before()
		}
	}
	occupied, theirs := sides[0]|sides[1], sides[b.Turn.Other()]
	for man, piece := range b.Pieces[:b.Men] {
		if piece.Color() != b.Turn {
			continue
		}
		from := b.Squares[man]
		targets := rules.Attacks(piece, from, occupied) & theirs
		if ahead := forward(b.Turn, from); piece.Kind() == rules.Pawn && !occupied.Has(ahead) {
			targets |= ahead.Bitboard()
			if from.Rank() == 1+5*int(b.Turn) && !occupied.Has(forward(b.Turn, ahead)) {
				consider(l.afterDoubleStep(play(b, man, piece, forward(b.Turn, ahead)), man))
			}
		}
		for to := range targets.Squares() {
			if piece.Kind() != rules.Pawn || to.Rank()%7 != 0 {
				consider(l.mate(play(b, man, piece, to)))
				continue
			}
			for kind := rules.Knight; kind <= rules.Queen; kind++ {
				consider(l.mate(play(b, man, rules.NewPiece(b.Turn, kind), to)))
			}
		}
	}
	return best
}

// afterDoubleStep returns the value of a board on which a pawn may be taken en passant.
func (l *library) afterDoubleStep(b table.Board, pawn int) value {
	plain, taker, skipped := l.mate(b), 1-pawn, forward(b.Turn, b.Squares[pawn])
	if plain.outcome == 0 || b.Pieces[taker] != rules.NewPiece(b.Turn, rules.Pawn) || !rules.Attacks(b.Pieces[taker], b.Squares[taker], 0).Has(skipped) {
		return plain
	}
	b.Squares[pawn] = skipped
	// With four men the capture is never the only legal move, so it can only add to the choice.
	if taken := l.mate(play(&b, taker, b.Pieces[taker], skipped)); taken.outcome != 0 && taken.before().beats(plain) {
		return taken.before()
	}
	return plain
}

func forward(side rules.Color, s rules.Square) rules.Square { return s + 8 - 16*rules.Square(side) }

// play moves a man, which arrives as the given piece and takes whatever is there.
func play(b *table.Board, man int, piece rules.Piece, to rules.Square) table.Board {
	after := table.Board{Turn: b.Turn.Other()}
	for i, s := range b.Squares[:b.Men] {
		if i == man {
			after.Add(piece, to)
		} else if s != to {
			after.Add(b.Pieces[i], s)
		}
	}
	return after
}
