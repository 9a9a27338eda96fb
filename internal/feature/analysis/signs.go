package analysis

import (
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// A move has at most one sign of each group: one for itself, and one for the position that it leaves.
var (
	moveSigns     = []string{"!", "?", "!!", "??", "!?", "?!"}
	positionSigns = []string{"+-", "±", "⩲", "=", "∞", "⩱", "∓", "-+", "+--", "--+"}
)

// ToggleSign gives a move a sign in place of any other of its group, or removes it if it is there.
func (b *Board) ToggleSign(handle int64, sign string) Reply {
	return b.atNode(handle, func(node *tree.Node, reply *Reply) {
		group := moveSigns
		if !slices.Contains(group, sign) {
			group = positionSigns
		}
		if node.Parent() == nil || !slices.Contains(group, sign) {
			reply.Refusal = view.Refuse(view.RefusedUnavailable)
			return
		}
		b.edit(reply, func() {
			had := slices.Contains(signsOn(node), sign)
			marks := slices.DeleteFunc(slices.Clone(node.Marks()), func(mark tree.Mark) bool { return slices.Contains(group, mark.String()) })
			for written, mark := range tree.Signs() {
				if written == sign && !had {
					marks = append(marks, mark)
				}
			}
			slices.Sort(marks)
			node.SetMarks(marks)
		})
	})
}

// signsOn returns the marks that have a printed sign.
func signsOn(node *tree.Node) []string {
	signs := []string{}
	for _, mark := range node.Marks() {
		if sign := mark.String(); !strings.HasPrefix(sign, "$") {
			signs = append(signs, sign)
		}
	}
	return signs
}

// signsOf writes the signs on a move, and then those on the position.
func signsOf(node *tree.Node) string {
	var onMove, onPosition string
	for _, sign := range signsOn(node) {
		if slices.Contains(moveSigns, sign) {
			onMove += sign
		} else {
			onPosition += " " + sign
		}
	}
	return onMove + onPosition
}
