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
	green        = "G"
)

// arrowKinds has the colours that the board has besides green.
var arrowKinds = map[byte]view.ArrowKind{'R': view.ThreatArrow, 'B': view.BestArrow, 'Y': view.YellowArrow}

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

func toggleArrow(node *tree.Node, from, to string) {
	command, squares := arrowCommand, from+to
	if from == to {
		command, squares = ringCommand, from
	}
	old := shapes(node, command)
	kept := slices.DeleteFunc(slices.Clone(old), func(shape string) bool { return shape[1:] == squares })
	if len(kept) == len(old) {
		kept = append(kept, green+squares)
	}
	node.SetCommand(command, strings.Join(kept, ","))
}
