package analysis

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// longestComment keeps a game far below the size at which the PGN reader refuses it.
const longestComment = 20_000

// edit makes a change that can be undone, and saves it.
func (b *Board) edit(reply *view.AnalysisReply, change func()) {
	b.doc.remember()
	b.doc.commenting = nil
	b.amend(reply, change)
}

// amend makes a change that is undone together with the last.
func (b *Board) amend(reply *view.AnalysisReply, change func()) {
	before := key{b.doc.place.gameID, b.doc.line}
	change()
	reply.Copied = b.doc.settle()
	if b.doc.line != before.line && !reply.Copied {
		b.config.Reviews.abandon(before)
	}
	b.save(b.doc)
	reply.List = b.doc.describeMoves()
}

// Move plays a move from the position on the board, and adds it to the game if it is new.
func (b *Board) Move(input view.MoveInput) view.AnalysisReply {
	return b.command(func(reply *view.AnalysisReply) {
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

// AddLine adds moves in UCI notation after a node, and goes to the first of them.
func (b *Board) AddLine(handle int64, written []string) view.AnalysisReply {
	return b.atNode(handle, func(node *tree.Node, reply *view.AnalysisReply) {
		d := b.doc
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
func (b *Board) Promote(toMainLine bool) view.AnalysisReply {
	return b.command(func(reply *view.AnalysisReply) {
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
func (b *Board) Delete() view.AnalysisReply {
	return b.command(func(reply *view.AnalysisReply) {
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
func (b *Board) Comment(handle int64, text string) view.AnalysisReply {
	return b.atNode(handle, func(node *tree.Node, reply *view.AnalysisReply) {
		text := plainWords.Replace(strings.Join(strings.Fields(text), " "))
		change := func() { node.SetText(text) }
		switch {
		case text == node.Text():
		case utf8.RuneCountInString(text) > max(longestComment, utf8.RuneCountInString(node.Text())):
			reply.Refusal = view.Refuse(view.RefusedUnavailable)
			reply.Refusal.Message = fmt.Sprintf("A comment can have at most %d characters.", longestComment)
		case b.doc.commenting == node:
			b.amend(reply, change)
		default:
			b.edit(reply, change)
			b.doc.commenting = node
		}
	})
}

// ToggleArrow draws an arrow on a node's position, or a ring if from is to, or removes one that is there.
func (b *Board) ToggleArrow(handle int64, from, to string) view.AnalysisReply {
	return b.atNode(handle, func(node *tree.Node, reply *view.AnalysisReply) {
		if !isSquare(from) || !isSquare(to) {
			reply.Refusal = view.Refuse(view.RefusedUnavailable)
			return
		}
		b.edit(reply, func() { toggleArrow(node, from, to) })
	})
}

// Undo takes back the last edit. If that edit added a game to the library, the game goes again.
func (b *Board) Undo() view.AnalysisReply {
	return b.command(func(reply *view.AnalysisReply) {
		left := b.doc.place
		b.travel(reply, &b.doc.past, &b.doc.future)
		if b.doc.place != left {
			b.discard(left)
		}
	})
}

// Redo makes the edit that was last undone again.
func (b *Board) Redo() view.AnalysisReply {
	return b.command(func(reply *view.AnalysisReply) { b.travel(reply, &b.doc.future, &b.doc.past) })
}

func (b *Board) travel(reply *view.AnalysisReply, from, to *[]version) {
	if len(*from) == 0 {
		reply.Refusal = view.Refuse(view.RefusedUnavailable)
		return
	}
	before := b.doc.version
	b.doc.travel(from, to)
	if b.doc.line != before.line && !before.place.original {
		b.config.Reviews.abandon(key{before.place.gameID, before.line})
	}
	b.save(b.doc)
	reply.List = b.doc.describeMoves()
}
