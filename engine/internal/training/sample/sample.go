// Package sample is the file format of the evaluation network's training data.
package sample

import (
	"encoding/binary"
	"iter"

	"github.com/tabiya-chess/tabiya/rules"
)

// The most members of a family, and the most changes by which one differs from the parent.
const (
	FamilySize  = 8
	mostChanges = 6
)

const parentBytes, memberBytes = 8 + 16, 4 + 2*mostChanges

// Family is some labelled positions a few moves on from one parent, which has no label itself.
// Both the teacher and the trainer do most of their work once a family. A shard is a plain run of
// families. Bytes 0 to 7 are the parent's occupied squares, and 8 to 23 their pieces, two a byte.
// The members follow.
type Family [parentBytes + FamilySize*memberBytes]byte

// Member is one labelled position: two bytes of score, the side to move, the number of changes, and
// two bytes for each change.
type Member [memberBytes]byte

// Extension ends the name of a shard. It changes with the format, so that no shard is misread.
const Extension = ".families"

// Placement is a piece on a square.
type Placement struct {
	Piece  rules.Piece
	Square rules.Square
}

// Change is a placement that a member has and its parent lacks, or the other way round.
type Change struct {
	Placement
	Removed bool
}

// NewFamily returns a family with no members.
func NewFamily(parent *rules.Position) Family {
	var f Family
	binary.LittleEndian.PutUint64(f[:], uint64(parent.Occupied()))
	count := 0
	for square := range parent.Occupied().Squares() {
		f[8+count/2] |= byte(parent.PieceAt(square)) << (count % 2 * 4)
		count++
	}
	return f
}

// Parent yields the parent's pieces.
func (f *Family) Parent() iter.Seq[Placement] {
	return func(yield func(Placement) bool) {
		n := 0
		for square := range rules.Bitboard(binary.LittleEndian.Uint64(f[:])).Squares() {
			if !yield(Placement{rules.Piece(f[8+n>>1&15] >> (n & 1 * 4) & 15), square}) {
				return
			}
			n++
		}
	}
}

// Size returns the number of members.
func (f *Family) Size() int {
	size := 0
	for size < FamilySize && f.Member(size).ChangeCount() > 0 {
		size++
	}
	return size
}

// Member returns the nth member.
func (f *Family) Member(n int) *Member { return (*Member)(f[parentBytes+n*memberBytes:]) }

// Add adds a position with its score from the mover's side, and reports whether it fits. One whose
// king has crossed the middle does not, because the network then mirrors the whole board.
func (f *Family) Add(parent, p *rules.Position, centipawns int) bool {
	crossed := func(side rules.Color) bool { return (parent.King(side)^p.King(side))&4 != 0 }
	member := append(binary.LittleEndian.AppendUint16(make([]byte, 0, memberBytes), uint16(int16(centipawns))), byte(p.Turn()), 0)
	for square := range (parent.Occupied() | p.Occupied()).Squares() {
		was, is := parent.PieceAt(square), p.PieceAt(square)
		if was != is && was != rules.NoPiece {
			member = append(member, byte(was), byte(square)|128)
		}
		if was != is && is != rules.NoPiece {
			member = append(member, byte(is), byte(square))
		}
	}
	changes, size := (len(member)-4)/2, f.Size()
	if changes == 0 || changes > mostChanges || size == FamilySize || crossed(rules.White) || crossed(rules.Black) {
		return false
	}
	member[3] = byte(changes)
	copy(f.Member(size)[:], member)
	return true
}

// Centipawns returns the label, from the mover's side.
func (m *Member) Centipawns() int { return int(int16(binary.LittleEndian.Uint16(m[:]))) }

// Mover returns the side to move.
func (m *Member) Mover() rules.Color { return rules.Color(m[2]) }

// ChangeCount returns the number of changes.
func (m *Member) ChangeCount() int { return int(m[3]) }

// Change returns the nth change.
func (m *Member) Change(n int) Change {
	piece, square := m[4+2*n], m[5+2*n]
	return Change{Placement{rules.Piece(piece), rules.Square(square & 63)}, square >= 128}
}
