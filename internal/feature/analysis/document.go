package analysis

import (
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/rules"
)

// document is a game that is being analysed.
type document struct {
	version
	// own is the user's side, if that is known.
	own feature.OwnSide
	// played is set for a game from the play screen.
	played bool
	// collectsLines is set if the next line that is opened may join this game.
	collectsLines bool
	// epoch is part of every node's handle. It changes when node IDs may be used again.
	epoch        int64
	past, future []version
	// commenting is the node whose comment was the last edit, so that typing is undone whole.
	commenting *tree.Node
}

// version is what an undo brings back.
type version struct {
	game    *tree.Game
	current *tree.Node
	// line is the digest of the main line.
	line  string
	place *place
	// entered is set once the user has named a player of a game made here, and stated is the result that they gave.
	entered bool
	stated  term.Result
}

// place is where a document belongs in the library.
type place struct {
	// gameID, the library's revision and the main line's digest are as they were last saved. The id is 0 until then.
	gameID, revision int64
	line             string
	// original is set for a played or imported game, whose main line must never change.
	original bool
	// scratch is set for a bare position, which is not worth keeping until it is edited.
	scratch bool
	// live is the key of the game on the play screen, which keeps the notes until it joins the library.
	live string
}

func newDocument(game *tree.Game, at place) *document {
	at.line = game.Line().Digest()
	return &document{version: version{game: game, current: game.Root, line: at.line, place: &at}, epoch: feature.NextSerial()}
}

func positionDocument(start rules.Position) *document {
	game := tree.New(start)
	game.Tags = slices.Clone(placeholders)
	game.SetTag("Date", time.Now().Format(dateLayout))
	return newDocument(game, place{scratch: true})
}

func (d *document) subject() feature.Subject {
	return feature.Subject{GameID: d.place.gameID, Line: d.game.Line(), You: d.own.Side}
}

// nodeBits leave an epoch room within the 53 bits of a number in the page.
const nodeBits = 24

// handle names a node to the page.
func (d *document) handle(node *tree.Node) int64 { return d.epoch<<nodeBits | int64(node.ID()) }

// find returns the node that a handle names, or nil if it is stale.
func (d *document) find(handle int64) *tree.Node {
	if handle>>nodeBits != d.epoch {
		return nil
	}
	return d.game.Find(int(handle & (1<<nodeBits - 1)))
}

// nodeAt returns the node of the main line that is nearest to a number of half-moves.
func (d *document) nodeAt(ply int) *tree.Node {
	node := d.game.Root
	for ; ply > 0 && node.Next() != nil; ply-- {
		node = node.Next()
	}
	return node
}

// path returns the way to the current node, as the rank of each move among its alternatives.
func (d *document) path() []int {
	var ranks []int
	for _, step := range d.current.Path() {
		ranks = append(ranks, slices.Index(step.Parent().Children(), step))
	}
	return ranks
}

// follow goes as far along a path as the game allows.
func (d *document) follow(path []int) {
	d.current = d.game.Root
	for _, rank := range path {
		children := d.current.Children()
		if rank < 0 || rank >= len(children) {
			return
		}
		d.current = children[rank]
	}
}

// after returns the node that a move leads to, or nil if the game has none yet.
func (d *document) after(from *tree.Node, move rules.Move) *tree.Node {
	if d.endsOriginal(from) {
		if from = twinOf(from); from == nil {
			return nil
		}
	}
	for child := from.Next(); child != nil; child = child.Sibling() {
		if child.Move == move {
			return child
		}
	}
	return nil
}

// extend adds a move. Play after the end of an original game must not lengthen
// it, so it goes into a variation that repeats the last move, as PGN requires.
func (d *document) extend(from *tree.Node, move rules.Move) *tree.Node {
	if d.endsOriginal(from) {
		twin := twinOf(from)
		if twin == nil {
			twin = d.game.Append(from.Parent(), from.Move)
		}
		from = twin
	}
	return d.game.Add(from, move)
}

func (d *document) endsOriginal(node *tree.Node) bool {
	return d.place.original && node.Next() == nil && node.Parent() != nil && node.OnMainLine()
}

// twinOf returns the first alternative to a move that is the same move, or nil.
func twinOf(node *tree.Node) *tree.Node {
	for _, other := range node.Parent().Children() {
		if other != node && other.Move == node.Move {
			return other
		}
	}
	return nil
}

// removeCurrent deletes the current node, and with it a repeated move that has lost its purpose.
func (d *document) removeCurrent() {
	d.current.Delete()
	before := d.current.Parent()
	d.current = before
	if before.Next() != nil || before.Comment() != "" || before.OnMainLine() {
		return
	}
	if twin := twinOf(before); twin != nil {
		before.Delete()
		d.current = twin
	}
}
