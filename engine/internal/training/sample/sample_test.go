package sample

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestAMemberIsItsParentWithItsChanges(t *testing.T) {
	parent := testfiles.Position(t, "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6 0 1")
	family := NewFamily(&parent)
	for n, move := range []string{"O-O", "exd6", "bxa8=Q+", "Kf1"} {
		child := parent.After(testfiles.Moves(t, parent, move)[0])
		if !family.Add(&parent, &child, -321) || family.Size() != n+1 {
			t.Fatalf("%s was not added", move)
		}
		var board [64]rules.Piece
		for placed := range family.Parent() {
			board[placed.Square] = placed.Piece
		}
		member := family.Member(n)
		for i := range member.ChangeCount() {
			if change := member.Change(i); change.Removed {
				board[change.Square] = rules.NoPiece
			} else {
				board[change.Square] = change.Piece
			}
		}
		for square, piece := range board {
			if piece != child.PieceAt(rules.Square(square)) || member.Centipawns() != -321 || member.Mover() != rules.Black {
				t.Fatalf("after %s, %s holds %s in %v", move, rules.Square(square), piece, member)
			}
		}
	}
	crossed := parent.After(testfiles.Moves(t, parent, "O-O-O")[0])
	if family.Add(&parent, &crossed, 0) || family.Size() != 4 {
		t.Error("a king that has crossed the middle was added")
	}
}
