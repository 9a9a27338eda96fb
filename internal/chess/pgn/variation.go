package pgn

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// branch is the main line or a variation while it is being read.
type branch struct {
	node             *tree.Node // the last move, or where the branch starts
	position, before rules.Position
	comment          []byte // gathered since the last move
	hasMove          bool
	bracketed        bool // it is only words, which keep their brackets
	line             int  // where its bracket opens
}

func (r *Reader) current() *branch { return &r.branches[len(r.branches)-1] }

func (r *Reader) depth() int { return len(r.branches) - 1 + r.ignored }

func (r *Reader) openVariation() {
	if r.depth() == maxNesting {
		r.refuse(TooLarge, r.line, text.New("pgn.too-deep", "most", maxNesting))
	}
	outer := r.current()
	if r.skipping() {
		r.ignored++
		r.keep(1)
		return
	}
	inner := branch{node: outer.node.Parent(), position: outer.before, line: r.line}
	if r.broken = !outer.hasMove || r.prose != ""; r.broken && r.prose == "" {
		r.warn("pgn.lone-variation")
	}
	r.branches, r.careful, r.afterNumber = append(r.branches, inner), true, false
	if r.broken {
		r.keep(1)
		r.current().bracketed = true
	} else {
		r.take(1)
	}
}

func (r *Reader) closeVariation() {
	switch {
	case r.ignored > 0:
		r.ignored--
		r.keep(1)
	case len(r.branches) > 1 && r.current().bracketed:
		r.keep(1)
		r.leaveBranch()
	case len(r.branches) > 1:
		r.excuseProse()
		r.leaveBranch()
		r.take(1)
	case r.prose != "":
		r.keep(1)
	default:
		if !r.afterNumber { // as in "1) e4"
			r.warn("pgn.stray-bracket", "bracket", ")")
		}
		r.take(1)
	}
}

func (r *Reader) leaveBranch() {
	inner := r.current()
	r.branches, r.broken, r.afterNumber = r.branches[:len(r.branches)-1], false, false
	if inner.hasMove {
		inner.keepComment()
	} else {
		r.current().comment = appendComment(r.current().comment, inner.comment)
	}
}

// continued returns the outer line if the variation that begins here goes on from that line's last
// move and does not replace it. Its number decides, or without one, that it cannot replace it.
func (r *Reader) continued(cannotReplace bool) *branch {
	if len(r.branches) == 1 || r.current().hasMove {
		return nil
	}
	outer := &r.branches[len(r.branches)-2]
	continues := cannotReplace
	if r.afterNumber {
		digits := bytes.TrimRight(r.number, ".…")
		dots := string(r.number[len(digits):])
		number, _ := strconv.Atoi(string(digits))
		forBlack := len(dots) > 1
		continues = (number == outer.position.MoveNumber() || len(digits) == 0) && forBlack == (outer.position.Turn() == rules.Black)
	}
	if continues {
		return outer
	}
	return nil
}

func (b *branch) keepComment() {
	if len(b.comment) > 0 {
		b.node.SetComment(b.takeComment())
	}
}

// takeComment gives the comment as it will read back once it is written.
func (b *branch) takeComment() string {
	comment := strings.ReplaceAll(string(b.comment), "}", ")")
	b.comment = b.comment[:0]
	return comment
}
