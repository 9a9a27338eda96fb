package app

import (
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/reviews"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Analysis binds the analysis board and the review of its game.
type Analysis struct{ app *App }

func (a *Analysis) Open(source analysis.Source) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply {
		s.Reviews.Relax()
		return s.Board.Open(source)
	})
}

func (a *Analysis) Leave() error {
	return Do(a.app, func(s *Session) { s.Reviews.Relax(); s.Board.Leave() })
}

func (a *Analysis) Watch(watched bool) error {
	return Do(a.app, func(s *Session) { s.Board.Watch(watched) })
}

func (a *Analysis) State() (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.State() })
}

func (a *Analysis) SetEngine(options analysis.EngineOptions) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.SetEngine(options) })
}

func (a *Analysis) RetryEngine() error {
	return Do(a.app, func(s *Session) { s.Board.RetryEngine() })
}

func (a *Analysis) Visit(node int64) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.Visit(node) })
}

func (a *Analysis) VisitPly(ply int) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.VisitPly(ply) })
}

func (a *Analysis) Step(name string) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.Step(name) })
}

func (a *Analysis) Move(input view.MoveInput) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.Move(input) })
}

func (a *Analysis) AddLine(node int64, instead bool, moves []string) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.AddLine(node, instead, moves) })
}

func (a *Analysis) Promote(toMainLine bool) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.Promote(toMainLine) })
}

func (a *Analysis) Delete() (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.Delete() })
}

func (a *Analysis) Comment(node int64, words string) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.Comment(node, words) })
}

func (a *Analysis) ToggleArrow(node int64, arrow view.Arrow) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.ToggleArrow(node, arrow) })
}

func (a *Analysis) ClearArrows(node int64) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.ClearArrows(node) })
}

func (a *Analysis) ToggleSign(node int64, sign string) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.ToggleSign(node, sign) })
}

func (a *Analysis) SetDetails(node int64, details analysis.Details) (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.SetDetails(node, details) })
}

func (a *Analysis) Undo() (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.Undo() })
}

func (a *Analysis) Redo() (analysis.Reply, error) {
	return Get(a.app, func(s *Session) analysis.Reply { return s.Board.Redo() })
}

func (a *Analysis) Review() (reviews.Review, error) {
	return Call(a.app, func(s *Session) (reviews.Review, error) { return s.Reviews.Review(s.Board.Subject()) })
}

func (a *Analysis) StartReview() (reviews.Review, error) {
	return Call(a.app, func(s *Session) (reviews.Review, error) { return s.Reviews.Start(s.Board.Subject()) })
}

func (a *Analysis) StopReview() error {
	return Do(a.app, func(s *Session) { s.Reviews.Stop(s.Board.Subject()) })
}

func (a *Analysis) Demonstrate(ply int, better bool) (reviews.Demonstration, error) {
	return Call(a.app, func(s *Session) (reviews.Demonstration, error) {
		return s.Reviews.Demonstrate(s.Board.Subject(), ply, better)
	})
}

func (a *Analysis) Explain(node int64) (reviews.Explanation, error) {
	return Call(a.app, func(s *Session) (reviews.Explanation, error) { return s.Reviews.Explain(s.Board.LineTo(node)) })
}

func (a *Analysis) Retry(ply int, input view.MoveInput) (reviews.Retry, error) {
	return Call(a.app, func(s *Session) (reviews.Retry, error) { return s.Reviews.Retry(s.Board.Subject(), ply, input) })
}

func (a *Analysis) ReadSetup(fen string) (analysis.SetupCheck, error) {
	return Get(a.app, func(*Session) analysis.SetupCheck { return analysis.ReadSetup(fen) })
}

func (a *Analysis) CheckSetup(setup analysis.Setup) (analysis.SetupCheck, error) {
	return Get(a.app, func(*Session) analysis.SetupCheck { return analysis.CheckSetup(setup) })
}

// CopyPGN copies the game with its variations and comments.
func (a *Analysis) CopyPGN() error {
	return Try(a.app, func(s *Session) error {
		game, _ := s.Board.Game()
		return a.app.Desktop.WriteClipboard(pgn.Format(game))
	})
}

// Export asks for a file and writes the game to it, with its review if it has
// one. It returns the path, or "" if the user cancels.
func (a *Analysis) Export() (string, error) {
	return Call(a.app, func(s *Session) (string, error) {
		game, of := s.Board.Game()
		game, err := s.Reviews.Annotate(game, of)
		if err != nil {
			return "", err
		}
		return a.app.saveAs(text.New("dialog.export-game"), s.Library.FileName(s.Jobs.Context(), []int64{of.GameID}), game)
	})
}

// saveAs asks for a file and writes games to it. It returns the path, or "" if the user cancels.
func (a *App) saveAs(title text.Message, suggestedName string, games ...*tree.Game) (string, error) {
	path, err := a.Desktop.SaveFile(title.String(), suggestedName)
	if err != nil || path == "" {
		return "", err
	}
	return path, writeGames(path, games)
}

func writeGames(path string, games []*tree.Game) error {
	var written []byte
	for _, game := range games {
		written = pgn.Append(written, game)
	}
	return files.WriteBytes(path, written)
}
