package tree

import (
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// Node is a move and the position it leads to. Its first child continues its line, and the other
// children are variations.
type Node struct {
	// Move is [rules.NoMove] at the root and for a null move.
	Move rules.Move

	id                           int32
	parent, first, last, sibling *Node
	notes                        *notes
}

// ID names the node within its game, whatever is edited later. The root's is 0.
func (n *Node) ID() int { return int(n.id) }

// Parent returns the node before this one, or nil at the root.
func (n *Node) Parent() *Node { return n.parent }

// Next returns the node that continues this line, or nil at its end.
func (n *Node) Next() *Node { return n.first }

// Sibling returns the next alternative to this move, or nil.
func (n *Node) Sibling() *Node { return n.sibling }

// Children returns the continuation and then the variations, in a new slice.
func (n *Node) Children() []*Node {
	var children []*Node
	for child := n.first; child != nil; child = child.sibling {
		children = append(children, child)
	}
	return children
}

// Ply returns the number of half-moves from the root.
func (n *Node) Ply() int {
	ply := 0
	for ; n.parent != nil; n = n.parent {
		ply++
	}
	return ply
}

// Path returns the nodes from the first move up to this one.
func (n *Node) Path() []*Node {
	path := make([]*Node, n.Ply())
	for i := len(path) - 1; i >= 0; i-- {
		path[i], n = n, n.parent
	}
	return path
}

// OnMainLine reports whether the node belongs to the game as it was played.
func (n *Node) OnMainLine() bool { return n.branch() == nil }

// branch returns the first move of the innermost variation that holds the node, or nil.
func (n *Node) branch() *Node {
	for ; n.parent != nil; n = n.parent {
		if n.parent.first != n {
			return n
		}
	}
	return nil
}

// following returns the next node in depth-first order, or nil.
func (n *Node) following() *Node {
	if n.first != nil {
		return n.first
	}
	for ; n != nil; n = n.parent {
		if n.sibling != nil {
			return n.sibling
		}
	}
	return nil
}

// Promote swaps the variation that holds the node with the line it branches from. It reports false
// on the main line.
func (n *Node) Promote() bool {
	branch := n.branch()
	if branch == nil {
		return false
	}
	branch.parent.setChildren(slices.Insert(branch.otherChildren(), 0, branch))
	return true
}

// MakeMainLine promotes the node until it is on the main line.
func (n *Node) MakeMainLine() {
	for promoted := true; promoted; {
		promoted = n.Promote()
	}
}

// Delete removes the node and all that follows it, and the first variation takes its place. The
// node keeps its parent, to step back to. Deleting the root removes every move.
func (n *Node) Delete() {
	if n.parent == nil {
		n.setChildren(nil)
		return
	}
	n.parent.setChildren(n.otherChildren())
	n.sibling = nil
}

func (n *Node) otherChildren() []*Node {
	return slices.DeleteFunc(n.parent.Children(), func(child *Node) bool { return child == n })
}

func (n *Node) setChildren(children []*Node) {
	n.first, n.last = nil, nil
	for _, child := range slices.Backward(children) {
		child.sibling, n.first = n.first, child
		if n.last == nil {
			n.last = child
		}
	}
}
