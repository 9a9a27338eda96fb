// Package analysis is the analysis board. It owns one game's tree, saves each edit to the library,
// and runs the engine while somebody is looking.
package analysis

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/players/outside"
	"github.com/tabiya-chess/tabiya/rules"
)

// Library keeps the games.
type Library interface {
	Load(ctx context.Context, tx *sql.Tx, id int64) (view.StoredGame, error)
	AddAnalysis(ctx context.Context, tx *sql.Tx, game *tree.Game) (id int64, err error)
	Update(ctx context.Context, tx *sql.Tx, id, revision int64, game *tree.Game) error
	SetEntered(ctx context.Context, tx *sql.Tx, id int64, entered bool) error
	RemoveAnalysis(ctx context.Context, tx *sql.Tx, id int64) error
}

// Live is the game on the play screen.
type Live interface {
	Live() (game *tree.Game, key string, you term.Side)
	Annotate(key string, annotated *tree.Game) (found bool)
}

// Config is what the board needs of the other features.
type Config struct {
	Library Library
	Live    Live
	// OwnSide returns the user's side in a game, if they had one.
	OwnSide func(ctx context.Context, tx *sql.Tx, gameID int64) (feature.OwnSide, error)
	// OnSaved is told a game's main line, as its digest, in the transaction that saves an edit.
	OnSaved func(ctx context.Context, tx *sql.Tx, gameID int64, line string) error
	// OnDetails is told that whose a game is, or what an entered one holds, may have changed. It must not call the board.
	OnDetails func()
	// Program returns the other engine that is to analyse, or nil for our own.
	Program func() *outside.Setup
}

// Board is the analysis board. It is safe for concurrent use.
type Board struct {
	env      feature.Env
	config   Config
	searcher *searcher
	report   func(error)

	mu     sync.Mutex
	doc    *document
	engine EngineOptions
	// recalled is set once the bookmark of the last run has been read.
	recalled bool
	watched  bool
	// unsaved holds the documents that could not be saved, also after another is opened.
	unsaved []*document
}

// NewBoard returns a board that has not touched the store yet.
func NewBoard(env feature.Env, config Config) *Board {
	b := &Board{env: env, config: config, searcher: newSearcher(env), doc: positionDocument(rules.Start()), engine: EngineOptions{On: true, Lines: mostLines}}
	b.report = env.Saves.Add(func() { b.locked(b.save) })
	return b
}

func (b *Board) locked(work func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	work()
}

// command runs one command, and turns the engine to wherever it has led.
func (b *Board) command(run func(reply *Reply)) Reply {
	b.mu.Lock()
	defer b.mu.Unlock()
	reply := Reply{Notices: []text.Message{}}
	run(&reply)
	b.aimSearcher()
	reply.Game, reply.Node, reply.Engine, reply.Lines = b.doc.describeGame(), b.doc.describeNode(), b.engine, b.searcher.latest()
	return reply
}

func (b *Board) aimSearcher() {
	var at target
	if b.watched && b.engine.On {
		at = target{b.doc.handle(b.doc.current), b.engine.Lines, b.config.Program()}
	}
	b.searcher.aim(at, b.doc.game.LineTo(b.doc.current))
}

// State returns the board as it stands.
func (b *Board) State() Reply { return b.command(func(*Reply) {}) }

// Game returns a copy of the game with its notes, and its main line as reviews know it.
func (b *Board) Game() (game *tree.Game, of feature.Subject) {
	b.locked(func() { game, of = b.doc.game.Clone(), b.doc.subject() })
	return game, of
}

// Subject returns the main line as reviews know it.
func (b *Board) Subject() (of feature.Subject) {
	b.locked(func() { of = b.doc.subject() })
	return of
}

// LineTo returns the main line, and the moves that lead to a node. A stale node has none.
func (b *Board) LineTo(handle int64) (of feature.Subject, played line.Line) {
	b.locked(func() { of, played = b.doc.subject(), b.doc.game.LineTo(cmp.Or(b.doc.find(handle), b.doc.game.Root)) })
	return of, played
}

// Open puts a game or a position on the board. If it is refused, the board keeps what it had.
func (b *Board) Open(source Source) Reply {
	return b.command(func(reply *Reply) {
		b.recall()
		b.dropIfDeleted()
		if source.Live || b.doc.place.live != "" && source == (Source{}) {
			b.openLive(source)
		} else if source.GameID != 0 {
			reply.Refusal = b.openGameAt(source)
		} else if source.PGN != "" {
			reply.Refusal = b.openText(source.PGN)
		} else if source.Moves != "" {
			b.openLine(source, reply)
		} else if source.FEN != "" {
			b.openPosition(source, reply)
		}
		reply.List = b.doc.describeMoves()
	})
}

// openLive shows the game on the play screen as it stands now. If another has replaced the one on
// show, and was not asked for, the board is cleared.
func (b *Board) openLive(source Source) {
	game, key, you := b.config.Live.Live()
	if path := b.doc.path(); source.Live || key == b.doc.place.live {
		b.doc = newDocument(game, place{original: true, live: key})
		b.doc.played, b.doc.own.Side = true, you
		if b.doc.follow(path); source.Live {
			b.doc.current = b.doc.nodeAt(source.Ply)
		}
	} else {
		b.doc = positionDocument(rules.Start())
	}
}

func (b *Board) openGameAt(source Source) *view.Refusal {
	if err := b.openGame(source.GameID); err != nil {
		return view.RefusalOf(err)
	}
	if position, _, err := rules.ParseFEN(source.At); err == nil {
		source.Ply, _ = b.doc.game.Line().FirstAt(position)
	}
	b.doc.current = b.doc.nodeAt(source.Ply)
	return nil
}

func (b *Board) openPosition(source Source, reply *Reply) {
	start, notices, err := rules.ParseFEN(source.FEN)
	if err != nil {
		reply.Refusal = view.RefusalOf(err)
		return
	}
	b.doc, reply.Notices = positionDocument(start), notation.Notices(notices)
	if source.Keep {
		b.doc.settle()
		b.saveEdit()
	}
}

func (b *Board) openGame(gameID int64) error {
	if at := slices.IndexFunc(b.unsaved, func(d *document) bool { return d.place.gameID == gameID }); at >= 0 {
		b.doc = b.unsaved[at]
		return nil
	}
	ctx := b.env.Jobs.Context()
	return b.env.Store.Read(ctx, func(tx *sql.Tx) error {
		loaded, err := b.loadDocument(ctx, tx, gameID)
		if err != nil {
			return err
		}
		// The document that is open already has its history of edits.
		if *loaded.place != *b.doc.place {
			b.doc = loaded
		}
		b.doc.own = loaded.own // the user may have been named since
		return nil
	})
}

// dropIfDeleted clears the board of a game that the user has deleted since it was opened.
func (b *Board) dropIfDeleted() {
	if id := b.doc.place.gameID; id != 0 && errors.Is(b.openGame(id), store.ErrNotFound) {
		b.doc = positionDocument(rules.Start())
	}
}

// Leave says that the screen has gone.
func (b *Board) Leave() {
	b.Watch(false)
	b.locked(func() {
		if b.saveBookmark(); b.doc.entered {
			b.config.OnDetails()
		}
	})
}

// Watch says whether anybody can see the engine's lines. It runs only then.
func (b *Board) Watch(watched bool) {
	b.locked(func() {
		b.watched = watched
		b.aimSearcher()
	})
}

// FollowProgram is told that another engine may have been chosen, or given other options.
func (b *Board) FollowProgram() { b.locked(b.aimSearcher) }

// RetryEngine searches the position afresh.
func (b *Board) RetryEngine() {
	b.locked(func() {
		b.searcher.aim(target{}, line.From(rules.Start()))
		b.aimSearcher()
	})
}

// SetEngine turns the engine on or off, and sets how many lines it shows.
func (b *Board) SetEngine(options EngineOptions) Reply {
	return b.command(func(*Reply) {
		b.setEngine(options)
		b.saveBookmark()
	})
}

func (b *Board) setEngine(options EngineOptions) {
	b.engine = EngineOptions{On: options.On, Lines: max(1, min(options.Lines, mostLines))}
}

// atNode runs a command on the node that a handle names, and refuses a stale one.
func (b *Board) atNode(handle int64, run func(*tree.Node, *Reply)) Reply {
	return b.command(func(reply *Reply) {
		if node := b.doc.find(handle); node != nil {
			run(node, reply)
		} else {
			reply.Refusal = view.Refuse(view.RefusedStale)
		}
	})
}

// Visit goes to a node.
func (b *Board) Visit(handle int64) Reply {
	return b.atNode(handle, func(node *tree.Node, _ *Reply) { b.doc.current = node })
}

// VisitPly goes to the main line after a number of half-moves.
func (b *Board) VisitPly(ply int) Reply {
	return b.command(func(*Reply) { b.doc.current = b.doc.nodeAt(ply) })
}

var steps = map[string]func(*document) *tree.Node{
	"first":   func(d *document) *tree.Node { return d.game.Root },
	"back":    func(d *document) *tree.Node { return d.current.Parent() },
	"forward": func(d *document) *tree.Node { return d.current.Next() },
	"last": func(d *document) *tree.Node {
		node := d.current
		for node.Next() != nil {
			node = node.Next()
		}
		return node
	},
	"previous-line": func(d *document) *tree.Node { return alternative(d.current, -1) },
	"next-line":     func(d *document) *tree.Node { return alternative(d.current, 1) },
}

// alternative returns another move from the same position, going round at either end.
func alternative(node *tree.Node, offset int) *tree.Node {
	if node.Parent() == nil {
		return nil
	}
	all := node.Parent().Children()
	return all[(slices.Index(all, node)+offset+len(all))%len(all)]
}

// Step goes first, back, forward or last along the line, or to the previous-line or next-line beside it.
func (b *Board) Step(name string) Reply {
	return b.command(func(reply *Reply) {
		if step, known := steps[name]; known {
			b.doc.current = cmp.Or(step(b.doc), b.doc.current)
		} else {
			reply.Refusal = view.Refuse(view.RefusedInvalid)
		}
	})
}
