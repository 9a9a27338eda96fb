package analysis

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// longestComment keeps a game far below the size at which the PGN reader refuses it.
const longestComment = 20_000

// edit makes a change that can be undone, and saves it.
func (b *Board) edit(reply *Reply, change func()) {
	b.doc.remember()
	b.doc.commenting = nil
	b.amend(reply, change)
}

// amend makes a change that is undone together with the last.
func (b *Board) amend(reply *Reply, change func()) {
	change()
	reply.Copied = b.doc.settle()
	b.saveEdit()
	reply.List = b.doc.describeMoves()
}

// Move plays a move from the position on the board, and adds it to the game if it is new.
func (b *Board) Move(input view.MoveInput) Reply {
	return b.command(func(reply *Reply) {
		d := b.doc
		move, refusal := input.Resolve(d.game.PositionAt(d.current))
		if reply.Refusal = refusal; refusal != nil {
			return
		}
		if known := d.after(d.current, move); known != nil {
			d.current = known
			return
		}
		b.edit(reply, func() { d.current = d.extend(d.current, move) })
	})
}

// AddLine adds moves in UCI notation after a node, or instead of its move, and goes to the first of them.
func (b *Board) AddLine(handle int64, instead bool, written []string) Reply {
	return b.atNode(handle, func(node *tree.Node, reply *Reply) {
		d := b.doc
		if instead {
			node = cmp.Or(node.Parent(), node)
		}
		parsed, err := line.Parse(d.game.PositionAt(node), written)
		moves := parsed.Moves
		if err != nil {
			reply.Refusal = view.RefusalOf(err)
			return
		}
		end, rest := node, moves
		for len(rest) > 0 && d.after(end, rest[0]) != nil {
			end, rest = d.after(end, rest[0]), rest[1:]
		}
		if len(rest) > 0 {
			b.edit(reply, func() {
				for _, move := range rest {
					end = d.extend(end, move)
				}
			})
		}
		if len(moves) > 0 {
			d.current = d.after(node, moves[0])
		}
	})
}

// Promote puts the variation on the board in place of the line it branches from, or of the main line.
func (b *Board) Promote(toMainLine bool) Reply {
	return b.command(func(reply *Reply) {
		switch node := b.doc.current; {
		case node.OnMainLine():
			reply.Refusal = view.Refuse(view.RefusedUnavailable)
		case toMainLine:
			b.edit(reply, node.MakeMainLine)
		default:
			b.edit(reply, func() { node.Promote() })
		}
	})
}

// Delete removes the move that led to the position on the board, and all that follows it.
func (b *Board) Delete() Reply {
	return b.command(func(reply *Reply) {
		if b.doc.current.Parent() == nil {
			reply.Refusal = view.Refuse(view.RefusedUnavailable)
			return
		}
		b.edit(reply, b.doc.removeCurrent)
	})
}

// plainWords keeps typed text from ending a PGN comment or being read as a command in it.
var plainWords = strings.NewReplacer("{", "(", "}", ")", "[%", "[ %")

// Comment replaces the words of a node's comment. Its clock time and arrows stay.
func (b *Board) Comment(handle int64, typed string) Reply {
	return b.atNode(handle, func(node *tree.Node, reply *Reply) {
		words := plainWords.Replace(strings.Join(strings.Fields(typed), " "))
		change := func() { node.SetText(words) }
		switch {
		case words == node.Text():
		case utf8.RuneCountInString(words) > max(longestComment, utf8.RuneCountInString(node.Text())):
			reply.Refusal = view.RefusalOf(text.New("refusal.long-comment", "most", longestComment))
		case b.doc.commenting == node:
			b.amend(reply, change)
		default:
			b.edit(reply, change)
			b.doc.commenting = node
		}
	})
}

// Undo takes back the last edit. If that edit added a game to the library, the game goes again.
func (b *Board) Undo() Reply {
	return b.command(func(reply *Reply) {
		left := b.doc.place
		b.travel(reply, &b.doc.past, &b.doc.future)
		if b.doc.place != left {
			b.discard(left)
		}
	})
}

// Redo makes the edit that was last undone again.
func (b *Board) Redo() Reply {
	return b.command(func(reply *Reply) { b.travel(reply, &b.doc.future, &b.doc.past) })
}

func (b *Board) travel(reply *Reply, from, to *[]version) {
	if len(*from) == 0 {
		reply.Refusal = view.Refuse(view.RefusedUnavailable)
		return
	}
	before := b.doc.details()
	b.doc.travel(from, to)
	if b.saveEdit(); b.doc.details() != before {
		b.detailsChanged()
	}
	reply.List = b.doc.describeMoves()
}
