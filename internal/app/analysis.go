package app

import (
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// These pauses keep background reviews out of the launch, and out of a game while a person thinks.
const calmBetweenGames, calmDuringGame = 2 * time.Second, time.Minute

// Analysis binds the analysis board and reviews.
type Analysis struct {
	env     *Env
	board   *analysis.Board
	reviews *analysis.Reviews
}

func (a *Analysis) start() {
	env := a.env
	a.reviews = analysis.NewReviews(analysis.ReviewsConfig{
		Store:     env.Store,
		Faults:    env.Faults,
		Publish:   func(review view.Review) { env.Desktop.Emit(view.EventReview, review) },
		Automatic: func() bool { return env.Table.Settings().BackgroundReview },
		Thinking:  env.Table.Thinking,
		Busy:      func() bool { return env.Table.Busy() || a.board.Searching() },
		Calm: func() time.Duration {
			if env.Table.InProgress() {
				return calmDuringGame
			}
			return calmBetweenGames
		},
	})
	a.board = analysis.NewBoard(analysis.BoardConfig{
		Context: env.Context, Store: env.Store, Faults: env.Faults, Reviews: a.reviews, Emit: env.Desktop.Emit,
	})
	halt := func() {
		a.reviews.Halt()
		a.board.Close()
	}
	env.OnStop(halt)
	env.OnErase(halt, a.reviews.Resume)
	env.Table.OnChange(a.reviews.Wake)
	env.Table.OnFinished(func(int64) { a.reviews.GameFinished() })
	a.reviews.Resume()
}

func (a *Analysis) command(run func(*analysis.Board) view.AnalysisReply) (view.AnalysisReply, error) {
	return Call(a.env, func() (view.AnalysisReply, error) { return run(a.board), nil })
}

// Open puts a game or a position on the analysis board.
func (a *Analysis) Open(source view.AnalysisSource) (view.AnalysisReply, error) {
	return a.command(func(b *analysis.Board) view.AnalysisReply { return b.Open(source) })
}

// State returns the board as it stands.
func (a *Analysis) State() (view.AnalysisReply, error) { return a.command((*analysis.Board).State) }

// Leave says that the screen has gone.
func (a *Analysis) Leave() error {
	return Do(a.env, func() error { a.board.Leave(); return nil })
}

// Watch says whether anybody can see the engine's lines.
func (a *Analysis) Watch(watched bool) error {
	return Do(a.env, func() error { a.board.Watch(watched); return nil })
}

// SetEngine turns the engine on or off, and sets how many lines it shows.
func (a *Analysis) SetEngine(options view.EngineOptions) (view.AnalysisReply, error) {
	return a.command(func(b *analysis.Board) view.AnalysisReply { return b.SetEngine(options) })
}

// Visit goes to a node.
func (a *Analysis) Visit(node int64) (view.AnalysisReply, error) {
	return a.command(func(b *analysis.Board) view.AnalysisReply { return b.Visit(node) })
}

// VisitPly goes to the main line after a number of half-moves.
func (a *Analysis) VisitPly(ply int) (view.AnalysisReply, error) {
	return a.command(func(b *analysis.Board) view.AnalysisReply { return b.VisitPly(ply) })
}

// Step goes to a neighbouring node.
func (a *Analysis) Step(name string) (view.AnalysisReply, error) {
	return Call(a.env, func() (view.AnalysisReply, error) { return a.board.Step(name) })
}

// Move plays a move from the position on the board.
func (a *Analysis) Move(input view.MoveInput) (view.AnalysisReply, error) {
	return a.command(func(b *analysis.Board) view.AnalysisReply { return b.Move(input) })
}

// AddLine adds moves in UCI notation after a node.
func (a *Analysis) AddLine(node int64, moves []string) (view.AnalysisReply, error) {
	return a.command(func(b *analysis.Board) view.AnalysisReply { return b.AddLine(node, moves) })
}

// Promote raises the variation on the board by one level, or to the main line.
func (a *Analysis) Promote(toMainLine bool) (view.AnalysisReply, error) {
	return a.command(func(b *analysis.Board) view.AnalysisReply { return b.Promote(toMainLine) })
}

// Delete removes the move on the board and all that follows it.
func (a *Analysis) Delete() (view.AnalysisReply, error) { return a.command((*analysis.Board).Delete) }

// Comment replaces the words of a node's comment.
func (a *Analysis) Comment(node int64, text string) (view.AnalysisReply, error) {
	return a.command(func(b *analysis.Board) view.AnalysisReply { return b.Comment(node, text) })
}

// ToggleArrow draws an arrow or removes it.
func (a *Analysis) ToggleArrow(node int64, from, to string) (view.AnalysisReply, error) {
	return a.command(func(b *analysis.Board) view.AnalysisReply { return b.ToggleArrow(node, from, to) })
}

// Undo takes back the last edit.
func (a *Analysis) Undo() (view.AnalysisReply, error) { return a.command((*analysis.Board).Undo) }

// Redo makes the edit that was last undone again.
func (a *Analysis) Redo() (view.AnalysisReply, error) { return a.command((*analysis.Board).Redo) }

// CopyPGN copies the game with its variations and comments.
func (a *Analysis) CopyPGN() error {
	return Do(a.env, func() error { return a.env.Desktop.WriteClipboard(a.board.PGN()) })
}

// Export asks for a file and writes the game to it, with its review if it has
// one. It returns the path, or "" if the user cancels.
func (a *Analysis) Export() (string, error) {
	return Call(a.env, func() (string, error) { return a.board.Export(a.env.Desktop.SaveFile) })
}

// Review returns the game's review as far as it has come.
func (a *Analysis) Review() (view.Review, error) {
	return Call(a.env, func() (view.Review, error) { return a.board.Review() })
}

// StartReview has the game reviewed at once, unless it has been.
func (a *Analysis) StartReview() (view.Review, error) {
	return Call(a.env, func() (view.Review, error) { return a.board.StartReview() })
}

// StopReview gives up the game's review.
func (a *Analysis) StopReview() error {
	return Do(a.env, func() error { a.board.StopReview(); return nil })
}

// Demonstrate returns a reviewed move's refutation, or the better line.
func (a *Analysis) Demonstrate(ply int, better bool) (view.Demonstration, error) {
	return Call(a.env, func() (view.Demonstration, error) { return a.board.Demonstrate(ply, better) })
}

// Retry judges another move in place of a reviewed one.
func (a *Analysis) Retry(ply int, input view.MoveInput) (view.Retry, error) {
	return Call(a.env, func() (view.Retry, error) { return a.board.Retry(ply, input) })
}

// ReadSetup reads a FEN for the position editor.
func (a *Analysis) ReadSetup(fen string) (view.SetupCheck, error) {
	return Call(a.env, func() (view.SetupCheck, error) { return analysis.ReadSetup(fen), nil })
}

// CheckSetup says whether an arrangement in the position editor is a position.
func (a *Analysis) CheckSetup(setup view.Setup) (view.SetupCheck, error) {
	return Call(a.env, func() (view.SetupCheck, error) { return analysis.CheckSetup(setup), nil })
}
