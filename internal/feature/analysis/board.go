package analysis

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

// BoardConfig is what a Board works with.
type BoardConfig struct {
	// Context ends the board's reading and searching, but not its saving.
	Context context.Context
	Store   *store.Store
	Faults  *fault.Log
	Reviews *Reviews
	Emit    func(event string, payload any)
}

// Board is the analysis board. It is safe for concurrent use.
type Board struct {
	config   BoardConfig
	searcher *searcher

	mu sync.Mutex
	boardState
}

// boardState is all that "Erase my data" forgets.
type boardState struct {
	doc    *document
	engine view.EngineOptions
	// recalled is set once the bookmark of the last run has been read.
	recalled bool
	watched  bool
	// unsaved holds the documents that could not be saved, also after another is opened.
	unsaved []*document
	saveErr error
	retry   *time.Timer
}

func firstBoardState() boardState {
	return boardState{doc: positionDocument(rules.Start()), engine: view.EngineOptions{On: true, Lines: mostLines}}
}

// NewBoard returns a board that has not touched the store yet.
func NewBoard(config BoardConfig) *Board {
	publish := func(lines view.EngineLines) { config.Emit(view.EventEngineLines, lines) }
	return &Board{
		config:     config,
		searcher:   newSearcher(config.Faults, publish, config.Reviews.Wake),
		boardState: firstBoardState(),
	}
}

// Searching reports whether the engine is at work.
func (b *Board) Searching() bool { return b.searcher.running() }

// Close stops the engine, saves what is left and forgets everything.
func (b *Board) Close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.searcher.stop()
	if b.recalled {
		b.save()
	}
	if b.retry != nil {
		b.retry.Stop()
	}
	b.boardState = firstBoardState()
}

// command runs one command, and turns the engine to wherever it has led.
func (b *Board) command(run func(reply *view.AnalysisReply)) view.AnalysisReply {
	b.mu.Lock()
	defer b.mu.Unlock()
	reply := view.AnalysisReply{Notices: []string{}}
	run(&reply)
	b.aimSearcher()
	reply.Game, reply.Node, reply.Engine = b.doc.describeGame(), b.doc.describeNode(), b.engine
	reply.Lines = b.searcher.latest()
	if b.saveErr != nil {
		reply.Game.SaveError = b.saveErr.Error()
	}
	return reply
}

func (b *Board) aimSearcher() {
	var at target
	if b.watched && b.engine.On {
		at = target{b.doc.handle(b.doc.current), b.engine.Lines}
	}
	b.searcher.aim(at, func() *rules.Game { return b.doc.history(b.doc.current) })
}

// State returns the board as it stands.
func (b *Board) State() view.AnalysisReply { return b.command(func(*view.AnalysisReply) {}) }

// Open puts a game or a position on the board. If it is refused, the board keeps what it had.
func (b *Board) Open(source view.AnalysisSource) view.AnalysisReply {
	return b.command(func(reply *view.AnalysisReply) {
		b.recall()
		b.dropIfDeleted()
		b.config.Reviews.relax()
		if source.GameID != 0 {
			reply.Refusal = b.openGameAt(source.GameID, source.Ply)
		} else if source.FEN != "" {
			b.openPosition(source, reply)
		}
		reply.List = b.doc.describeMoves()
	})
}

func (b *Board) openGameAt(gameID int64, ply int) *view.Refusal {
	err := b.openGame(gameID)
	if err == nil {
		b.doc.current = b.doc.nodeAt(ply)
		return nil
	}
	refusal := view.Refuse(view.RefusedUnavailable)
	if refusal.Message = err.Error(); errors.Is(err, library.ErrNotFound) {
		refusal.Code = view.RefusedNoGame
	}
	return refusal
}

func (b *Board) openPosition(source view.AnalysisSource, reply *view.AnalysisReply) {
	start, notices, err := rules.ParseFEN(source.FEN)
	if err != nil {
		reply.Refusal = view.RefusalOf(err)
		return
	}
	for _, notice := range notices {
		reply.Notices = append(reply.Notices, notice.Message)
	}
	b.doc = positionDocument(start)
	if source.Keep {
		b.doc.settle()
		b.save(b.doc)
	}
}

func (b *Board) openGame(gameID int64) error {
	if at := slices.IndexFunc(b.unsaved, func(d *document) bool { return d.place.gameID == gameID }); at >= 0 {
		b.doc = b.unsaved[at]
		return nil
	}
	ctx := b.config.Context
	return b.config.Store.Read(ctx, func(tx *sql.Tx) error {
		loaded, err := loadDocument(ctx, tx, gameID)
		if err != nil {
			return err
		}
		// The document that is open already has its history of edits.
		if loaded.place.key != b.doc.place.key {
			b.doc = loaded
		} else if loaded.place.original {
			b.doc.you = loaded.you // the user may have been named since
		}
		return nil
	})
}

// dropIfDeleted clears the board of a game that the user has deleted since it was opened.
func (b *Board) dropIfDeleted() {
	if id := b.doc.place.gameID; id != 0 && errors.Is(b.openGame(id), library.ErrNotFound) {
		b.doc = positionDocument(rules.Start())
	}
}

// Leave says that the screen has gone.
func (b *Board) Leave() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.watched = false
	b.aimSearcher()
	b.config.Reviews.relax()
	if b.recalled {
		b.save()
	}
}

// Watch says whether anybody can see the engine's lines. It runs only then.
func (b *Board) Watch(watched bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.watched = watched
	b.aimSearcher()
}

// SetEngine turns the engine on or off, and sets how many lines it shows.
func (b *Board) SetEngine(options view.EngineOptions) view.AnalysisReply {
	return b.command(func(*view.AnalysisReply) {
		b.setEngine(options)
		b.save()
	})
}

func (b *Board) setEngine(options view.EngineOptions) {
	b.engine = view.EngineOptions{On: options.On, Lines: max(1, min(options.Lines, mostLines))}
}

// atNode runs a command on the node that a handle names, and refuses a stale one.
func (b *Board) atNode(handle int64, run func(*tree.Node, *view.AnalysisReply)) view.AnalysisReply {
	return b.command(func(reply *view.AnalysisReply) {
		if node := b.doc.find(handle); node != nil {
			run(node, reply)
		} else {
			reply.Refusal = view.Refuse(view.RefusedStale)
		}
	})
}

// Visit goes to a node.
func (b *Board) Visit(handle int64) view.AnalysisReply {
	return b.atNode(handle, func(node *tree.Node, _ *view.AnalysisReply) { b.doc.current = node })
}

// VisitPly goes to the main line after a number of half-moves.
func (b *Board) VisitPly(ply int) view.AnalysisReply {
	return b.command(func(*view.AnalysisReply) { b.doc.current = b.doc.nodeAt(ply) })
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
func (b *Board) Step(name string) (view.AnalysisReply, error) {
	step, known := steps[name]
	if !known {
		return view.AnalysisReply{}, fmt.Errorf("there is no step %q", name)
	}
	return b.command(func(*view.AnalysisReply) {
		if node := step(b.doc); node != nil {
			b.doc.current = node
		}
	}), nil
}
