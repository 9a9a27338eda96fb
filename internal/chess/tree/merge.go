package tree

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/rules"
)

// Merge adds the tags, variations, comments and marks that only another copy of the game has, and
// reports whether there were any. The main line stays as it is. Both must have the same start.
//
// A second value of a tag is kept under a numbered name, such as WhiteElo_2.
func (g *Game) Merge(other *Game) (changed bool) {
	for _, tag := range other.Tags {
		changed = g.mergeTag(other.baseName(tag.Name), tag.Value) || changed
	}
	nodes := g.lastID
	for own, theirs := range g.counterparts(other) {
		changed = own.mergeNotes(theirs) || changed
	}
	return changed || g.lastID != nodes
}

// Absorb is Merge for an earlier or a side state of the game, whose tags count only where it has none.
func (g *Game) Absorb(other *Game) (changed bool) {
	notes := *other
	notes.Tags = slices.DeleteFunc(slices.Clone(other.Tags), func(tag Tag) bool { return g.Tag(tag.Name) != "" })
	return g.Merge(&notes)
}

// Reword takes two readings of one text, and gives the game the tags and words of now wherever it
// has those of was. What has been added to it since stays. It reports whether anything changed.
func (g *Game) Reword(was, now *Game) (changed bool) {
	for i, tag := range g.Tags {
		for _, name := range []string{tag.Name, g.baseName(tag.Name)} {
			if g.Tags[i].Value == was.Tag(name) && was.Tag(name) != now.Tag(name) && now.Tag(name) != "" {
				g.Tags[i].Value, changed = now.Tag(name), true
			}
		}
	}
	reword := func(own, old, updated string, set func(string)) bool {
		at := indexWords(own, old)
		if at < 0 || old == "" || old == updated {
			return false
		}
		set(own[:at] + updated + own[at+len(old):])
		changed = true
		return true
	}
	byID := map[int32]*Node{}
	for old, updated := range was.Clone().counterparts(now) {
		byID[old.id] = updated
	}
	for own, old := range g.counterparts(was) {
		if updated := byID[old.id]; updated != nil {
			reword(own.Before(), old.Before(), updated.Before(), own.SetBefore)
			// An edit may have moved the comment's commands.
			if !reword(own.Comment(), old.Comment(), updated.Comment(), own.SetComment) {
				reword(own.Text(), old.Text(), updated.Text(), own.SetText)
			}
		}
	}
	return changed
}

var numberedName = regexp.MustCompile(`^(.+)_\d+$`)

// baseName returns the tag of which a numbered one holds a further value, or else the name itself.
func (g *Game) baseName(name string) string {
	if parts := numberedName.FindStringSubmatch(name); parts != nil && g.hasTag(parts[1]) {
		return parts[1]
	}
	return name
}

func (g *Game) hasTag(name string) bool {
	return slices.ContainsFunc(g.Tags, func(tag Tag) bool { return tag.Name == name })
}

// IsUnknown reports whether a tag's value only holds a place, as "?" and "????.??.??" do.
func IsUnknown(value string) bool { return strings.Trim(value, "?.:- ") == "" }

func (g *Game) mergeTag(name, value string) bool {
	if name == "FEN" || name == "SetUp" { // they repeat the start
		return false
	}
	place := name
	for number := 2; g.hasTag(place); number++ {
		if g.Tag(place) == value || IsUnknown(value) {
			return false
		}
		if IsUnknown(g.Tag(place)) {
			break
		}
		place = name + "_" + strconv.Itoa(number)
	}
	g.SetTag(place, value)
	return true
}

// counterparts yields each node of another copy with the game's own, which it adds where it is missing.
func (g *Game) counterparts(other *Game) iter.Seq2[*Node, *Node] {
	return func(yield func(own, theirs *Node) bool) {
		end := g.End()
		for pending := [][2]*Node{{g.Root, other.Root}}; len(pending) > 0; pending = pending[1:] {
			own, theirs := pending[0][0], pending[0][1]
			if !yield(own, theirs) {
				return
			}
			if own == end && own.parent != nil && theirs.first != nil {
				// Moves after the last one go into a variation that repeats it.
				own = g.childrenWith(own.parent, own.Move, 2)[1]
			}
			// Several variations may start with one move. They are paired in their order.
			wanted, found := map[rules.Move]int{}, map[rules.Move][]*Node{}
			for child := theirs.first; child != nil; child = child.sibling {
				wanted[child.Move]++
			}
			for child := theirs.first; child != nil; child = child.sibling {
				if found[child.Move] == nil {
					found[child.Move] = g.childrenWith(own, child.Move, wanted[child.Move])
				}
				pending = append(pending, [2]*Node{found[child.Move][0], child})
				found[child.Move] = found[child.Move][1:]
			}
		}
	}
}

// childrenWith returns the children that have a move, after adding enough to make count of them.
func (g *Game) childrenWith(parent *Node, move rules.Move, count int) []*Node {
	children := slices.DeleteFunc(parent.Children(), func(child *Node) bool { return child.Move != move })
	for len(children) < count {
		children = append(children, g.Append(parent, move))
	}
	return children
}

func (n *Node) mergeNotes(other *Node) (changed bool) {
	for _, mark := range other.Marks() {
		changed = changed || !slices.Contains(n.Marks(), mark)
		n.AddMark(mark)
	}
	merge := func(own, theirs string, set func(string)) {
		if merged := mergeComments(own, theirs); merged != own {
			set(merged)
			changed = true
		}
	}
	merge(n.Comment(), other.Comment(), n.SetComment)
	switch {
	case other.Before() == "", mergeComments(n.parent.Comment(), other.Before()) == n.parent.Comment():
	case n.parent.first == n && n.Before() == "":
		// In PGN, a comment before a line's next move is one after its last.
		merge(n.parent.Comment(), other.Before(), n.parent.SetComment)
	default:
		merge(n.Before(), other.Before(), n.SetBefore)
	}
	return changed
}

// mergeComments returns a comment with the words and commands of both, which is own if it has them all.
func mergeComments(own, theirs string) string {
	switch {
	case holds(own, theirs):
		if wordsIn(theirs) < wordsIn(own) && holds(theirs, own) {
			return theirs // the same words in the other order, on one of which both copies must settle
		}
		return own
	case holds(theirs, own):
		return theirs
	}
	parts, commands := []string{own}, commandsIn(own)
	for _, found := range writtenCommands(theirs) {
		if !commands[plainWords(found)] {
			parts = append(parts, found)
		}
	}
	if !holdsWords(own, theirs) {
		parts = append(parts, wordsIn(theirs))
	}
	return plainWords(strings.Join(parts, " "))
}

func holds(whole, part string) bool {
	if part == whole || part == "" {
		return true
	}
	commands := commandsIn(whole)
	for found := range commandsIn(part) {
		if !commands[found] {
			return false
		}
	}
	return holdsWords(whole, part)
}

func commandsIn(comment string) map[string]bool {
	commands := map[string]bool{}
	for _, found := range writtenCommands(comment) {
		commands[plainWords(found)] = true
	}
	return commands
}

// holdsWords finds "B A" in "A B" too. Two computers that swap backups join their comments in
// opposite orders, and would otherwise double them at every swap.
func holdsWords(whole, part string) bool {
	all, words := wordsIn(whole), wordsIn(part)
	if len(all) == len(words) {
		all += " " + all
	}
	return words == "" || indexWords(all, words) >= 0
}

// indexWords finds part where it is not the piece of a longer word.
func indexWords(whole, part string) int { return strings.Index(" "+whole+" ", " "+part+" ") }

func plainWords(text string) string { return strings.Join(strings.Fields(text), " ") }
