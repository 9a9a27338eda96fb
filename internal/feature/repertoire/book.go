package repertoire

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/rules"
)

// book is one side's repertoire. Its chapters stay as they were written, and the spots join them by position.
type book struct {
	side     term.Side
	chapters []*chapter
	spots    map[line.Key]*spot
	// order has the spots as the chapters first reach them.
	order []*spot
}

type chapter struct {
	*tree.Game
	// id is 0 until it is stored.
	id      int64
	changed bool
	choices []*choice
}

// place is a node of a chapter.
type place struct {
	chapter *chapter
	node    *tree.Node
}

// spot is a position, by whatever order of moves.
type spot struct {
	key line.Key
	// mine is set where the repertoire's owner is to move.
	mine bool
	// ply is the fewest half-moves in which a chapter gets here.
	ply int
	// home is where its continuations are written.
	home    place
	choices []*choice
}

// choice is a move from a spot, with every place where it stands.
type choice struct {
	move   rules.Move
	to     *spot
	places []place
}

func newBook(side term.Side, chapters []*chapter) *book {
	b := &book{side: side, chapters: chapters}
	b.index()
	return b
}

func (b *book) index() {
	b.spots, b.order = map[line.Key]*spot{}, nil
	for _, c := range b.chapters {
		c.choices = nil
		b.indexFrom(b.reach(&c.Start, place{c, c.Root}), c.Start, place{c, c.Root})
	}
}

func (b *book) indexFrom(from *spot, position rules.Position, at place) {
	for node := at.node.Next(); node != nil; node = node.Sibling() {
		if isMeant(from, node) {
			after, next := position.After(node.Move), place{at.chapter, node}
			b.indexFrom(b.link(from, &after, next).to, after, next)
		}
	}
}

// isMeant is false for a line that only shows something: a threat, or a move of one's own to avoid.
func isMeant(from *spot, node *tree.Node) bool {
	isBad := slices.Contains(node.Marks(), tree.Mistake) || slices.Contains(node.Marks(), tree.Blunder)
	return node.Move != rules.NoMove && (!from.mine || !isBad)
}

func (b *book) reach(position *rules.Position, at place) *spot {
	key, ply := line.KeyOf(position), 2*(position.MoveNumber()-1)+int(position.Turn())
	s := b.spots[key]
	if s == nil {
		s = &spot{key: key, mine: position.Turn() == b.side.Color(), ply: ply, home: at}
		b.spots[key], b.order = s, append(b.order, s)
	}
	if s.ply = min(s.ply, ply); len(s.choices) == 0 && at.node.Next() != nil {
		s.home = at
	}
	return s
}

// link notes that a node's move leads from a spot to a position.
func (b *book) link(from *spot, after *rules.Position, at place) *choice {
	to, c := b.reach(after, at), from.choice(at.node.Move)
	if c == nil {
		c = &choice{move: at.node.Move, to: to}
		from.choices = append(from.choices, c)
	}
	c.places, at.chapter.choices = append(c.places, at), append(at.chapter.choices, c)
	return c
}

// at returns nil for a position that the book lacks.
func (b *book) at(position *rules.Position) *spot { return b.spots[line.KeyOf(position)] }

// choice returns nil if there is none, also for a spot that is nil.
func (s *spot) choice(move rules.Move) *choice {
	if s != nil {
		for _, c := range s.choices {
			if c.move == move {
				return c
			}
		}
	}
	return nil
}

func (s *spot) hasMoves() bool { return s != nil && len(s.choices) > 0 }

func (s *spot) way() line.Line { return s.home.chapter.LineTo(s.home.node) }

// words returns a move's comments. Of many, as a course has on its first moves, it takes the first and the last.
func (c *choice) words() string {
	var first, last string
	for _, at := range c.places {
		if words := at.node.Text(); !strings.Contains(first, words) {
			first, last = cmp.Or(first, words), words
		}
	}
	if strings.Contains(last, first) {
		return last
	}
	return first + " " + last
}

// prepared returns the spots in which the owner has a move, the earliest in a game first.
func (b *book) prepared() []*spot {
	spots := slices.DeleteFunc(slices.Clone(b.order), func(s *spot) bool { return !s.mine || !s.hasMoves() })
	slices.SortStableFunc(spots, func(x, y *spot) int { return cmp.Compare(x.ply, y.ply) })
	return spots
}

// size counts the moves of both sides, each once.
func (b *book) size() (moves int) {
	for _, s := range b.order {
		moves += len(s.choices)
	}
	return moves
}
