package analysis

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// Arrows and rings are kept as other programs keep them: [%cal Ge2e4,Rd1h5] and [%csl Gf7].
const (
	arrowCommand = "cal"
	ringCommand  = "csl"
)

var arrowKinds = map[byte]view.ArrowKind{'G': view.DrawnArrow, 'R': view.ThreatArrow, 'B': view.BestArrow, 'Y': view.YellowArrow}

func isSquare(name string) bool {
	square, ok := rules.ParseSquare(name)
	return ok && square.String() == name
}

func shapes(node *tree.Node, command string) []string {
	operand, _ := node.Command(command)
	return strings.FieldsFunc(operand, func(letter rune) bool { return letter == ',' || unicode.IsSpace(letter) })
}

func arrowsOf(node *tree.Node) []view.Arrow {
	arrows := []view.Arrow{}
	for _, shape := range slices.Concat(shapes(node, arrowCommand), shapes(node, ringCommand)) {
		if len(shape) != len("Ge2e4") && len(shape) != len("Gf7") {
			continue
		}
		if from, to := shape[1:3], shape[len(shape)-2:]; isSquare(from) && isSquare(to) {
			arrows = append(arrows, view.Arrow{From: from, To: to, Kind: cmp.Or(arrowKinds[shape[0]], view.DrawnArrow)})
		}
	}
	return arrows
}

// ToggleArrow draws an arrow or a ring on a node's position. One that is there in another colour
// gets this one, and one that has it already is removed.
func (b *Board) ToggleArrow(handle int64, arrow view.Arrow) Reply {
	return b.atNode(handle, func(node *tree.Node, reply *Reply) {
		for letter, kind := range arrowKinds {
			if kind == arrow.Kind && isSquare(arrow.From) && isSquare(arrow.To) {
				b.edit(reply, func() { toggleArrow(node, arrow, letter) })
				return
			}
		}
		reply.Refusal = view.Refuse(view.RefusedUnavailable)
	})
}

func toggleArrow(node *tree.Node, arrow view.Arrow, letter byte) {
	command, squares := arrowCommand, arrow.From+arrow.To
	if arrow.From == arrow.To {
		command, squares = ringCommand, arrow.From
	}
	kept := slices.DeleteFunc(shapes(node, command), func(shape string) bool { return shape[1:] == squares })
	if !slices.Contains(arrowsOf(node), arrow) {
		kept = append(kept, string(letter)+squares)
	}
	node.SetCommand(command, strings.Join(kept, ","))
}

// ClearArrows removes the arrows and rings of a node's position.
func (b *Board) ClearArrows(handle int64) Reply {
	return b.atNode(handle, func(node *tree.Node, reply *Reply) {
		if len(arrowsOf(node)) > 0 {
			b.edit(reply, func() {
				node.SetCommand(arrowCommand, "")
				node.SetCommand(ringCommand, "")
			})
		}
	})
}
