package repertoire

import (
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// check says why a line cannot be added.
func (b *book) check(l line.Line) error {
	switch start := rules.Start(); {
	case slices.Contains(l.Moves, rules.NoMove):
		return text.New("repertoire.cannot.pass")
	case b.at(&l.Start) == nil && line.KeyOf(&l.Start) != line.KeyOf(&start):
		return text.New("repertoire.cannot.elsewhere")
	}
	return nil
}

// lacks reports whether a line has a move or a comment that the book does not.
func (b *book) lacks(l feature.NotedLine) bool {
	ply := 0
	for position, move := range l.Steps() {
		if c := b.at(position).choice(move); c == nil || !c.says(l.Words[ply]) {
			return true
		}
		ply++
	}
	return false
}

func (c *choice) says(words string) bool {
	return slices.ContainsFunc(c.places, func(at place) bool { return strings.Contains(at.node.Text(), words) })
}

// add writes a line into a chapter of the person's own, so that imported ones stay as they came.
func (b *book) add(l feature.NotedLine) error {
	if err := b.check(l.Line); err != nil || !b.lacks(l) {
		return err
	}
	way := line.From(rules.Start())
	if from := b.at(&l.Start); from != nil && from.key != line.KeyOf(&way.Start) {
		way = from.way()
	}
	own := b.ownChapter(way.Start)
	node, position := own.Root, way.Start
	for ply, move := range way.Then(l.Moves...).Moves {
		from, next := b.at(&position), node.Next()
		for next != nil && (next.Move != move || !isMeant(from, next)) {
			next = next.Sibling()
		}
		if position.Play(move); next == nil {
			next = own.Append(node, move)
			b.link(from, &position, place{own, next})
		}
		if node = next; ply >= len(way.Moves) {
			from.choice(move).note(place{own, node}, l.Words[ply-len(way.Moves)])
		}
	}
	own.changed = true
	return nil
}

func ownChapterName(side term.Side) text.Message {
	return text.New("repertoire.ownChapter", "side", side)
}

func (b *book) ownChapter(start rules.Position) *chapter {
	own := &chapter{Game: tree.New(start)}
	own.SetTag("Event", ownChapterName(b.side).InEnglish())
	if at := slices.IndexFunc(b.chapters, func(c *chapter) bool { return identityOf(c.Game) == identityOf(own.Game) }); at >= 0 {
		return b.chapters[at]
	}
	b.chapters = append(b.chapters, own)
	b.reach(&start, place{own, own.Root})
	return own
}

// note adds words that a move lacks to one of its comments. Those that only go on from it replace it.
func (c *choice) note(at place, words string) {
	if !c.says(words) {
		if own := at.node.Text(); !strings.Contains(words, own) {
			words = own + " " + words
		}
		at.node.SetText(words)
		at.chapter.changed = true
	}
}

// remove takes out a move with all that follows it, except what another order of moves still reaches.
func (b *book) remove(gone *choice) {
	former, cut := b.spots, map[*chapter]bool{}
	for _, at := range gone.places {
		at.node.Delete()
		at.chapter.changed, cut[at.chapter] = true, true
	}
	b.index()
	// The order grows as moves are put back.
	for i := 0; i < len(b.order); i++ {
		for _, was := range former[b.order[i].key].choices {
			if was != gone {
				b.putBack(b.order[i], was)
			}
		}
	}
	dropped := map[*chapter]bool{}
	for _, c := range slices.Backward(b.chapters) {
		dropped[c] = cut[c] && c.repeatsOthers(dropped)
	}
	b.drop(func(c *chapter) bool { return dropped[c] })
}

func (b *book) putBack(from *spot, was *choice) {
	now, old := from.choice(was.move), was.places[0].node
	if now == nil {
		home, position := from.home.chapter, from.way().Position()
		node := home.Append(from.home.node, was.move)
		now, home.changed = b.link(from, new(position.After(was.move)), place{home, node}), true
		node.SetComment(old.Comment())
		for _, mark := range old.Marks() {
			node.AddMark(mark)
		}
	}
	if !slices.Equal(now.places, was.places) {
		for _, at := range was.places {
			now.note(now.places[0], at.node.Text())
		}
	}
}

// repeatsOthers reports whether the chapters that stay have each of a chapter's moves, with its comment.
func (c *chapter) repeatsOthers(dropped map[*chapter]bool) bool {
	for _, choice := range c.choices {
		for _, own := range choice.places {
			isTwin := func(at place) bool {
				return at.chapter != c && !dropped[at.chapter] && strings.Contains(at.node.Text(), own.node.Text())
			}
			if own.chapter == c && !slices.ContainsFunc(choice.places, isTwin) {
				return false
			}
		}
	}
	return true
}

func (b *book) drop(matches func(*chapter) bool) {
	b.chapters = slices.DeleteFunc(b.chapters, matches)
	b.index()
}

// join adds chapters. One that the book has, by its names and its start, gains only what is new.
func (b *book) join(games []*tree.Game) {
	known := map[identity][]*chapter{}
	for _, c := range b.chapters {
		known[identityOf(c.Game)] = append(known[identityOf(c.Game)], c)
	}
	for _, game := range games {
		if same := known[identityOf(game)]; len(same) > 0 {
			same[0].absorb(game)
			known[identityOf(game)] = same[1:]
		} else {
			b.chapters = append(b.chapters, &chapter{Game: game, changed: true})
		}
	}
	b.index()
}

type identity struct {
	names [4]string
	start line.Key
}

func identityOf(game *tree.Game) identity {
	return identity{[4]string{known(game, "ChapterName"), known(game, "Event"), known(game, "White"), known(game, "Black")}, line.KeyOf(&game.Start)}
}

func known(game *tree.Game, tag string) string {
	if value := game.Tag(tag); !tree.IsUnknown(value) {
		return value
	}
	return ""
}

// absorb lets the main line grow, which a merge of two copies of a game must not.
func (c *chapter) absorb(other *tree.Game) {
	own, theirs := c.Root, other.Root
	for own.Next() != nil && theirs != nil {
		own, theirs = own.Next(), theirs.Next()
		for theirs != nil && theirs.Move != own.Move {
			theirs = theirs.Sibling()
		}
	}
	for theirs != nil && theirs.Next() != nil {
		theirs = theirs.Next()
		own, c.changed = c.Append(own, theirs.Move), true
	}
	c.changed = c.Absorb(other) || c.changed
}
