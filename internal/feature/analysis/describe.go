package analysis

import (
	"cmp"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

func (d *document) describeGame() Game {
	described := Game{
		ID: d.place.gameID, Line: d.line, Plies: d.game.End().Ply(), White: d.title(term.White, "White"), Black: d.title(term.Black, "Black"),
		Bottom: cmp.Or(d.own.Side, term.White), CanUndo: len(d.past) > 0, CanRedo: len(d.future) > 0,
		Details: d.details(), Live: d.place.live != "", Played: d.played && d.place.original,
	}
	if d.own.Side == "" && described.White == nil && described.Black == nil {
		described.Bottom = term.SideOf(d.game.Start.Turn())
	}
	if result := term.Result(d.game.Result()); result != term.Unfinished {
		described.Result, described.Reason = result, d.reason(result)
	}
	return described
}

func (d *document) title(side term.Side, tag string) *text.Message {
	switch name := strings.TrimSpace(d.game.Tag(tag)); {
	case d.own.Side == side.Other() && d.own.Opponent.Level+d.own.Opponent.Rating > 0 && strings.HasPrefix(name, "Tabiya "):
		return new(d.own.Opponent.Title())
	case name == "" || name == "?":
		return nil
	default:
		return new(text.Verbatim(name))
	}
}

// reason says how the game ended, where that is known.
func (d *document) reason(result term.Result) term.Ending {
	switch play, termination := d.game.Line().Game(), strings.ToLower(d.game.Tag("Termination")); {
	case strings.Contains(termination, "time forfeit"), strings.Contains(termination, "on time"):
		return term.OutOfTime
	case play.Result() == string(result):
		return term.EndingOf(play.Ending())
	case result != term.Drawn && (d.played || strings.Contains(termination, "resign")):
		return term.Resigned
	}
	return ""
}

func (d *document) describeNode() Node {
	node, played := d.current, d.game.LineTo(d.current)
	described := Node{
		ID: d.handle(node), Ply: node.Ply(), MainLine: node.OnMainLine(), Board: view.BoardAfter(played),
		Opening: openings.Of(played).Name, Comment: node.Text(), Signs: signsOn(node), Arrows: arrowsOf(node), CanForward: node.Next() != nil,
	}
	// A game that goes on was not ended by a draw that nobody claimed.
	if play := played.Game(); play.Ending() != rules.NoEnding && !described.CanForward {
		described.Result, described.Ending = term.Result(play.Result()), term.EndingOf(play.Ending())
	}
	return described
}

func (d *document) describeMoves() *MoveList {
	list := &MoveList{Comment: d.game.Root.Text(), Moves: []ListedMove{}}
	d.listLine(list, d.game.Start, d.game.Root.Next(), 1, 0)
	return list
}

// listLine adds the moves from a node to the end of its line, each followed by its alternatives.
func (d *document) listLine(list *MoveList, position rules.Position, node *tree.Node, ply, depth int) {
	for ; node != nil; node, ply = node.Next(), ply+1 {
		opens := node.Parent().Next() != node
		list.Moves = append(list.Moves, ListedMove{
			Node: d.handle(node), Ply: ply, Number: position.MoveNumber(), Color: term.SideOf(position.Turn()),
			SAN: position.SAN(node.Move), Depth: depth, Opens: opens,
			Signs: signsOf(node), Preface: wordsOf(node.Before()), Comment: wordsOf(node.Comment()), ClockMillis: clockOf(node),
		})
		for other := node.Sibling(); other != nil && !opens; other = other.Sibling() {
			d.listLine(list, position, other, ply, depth+1)
		}
		line.Play(&position, node.Move)
	}
}

func clockOf(node *tree.Node) *int64 {
	if left, known := node.Clock(); known {
		return new(left.Milliseconds())
	}
	return nil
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
