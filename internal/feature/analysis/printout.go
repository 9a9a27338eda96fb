package analysis

import (
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	mostDiagrams = 60
	// diagramRequest is how annotators ask for a diagram in a comment.
	diagramRequest = "[#]"
)

// diagramMarks ask for a diagram, or mark a turning point.
var diagramMarks = []tree.Mark{201, 220, 221, tree.Brilliant, tree.Mistake, tree.Blunder}

// Printout is a game as it goes on paper.
type Printout struct {
	List MoveList `json:"list"`
	// Diagrams name their nodes as List does. That of the start position has 0.
	Diagrams []Diagram `json:"diagrams"`
	// The accuracies are empty if the game has no review.
	WhiteAccuracy string `json:"whiteAccuracy"`
	BlackAccuracy string `json:"blackAccuracy"`
	Opening       string `json:"opening"`
}

// Diagram is a position of a Printout.
type Diagram struct {
	Node   int64        `json:"node"`
	Board  view.Board   `json:"board"`
	Arrows []view.Arrow `json:"arrows"`
}

// Print chooses the diagrams of a game, which it may change: a set-up start, the end, the main
// line's turning points, and every position that has arrows or asks for one.
func Print(game *tree.Game) Printout {
	d := &document{version: version{game: game, current: game.End()}}
	printout := Printout{
		Diagrams: []Diagram{}, WhiteAccuracy: game.Tag("WhiteAccuracy"), BlackAccuracy: game.Tag("BlackAccuracy"), Opening: d.describeNode().Opening,
	}
	for node := range game.Nodes() {
		isMarked := slices.ContainsFunc(node.Marks(), func(mark tree.Mark) bool {
			return slices.Contains(diagramMarks, mark) && (mark > tree.Blunder || node.OnMainLine())
		})
		isWanted := isMarked || strings.Contains(node.Comment(), diagramRequest) || len(arrowsOf(node)) > 0
		if node == d.current || node == game.Root && game.Start != rules.Start() || isWanted && len(printout.Diagrams) < mostDiagrams {
			printout.Diagrams = append(printout.Diagrams, Diagram{d.handle(node), view.BoardAfter(game.LineTo(node)), arrowsOf(node)})
		}
		node.SetComment(strings.ReplaceAll(node.Comment(), diagramRequest, ""))
	}
	printout.List = *d.describeMoves()
	return printout
}
