// Package tree holds a game as annotators see it: tags, and moves with variations, comments and marks.
package tree

import (
	"iter"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// Tag is one fact about a game, such as White or Date.
type Tag struct{ Name, Value string }

// Game is a tree of moves from a start position. Make one with [New], and copy it with [Game.Clone].
type Game struct {
	Tags  []Tag
	Start rules.Position
	// Root stands for the start position. It has no move, and its comment opens the game.
	Root *Node

	block  []Node // nodes are allocated in blocks, as imports make millions
	lastID int32
}

// New returns a game with no tags and no moves.
func New(start rules.Position) *Game {
	g := new(Game)
	g.Reset(start)
	return g
}

// Reset empties the game and reuses its memory, so none of its nodes or tags may be used again.
func (g *Game) Reset(start rules.Position) {
	clear(g.block)
	g.Tags, g.Start, g.block, g.lastID = g.Tags[:0], start, g.block[:0], -1
	g.Root = g.newNode()
}

func (g *Game) newNode() *Node {
	const smallestBlock, largestBlock = 42, 4096
	if len(g.block) == cap(g.block) {
		g.block = make([]Node, 0, min(max(smallestBlock, int(g.lastID)), largestBlock))
	}
	g.block = g.block[:len(g.block)+1]
	n := &g.block[len(g.block)-1]
	g.lastID++
	n.id = g.lastID
	return n
}

// Tag returns a tag's value, or "".
func (g *Game) Tag(name string) string {
	for _, tag := range g.Tags {
		if tag.Name == name {
			return tag.Value
		}
	}
	return ""
}

// SetTag replaces or adds a tag.
func (g *Game) SetTag(name, value string) {
	for i := range g.Tags {
		if g.Tags[i].Name == name {
			g.Tags[i].Value = value
			return
		}
	}
	g.Tags = append(g.Tags, Tag{name, value})
}

// Result returns the Result tag as "1-0", "0-1", "1/2-1/2" or "*".
func (g *Game) Result() string {
	if result := g.Tag("Result"); result == "1-0" || result == "0-1" || result == "1/2-1/2" {
		return result
	}
	return "*"
}

// Add returns the child of parent with this move, and appends one if there is none.
func (g *Game) Add(parent *Node, m rules.Move) *Node {
	for child := parent.first; child != nil; child = child.sibling {
		if child.Move == m {
			return child
		}
	}
	return g.Append(parent, m)
}

// Append gives parent a new last child. The move must be legal there; [rules.NoMove] is the null move.
func (g *Game) Append(parent *Node, m rules.Move) *Node {
	n := g.newNode()
	n.Move, n.parent = m, parent
	if parent.first == nil {
		parent.first = n
	} else {
		parent.last.sibling = n
	}
	parent.last = n
	return n
}

// MainLine returns the nodes of the game as it was played, without the root.
func (g *Game) MainLine() []*Node { return g.End().Path() }

// Moves returns the moves of the main line.
func (g *Game) Moves() []rules.Move {
	moves := make([]rules.Move, 0, g.lastID)
	for n := g.Root.first; n != nil; n = n.first {
		moves = append(moves, n.Move)
	}
	return moves
}

// End returns the last node of the main line, which is the root if there are no moves.
func (g *Game) End() *Node {
	n := g.Root
	for n.first != nil {
		n = n.first
	}
	return n
}

// PositionAt returns the position after a node's move.
func (g *Game) PositionAt(n *Node) rules.Position {
	return g.LineTo(n).Position()
}

// Line returns the main line.
func (g *Game) Line() line.Line { return line.From(g.Start, g.Moves()...) }

// LineTo returns the moves that lead to a node.
func (g *Game) LineTo(n *Node) line.Line {
	moves := make([]rules.Move, n.Ply())
	for i := len(moves) - 1; i >= 0; i-- {
		moves[i], n = n.Move, n.parent
	}
	return line.From(g.Start, moves...)
}

// Nodes yields every node from the root on, each before its children.
func (g *Game) Nodes() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for n := g.Root; n != nil && yield(n); {
			n = n.following()
		}
	}
}

// Find returns the node with an ID, or nil if the game has none.
func (g *Game) Find(id int) *Node {
	for n := range g.Nodes() {
		if n.ID() == id {
			return n
		}
	}
	return nil
}

// Clone returns a copy that shares nothing with the game and has the same IDs.
func (g *Game) Clone() *Game {
	clone := New(g.Start)
	clone.Tags = slices.Clone(g.Tags)
	copies := map[*Node]*Node{}
	for n := range g.Nodes() {
		twin := clone.Root
		if n != g.Root {
			twin = clone.Append(copies[n.parent], n.Move)
		}
		twin.id, copies[n] = n.id, twin
		if n.notes != nil {
			twin.notes = &notes{n.notes.comment, n.notes.before, slices.Clone(n.notes.marks)}
		}
	}
	clone.lastID = g.lastID
	return clone
}
