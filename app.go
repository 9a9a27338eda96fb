package main

import (
	"github.com/tabiya-chess/tabiya/internal/app"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/platform/version"
)

// App binds play, the settings and the window. The other features are in package app.
type App struct{ app *app.App }

// Launch is what the page needs before it shows anything.
type Launch struct {
	Snapshot  play.Snapshot     `json:"snapshot"`
	Settings  settings.Settings `json:"settings"`
	Warnings  app.Warnings      `json:"warnings"`
	Household app.Household     `json:"household"`
	Version   string            `json:"version"`
	Folder    string            `json:"folder"`
}

func (a *App) Launch() (Launch, error) {
	return app.Get(a.app, func(s *app.Session) Launch {
		return Launch{s.Table.State().Snapshot, s.Settings.Get(), s.Warnings(), s.Household(), version.Number, a.app.Folder}
	})
}

// Words returns the language in use. It waits for the session, whose settings choose that, but words
// are needed to say that none could be opened too.
func (a *App) Words() (text.Words, error) {
	_ = app.Do(a.app, func(*app.Session) {})
	return text.InUse()
}

func (a *App) Languages() []text.Language { return text.Languages() }

// Ready shows the window, once the page has a board in it.
func (a *App) Ready() { a.app.Desktop.ShowWindow() }

func (a *App) Move(node int64, input view.MoveInput) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.Move(node, input) })
}

func (a *App) Premove(node int64, input view.MoveInput) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.Premove(node, input) })
}

func (a *App) CancelPremove() (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.CancelPremove() })
}

func (a *App) Undo() (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.Undo() })
}

func (a *App) Resign(serial int64) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.Resign(serial) })
}

func (a *App) AgreeDraw(serial int64) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.AgreeDraw(serial) })
}

func (a *App) PlayOn(node int64) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.PlayOn(node) })
}

func (a *App) Threat() (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.Threat() })
}

func (a *App) Hint() (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.Hint() })
}

func (a *App) SetPaused(paused bool) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.SetPaused(paused) })
}

func (a *App) NewGame(options play.Options, replace bool) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.NewGame(options, replace) })
}

func (a *App) PlayAgain(swap, replace bool) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.PlayAgain(swap, replace) })
}

func (a *App) ChangeOptions(options play.Options, replace bool) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.ChangeOptions(options, replace) })
}

func (a *App) ResumeLeft(gameID int64, replace bool) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.ResumeLeft(gameID, replace) })
}

func (a *App) SetUp(fen string, options *play.Options, replace bool) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.SetUp(fen, options, replace) })
}

func (a *App) SwitchMode(mode string) (play.Reply, error) {
	return app.Get(a.app, func(s *app.Session) play.Reply { return s.Table.SwitchMode(play.Mode(mode)) })
}

func (a *App) Look(ply int) (play.Moment, error) {
	return app.Get(a.app, func(s *app.Session) play.Moment { return s.Table.Look(ply) })
}

func (a *App) SaveSettings(chosen settings.Settings) (settings.Settings, error) {
	return a.app.SetSettings(chosen)
}

func (a *App) Dismiss(code string) error {
	return app.Do(a.app, func(s *app.Session) { s.Dismiss(view.WarningCode(code)) })
}

func (a *App) Flushed() { a.app.Flushed() }

func (a *App) Quit() { a.app.Quit() }

func (a *App) SaveElsewhere() (string, error) { return a.app.SaveElsewhere() }

func (a *App) EraseData() error { return a.app.Erase() }

func (a *App) CopyPGN() error {
	return app.Try(a.app, func(s *app.Session) error { return a.CopyText(s.Table.PGN()) })
}

func (a *App) ShareResult() error {
	return app.Try(a.app, func(s *app.Session) error { return a.CopyText(s.Table.Share()) })
}

func (a *App) CopyText(words string) error {
	return app.Try(a.app, func(*app.Session) error { return a.app.Desktop.WriteClipboard(words) })
}

func (a *App) ClipboardText() (string, error) {
	return app.Call(a.app, func(*app.Session) (string, error) { return a.app.Desktop.ReadClipboard() })
}
