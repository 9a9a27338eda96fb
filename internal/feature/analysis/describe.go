package analysis

import (
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

func (d *document) describeGame() view.AnalysisGame {
	end := d.game.End()
	described := view.AnalysisGame{
		ID: d.place.gameID, Line: d.line, Plies: end.Ply(),
		White: d.playerName("White"), Black: d.playerName("Black"),
		Bottom: d.bottom(), CanUndo: len(d.past) > 0, CanRedo: len(d.future) > 0,
	}
	if result := d.game.Result(); result != "*" {
		described.Result, described.Reason = result, d.reason(d.history(end))
	}
	return described
}

func (d *document) playerName(tag string) string {
	name := strings.TrimSpace(d.game.Tag(tag))
	if name == "?" {
		return ""
	}
	if d.you != "" {
		return strings.TrimPrefix(name, "Tabiya ")
	}
	return name
}

// bottom is the user's side, or in a bare position the side to move.
func (d *document) bottom() string {
	if d.you != "" {
		return d.you
	}
	if d.playerName("White") == "" && d.playerName("Black") == "" {
		return d.game.Start.Turn().String()
	}
	return rules.White.String()
}

// reason says how the game ended, where that is known.
func (d *document) reason(play *rules.Game) string {
	result, termination := d.game.Result(), strings.ToLower(d.game.Tag("Termination"))
	switch {
	case strings.Contains(termination, "time forfeit"), strings.Contains(termination, "on time"):
		return "time"
	case play.Result() == result:
		return play.Ending().String()
	case result != "1/2-1/2" && (d.played || strings.Contains(termination, "resign")):
		return "resigned"
	}
	return ""
}

func (d *document) describeNode() view.AnalysisNode {
	node := d.current
	position, last := d.positionAt(node)
	described := view.AnalysisNode{
		ID: d.handle(node), Ply: node.Ply(), MainLine: node.OnMainLine(), Board: view.NewBoard(position, last),
		Opening: d.openingAt(node), Comment: node.Text(), Arrows: arrowsOf(node), CanForward: node.Next() != nil,
	}
	// A game that goes on was not ended by a draw that nobody claimed.
	if play := d.history(node); play.Ending() != rules.NoEnding && !described.CanForward {
		described.Result, described.Ending = play.Result(), play.Ending().String()
	}
	return described
}

func (d *document) openingAt(node *tree.Node) string {
	var moves []rules.Move
	for _, step := range node.Path() {
		if step.Move == rules.NoMove {
			break
		}
		moves = append(moves, step.Move)
	}
	return openings.Of(line.From(d.game.Start, moves...)).Name
}

func (d *document) describeMoves() *view.MoveList {
	list := &view.MoveList{Comment: d.game.Root.Text(), Moves: []view.ListedMove{}}
	d.listLine(list, d.game.Start, d.game.Root.Next(), 1, 0)
	return list
}

// listLine adds the moves from a node to the end of its line, each followed by its alternatives.
func (d *document) listLine(list *view.MoveList, position rules.Position, node *tree.Node, ply, depth int) {
	for ; node != nil; node, ply = node.Next(), ply+1 {
		opens := node.Parent().Next() != node
		list.Moves = append(list.Moves, view.ListedMove{
			Node: d.handle(node), Ply: ply, Number: position.MoveNumber(), Color: position.Turn().String(),
			SAN: position.SAN(node.Move), Depth: depth, Opens: opens,
			Signs: signsOf(node), Preface: wordsOf(node.Before()), Comment: wordsOf(node.Comment()),
		})
		for other := node.Sibling(); other != nil && !opens; other = other.Sibling() {
			d.listLine(list, position, other, ply, depth+1)
		}
		line.Play(&position, node.Move)
	}
}

// wordsOf returns a comment without its commands.
func wordsOf(comment string) string {
	if comment == "" {
		return ""
	}
	var holder tree.Node
	holder.SetComment(comment)
	return holder.Text()
}

// signsOf returns the marks that have a printed sign: those on the move, then those on the position.
func signsOf(node *tree.Node) string {
	var onMove, onPosition string
	for _, mark := range node.Marks() {
		switch sign := mark.String(); {
		case strings.HasPrefix(sign, "$"):
		case mark <= tree.Inaccuracy:
			onMove += sign
		default:
			onPosition += " " + sign
		}
	}
	return onMove + onPosition
}
