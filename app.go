package main

import (
	"github.com/tabiya-chess/tabiya/internal/app"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/version"
)

// App binds play and the settings. The other features are in package bound.
type App struct{ env *app.Env }

// NewApp prepares the app without touching the disk.
func NewApp(desktop app.Desktop) *App { return &App{env: app.NewEnv(desktop)} }

func (a *App) startup()  { a.env.Start(store.Folder()) }
func (a *App) shutdown() { a.env.Stop() }

func (a *App) bindings() []any { return []any{a, a.env.Games, a.env.Analysis, a.env.Practice} }

func (a *App) command(run func(*play.Table) view.Reply) (view.Reply, error) {
	return app.Call(a.env, func() (view.Reply, error) { return run(a.env.Table), nil })
}

func (a *App) copy(text func(*play.Table) string) error {
	return app.Do(a.env, func() error { return a.env.Desktop.WriteClipboard(text(a.env.Table)) })
}

// Ready shows the window, once the page has a board in it.
func (a *App) Ready() { a.env.Desktop.ShowWindow() }

// State returns play as it stands.
func (a *App) State() (view.Reply, error) { return a.command((*play.Table).State) }

// Move plays a move in the position that node names.
func (a *App) Move(node int64, input view.MoveInput) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.Move(node, input) })
}

// Premove queues a move while the computer thinks.
func (a *App) Premove(node int64, input view.MoveInput) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.Premove(node, input) })
}

// CancelPremove forgets the queued move.
func (a *App) CancelPremove() (view.Reply, error) { return a.command((*play.Table).CancelPremove) }

// Undo takes back a person's last move.
func (a *App) Undo() (view.Reply, error) { return a.command((*play.Table).Undo) }

// Resign gives up the game that serial names.
func (a *App) Resign(serial int64) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.Resign(serial) })
}

// AgreeDraw draws the game that serial names.
func (a *App) AgreeDraw(serial int64) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.AgreeDraw(serial) })
}

// Hint shows the piece to move, then the move.
func (a *App) Hint() (view.Reply, error) { return a.command((*play.Table).Hint) }

// SetPaused holds or releases the clock.
func (a *App) SetPaused(paused bool) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.SetPaused(paused) })
}

// NewGame starts a game. replace says that the user will give up one in progress.
func (a *App) NewGame(options view.Options, replace bool) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.NewGame(options, replace) })
}

// PlayAgain starts a game with the last options.
func (a *App) PlayAgain(replace bool) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.PlayAgain(replace) })
}

// SetUp starts a game from a pasted position.
func (a *App) SetUp(fen string, replace bool) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.SetUp(fen, replace) })
}

// PlayFrom starts a game from a position, with the given options.
func (a *App) PlayFrom(fen string, options view.Options, replace bool) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.PlayFrom(fen, options, replace) })
}

// SwitchMode resumes a mode's game, or starts one.
func (a *App) SwitchMode(mode string) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.SwitchMode(mode) })
}

// SaveSettings replaces the settings.
func (a *App) SaveSettings(settings view.Settings) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.SaveSettings(settings) })
}

// Dismiss removes a warning.
func (a *App) Dismiss(code string) (view.Reply, error) {
	return a.command(func(t *play.Table) view.Reply { return t.Dismiss(code) })
}

// EraseData removes every feature's data.
func (a *App) EraseData() (view.Reply, error) { return app.Call(a.env, a.env.Erase) }

// Look returns the position after a number of half-moves.
func (a *App) Look(ply int) (view.Moment, error) {
	return app.Call(a.env, func() (view.Moment, error) { return a.env.Table.Look(ply), nil })
}

// CopyFEN copies the position after a number of half-moves, or with -1 the present one.
func (a *App) CopyFEN(ply int) error {
	return a.copy(func(t *play.Table) string { return t.Look(ply).Board.FEN })
}

// CopyPGN copies the game.
func (a *App) CopyPGN() error { return a.copy((*play.Table).PGN) }

// ShareResult copies the score and the game.
func (a *App) ShareResult() error { return a.copy((*play.Table).Share) }

// CopyText copies any text.
func (a *App) CopyText(text string) error {
	return a.copy(func(*play.Table) string { return text })
}

// ClipboardText returns the text on the system clipboard.
func (a *App) ClipboardText() (string, error) {
	return app.Call(a.env, a.env.Desktop.ReadClipboard)
}

// About returns the version and the data folder.
func (a *App) About() view.About {
	return view.About{Version: version.Number, DataFolder: store.Folder()}
}
